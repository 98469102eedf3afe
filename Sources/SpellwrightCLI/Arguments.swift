import CLibcExtras
import Configuration
import Platform
import Workspace

struct Option: Sendable {
  let name: String
  /// What its value is called in the help; nil if it takes none.
  var value: String?
  let summary: String

  static let help = Option(name: "help", summary: "Show this help")
  static let noUserConfig = Option(
    name: "no-user-config", summary: "Leave out your personal settings and words")
  static let language = Option(
    name: "language", value: "CODE[,CODE]",
    summary: "Use these dictionaries where the project names none")
}

struct Arguments: Sendable {
  private(set) var operands: [String] = []
  private var values: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws(Failure) {
    let options = command.options + [.help]
    let names = options.map { strdup($0.name) }
    let copies = ([command.name] + words).map { strdup(Self.disambiguated($0)) }
    defer { for string in names + copies { free(string) } }
    // Values from 256 cannot be taken for a short option's letter.
    let table =
      options.indices.map {
        option(
          name: names[$0], has_arg: options[$0].value == nil ? 0 : 1, flag: nil,
          val: Int32(256 + $0))
      } + [option()]
    var vector = copies + [nil]
    try vector.withUnsafeMutableBufferPointer { (vector) throws(Failure) in
      guard let start = vector.baseAddress else { return }
      while true {
        let index = Int(getopt_index())
        // The dash keeps the words in order, and the colon tells a missing value from a bad option.
        let code = getopt_long(Int32(copies.count), start, "-:h", table, nil)
        guard code != -1 else { break }
        let word = words[index - 1]
        guard code != 1 else {
          operands.append(getopt_value().map { String(cString: $0) } ?? word)
          continue
        }
        guard code >= 256 || code == UInt8(ascii: "h") else {
          let meant = options.first { "-" + $0.name == word }.map { "; did you mean --\($0.name)?" }
          let cause =
            code == UInt8(ascii: ":")
            ? "\(word) needs a value." : "unknown option \(word)\(meant ?? ".")"
          throw Failure("\(cause) See `spellwright \(command.name) --help`.")
        }
        values[code >= 256 ? options[Int(code) - 256].name : Option.help.name, default: []]
          .append(getopt_value().map { String(cString: $0) } ?? "")
      }
      operands += vector[Int(getopt_index())...].compactMap { $0.map { String(cString: $0) } }
    }
    guard operands.isEmpty || !command.operands.isEmpty else {
      throw Failure("`spellwright \(command.name)` takes no \"\(operands[0])\"")
    }
  }

  /// pre-commit passes names as they are, and a file's may look like an option.
  private static func disambiguated(_ word: String) -> String {
    let isOption = word == "-" || word == "-h" || word.hasPrefix("--") && !word.contains(".")
    return word.hasPrefix("-") && !isOption && File.kind(at: word) != nil ? "./" + word : word
  }

  func has(_ option: Option) -> Bool { values[option.name] != nil }

  subscript(option: Option) -> String? { values[option.name]?.last }

  func all(_ option: Option) -> [String] { values[option.name] ?? [] }

  /// A workspace with `--no-user-config`, `--no-baseline` and `--language` applied.
  func makeWorkspace() -> Workspace {
    var user = UserFolders()
    if has(.noUserConfig) { user.configuration = nil }
    let workspace = Workspace(user: user)
    if has(.noBaseline) || has(.updateBaseline) {
      workspace.withSettings { $0.usesBaseline = false }
    }
    if let codes = self[.language]?.split(separator: ",").map(\.trimmed) {
      workspace.withSettings {
        $0.setEditorSettings(["languages": .init(codes)], source: "--language")
      }
    }
    return workspace
  }
}
