import Foundation
import TestSupport
import Testing

/// The manifest gives each module all that lie below it, so this is what keeps them apart.
struct ArchitectureTests {
  static let everyone: Set = ["Platform", "TextModel", "JSONValue"]
  static let frontEnd: Set = [
    "Syntax", "Lexicon", "Configuration", "Checking", "Typing", "Workspace",
  ]
  static let allowedImports: [String: Set<String>] = [
    "Syntax": [], "Lexicon": [], "LanguageServerProtocol": [], "LanguageModels": ["Lexicon"],
    "Suggestions": ["Lexicon", "LanguageModels"],
    "Classification": ["Lexicon", "LanguageModels", "Suggestions"],
    "Grammar": ["Syntax", "LanguageModels"], "Configuration": ["Syntax", "Lexicon", "Grammar"],
    "Checking": [
      "Syntax", "Lexicon", "LanguageModels", "Suggestions", "Classification", "Grammar",
      "Configuration",
    ],
    "Typing": ["Syntax", "Lexicon", "Configuration", "Checking"],
    "Workspace": [
      "Syntax", "Lexicon", "LanguageModels", "Classification", "Configuration", "Checking",
    ],
    "SpellwrightKit": frontEnd, "SpellwrightServer": frontEnd.union(["LanguageServerProtocol"]),
    "SpellwrightCLI": frontEnd.union(["SpellwrightServer"]),
  ]

  private func lines(of module: String) throws -> [Substring] {
    let folder = "\(Repository.root)/Sources/\(module)"
    return try FileManager.default.subpathsOfDirectory(atPath: folder)
      .filter { $0.hasSuffix(".swift") }
      .flatMap {
        try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8).split(separator: "\n")
      }
  }

  @Test(arguments: allowedImports.keys.sorted()) func aModuleImportsOnlyWhatItMayKnow(
    module: String
  ) throws {
    let imports = try lines(of: module).compactMap {
      $0.wholeMatch(of: #/(?:\w+ )?import (\w+)/#).map { String($0.1) }
    }
    try #require(!imports.isEmpty)
    let ours = Set(imports).intersection(Self.allowedImports.keys)
    #expect(ours.subtracting(Self.allowedImports[module]!) == [])
  }

  @Test(arguments: everyone.union(allowedImports.keys).subtracting(["SpellwrightKit"]).sorted())
  func nothingIsPublicOutsideTheLibrary(module: String) throws {
    #expect(
      try lines(of: module).filter {
        $0.contains(
          #/^\s*(@\S+ )*(public|open) (func|var|let|init|static|struct|final|class|enum|protocol|typealias|subscript|mutating|extension)/#
        )
      } == [])
  }

  @Test func everyPublicDeclarationHasADocComment() throws {
    let lines = try lines(of: "SpellwrightKit")
    let bare = zip(lines, lines.dropFirst()).filter { before, line in
      line.drop { $0 == " " }.hasPrefix("public ") && !before.contains("///")
    }
    #expect(bare.map(\.1) == [])
  }
}
