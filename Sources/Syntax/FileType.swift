import Platform

/// A markup or programming language: its names, its scanner, and what it allows.
package struct FileType: Equatable, Sendable {
  /// How a comment of one line is written.
  typealias CommentStyle = (open: String, close: String)

  struct Traits: OptionSet {
    let rawValue: UInt8

    static let prose = Traits(rawValue: 1 << 0)
    static let rewritesTyping = Traits(rawValue: 1 << 1)
    /// Its text is quoted, matched by programs, or has been sent already.
    static let neverFixed = Traits(rawValue: 1 << 2)
    /// See `Passage.isTerse`.
    static let terse = Traits(rawValue: 1 << 3)
    /// Its scanner embeds texts of other types.
    static let container = Traits(rawValue: 1 << 4)
    /// Each file is in one language, which its path names.
    static let translation = Traits(rawValue: 1 << 5)
  }

  package let name: String
  /// Both are split only on demand: each start makes all types, and needs few.
  private let idList: String
  private let fileList: String
  let commentStyle: CommentStyle?
  var traits: Traits
  /// Most runs need few of the scanners, and some build tables. Its argument is the type inside.
  private let makeScanner: @Sendable (FileType?) -> Scanner
  /// At most one: what a template prints, or a notebook's kernel.
  private var innerTypes: [FileType] = []
  /// The language that the path of its file names.
  package internal(set) var pathLanguage: String?

  /// `ids` and `files` are lists parted by spaces; an underscore in an ID stands for a space.
  init(
    _ ids: String, files: String = "", _ traits: Traits, comment: CommentStyle? = nil,
    scanner: @escaping @Sendable (FileType?) -> Scanner
  ) {
    name = ids.withBytes { $0.prefix($0.firstOffset(of: 0x20, from: 0)).string }
    (idList, fileList) = (ids, files)
    (commentStyle, self.traits, makeScanner) = (comment, traits, scanner)
  }

  /// What editors call it, `name` first.
  package var languageIDs: [String] {
    idList.spaceSeparatedParts.map { String($0.map { $0 == "_" ? " " : $0 }) }
  }

  /// In lower case: `.ext` for an extension, and `#!name` for an interpreter.
  var fileNames: [String] { fileList.spaceSeparatedParts }

  var scanner: Scanner { makeScanner(inner) }

  package internal(set) var inner: FileType? {
    get { innerTypes.first }
    set { innerTypes = newValue.map { [$0] } ?? [] }
  }

  /// Text, markup and commit messages; false for code, for containers and for unknown types.
  package var isProse: Bool { traits.contains(.prose) }
  package var isKnown: Bool { self != .unknown }
  package var rewritesTyping: Bool { traits.contains(.rewritesTyping) }
  package var isContainer: Bool { traits.contains(.container) }
  /// Whether all of it is in `pathLanguage`, which in a document is only a hint.
  package var isTranslation: Bool { traits.contains(.translation) }
  /// Each with its dot.
  package var extensions: [String] { fileNames.filter { $0.hasPrefix(".") } }
  var hasCells: Bool { name == "notebook" }

  /// Whether its processor sets curly quotation marks and dashes from the plain ones.
  package var setsOwnPunctuation: Bool {
    ["latex", "sweave", "typst", "texinfo", "roff", "pod"].contains(name)
  }

  /// Whether tools read the start of its first line, as `fixup!` and `fix:` in a commit message.
  package var hasSubjectLine: Bool { name == "git-commit" }

  /// In plain text a directive would be part of what people read.
  package var hidesDirectives: Bool { commentStyle?.open.isEmpty != true }

  package static func == (left: FileType, right: FileType) -> Bool { left.name == right.name }
}
