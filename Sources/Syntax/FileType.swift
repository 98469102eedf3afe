import Platform
import TextModel

/// A markup or programming language: its names, its scanner, and what it allows.
package struct FileType: Equatable, Sendable {
  /// How a comment of one line is written.
  typealias CommentStyle = (open: String, close: String)

  package let name: String
  /// Text, markup and commit messages; false for code and for unknown types.
  package let isProse: Bool
  /// What editors call it, `name` first.
  package let languageIDs: [String]
  /// In lower case: `.ext` for an extension, and `#!name` for an interpreter.
  let fileNames: [String]
  let commentStyle: CommentStyle?
  let scanner: Scanner

  /// `ids` and `files` are lists parted by spaces; an underscore in an ID stands for a space.
  init(_ ids: String, files: String, isProse: Bool, comment: CommentStyle?, scanner: Scanner) {
    languageIDs = ids.split(separator: " ").map { String($0.map { $0 == "_" ? " " : $0 }) }
    name = languageIDs[0]
    fileNames = files.split(separator: " ").map(String.init)
    commentStyle = comment
    self.isProse = isProse
    self.scanner = scanner
  }

  package var isKnown: Bool { self != .unknown }

  /// Whether its processor sets curly quotation marks and dashes from the plain ones.
  package var setsOwnPunctuation: Bool { name == "latex" || name == "typst" }

  /// Whether tools read the start of its first line, as `fixup!` and `fix:` in a commit message.
  package var hasSubjectLine: Bool { name == "git-commit" }

  /// In plain text a directive would be part of what people read.
  package var hidesDirectives: Bool { self != .plainText }

  package static func == (left: FileType, right: FileType) -> Bool { left.name == right.name }

  /// Goes by an editor's `languageId`, then the file's name, then the shebang in `text`.
  package static func detect(languageID: String?, path: String?, text: Bytes) -> FileType {
    let declared = languageID.flatMap { byLanguageID[$0.lowercased()] }
    let fileName = path.map { Path.name(of: $0).lowercased() }
    let named = fileName.flatMap(type(ofFileNamed:))
    if declared == .markdown, named == .mdx { return .mdx }
    if let declared, declared != .plainText { return declared }
    guard declared != nil else { return named ?? type(ofScript: text) ?? .unknown }
    // Editors call whatever they do not know plain text, and code must never be rewritten.
    if let named { return named.isProse ? .plainText : named }
    return type(ofScript: text)
      ?? (fileName?.utf8.contains(UInt8(ascii: ".")) == true ? .unknown : .plainText)
  }

  private static let byLanguageID = index { $0.languageIDs.map { $0.lowercased() } }
  private static let byFileName = index(\.fileNames)

  private static func index(_ keys: (FileType) -> [String]) -> [String: FileType] {
    Dictionary(all.flatMap { type in keys(type).map { ($0, type) } }) { first, _ in first }
  }

  private static func type(ofFileNamed name: String) -> FileType? {
    if let type = byFileName[name] { return type }
    if ["requirements", "constraints", "robots."].contains(where: name.hasPrefix),
      name.hasSuffix(".txt")
    {
      return byLanguageID["ini"]
    }
    if let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")),
      let type = byFileName[String(name[dot...])]
    {
      return type
    }
    // `config.h.in`, and then `LICENSE-MIT` or `Dockerfile.dev`.
    if name.hasSuffix(".in") { return type(ofFileNamed: String(name.dropLast(".in".count))) }
    let stem = String(name.prefix { !".-_".contains($0) })
    let mayHaveSuffix = ["readme", "license", "licence", "copying", "dockerfile", "makefile"]
    return mayHaveSuffix.contains(stem) ? byFileName[stem] : nil
  }

  private static func type(ofScript text: Bytes) -> FileType? {
    let start = ByteOrderMark.length(in: text.buffer)
    guard text.has("#!", at: start) else { return nil }
    // Linux reads no more of a shebang.
    let line = text.slice(start + 2, text.prefix(256).lineEnd(from: start))
    return line.buffer.split { $0.isBlank || $0 == "/" }.lazy
      .compactMap {
        byFileName["#!" + String(decoding: $0.prefix(while: \.isLetter), as: UTF8.self)]
      }
      .first
  }
}
