internal import Syntax
internal import TextModel

extension SpellChecker {
  /// A markup or programming language, which tells a text's prose from its code.
  public struct FileType: Equatable, Sendable {
    let syntax: Syntax.FileType

    /// All of the text is prose.
    public static let plainText = FileType(.plainText)
    /// CommonMark with GitHub's extensions.
    public static let markdown = FileType(.markdown)
    /// Every type that can be read.
    public static let all = Syntax.FileType.all.filter(\.isKnown).map(FileType.init)

    /// Its usual language ID, such as `markdown` or `python`.
    public var name: String { syntax.name }

    private init(_ syntax: Syntax.FileType) { self.syntax = syntax }

    /// By a name that editors give it, such as `swift` or `latex`. Nil if no type has that name.
    public init?(languageID: String) { self.init(languageID: languageID, path: nil) }

    /// By a file's name or path, such as `main.rs` or `Makefile`. Nil if the name tells no type.
    public init?(fileName: String) { self.init(languageID: nil, path: fileName) }

    private init?(languageID: String?, path: String?) {
      syntax = "".withBytes { .detect(languageID: languageID, path: path, text: $0) }
      guard syntax.isKnown else { return nil }
    }
  }
}
