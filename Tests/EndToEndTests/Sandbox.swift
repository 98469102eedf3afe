import Foundation
import Harness
import JSONValue
import LanguageServerProtocol
import Platform
import TestSupport

/// A home and a project of their own, in which to run the built program.
final class Sandbox {
  static let program =
    Subprocess.environment["SPELLWRIGHT"]
    ?? Bundle.main.bundleURL.appending(path: "spellwright").path

  static let git = "git -c user.name=test -c user.email=test@example.com"

  let folder: ScratchFolder
  var environment = Subprocess.environment

  var root: String { folder.path + "/project" }

  init(_ files: [String: String] = [:]) throws {
    folder = try ScratchFolder()
    environment["HOME"] = folder.path
    environment["XDG_CONFIG_HOME"] = folder.path + "/config"
    environment["XDG_CACHE_HOME"] = Repository.cacheHome
    environment["DICPATH"] = nil
    try File.createFolder(root)
    for (name, text) in files { try write(text, to: name) }
  }

  func write(_ text: String, to name: String) throws {
    try folder.write(text, to: "project/" + name)
  }
  func read(_ name: String) throws -> String { try folder.read("project/" + name) }

  /// A server that is not yet initialized.
  func launch() throws -> Client {
    try Client(command: [Self.program, "lsp", "--stdio"], root: root, environment: environment)
  }

  func start(settings: JSON = .null, capabilities: JSON = Client.defaultCapabilities) throws
    -> Client
  {
    let client = try launch()
    try client.initialize(settings: settings, capabilities: capabilities)
    return client
  }

  /// Runs a shell script in the project, with `spellwright` standing for the program.
  @discardableResult
  func shell(_ script: String) throws -> Subprocess.Outcome {
    let prelude = #"cd "$1"; program=$0; spellwright() { "$program" "$@"; }; "#
    return try Subprocess(
      ["bash", "-c", prelude + script, Self.program, root], environment: environment
    )
    .finish(within: .seconds(180))
  }

  func commitAll() throws {
    try shell(
      "git init -q; git add -A; \(Self.git) commit -qm files"
    )
  }
}

extension Client {
  /// The text of each diagnostic of the present version.
  func reportedWords(in uri: DocumentURI) throws -> [String] {
    let bytes = Array(text(of: uri).utf8)
    return try diagnostics(of: uri).map {
      String(decoding: bytes[offsets(of: $0["range"], in: uri)], as: UTF8.self)
    }
  }

  var shownMessages: [String] { received("window/showMessage").compactMap(\.["message"].string) }

  /// Returns once all that was sent before has been handled.
  func status() throws -> JSON { try request("spellwright/status", [:]) }
}

extension Subprocess.Outcome {
  /// Each finding's `path:line:column: code: word`, without the guesses.
  var places: [String] {
    output.split(separator: "\n").map { $0.components(separatedBy: " -> ")[0] }
  }
}
