import TextModel

/// One kind of comment or literal: how it opens and closes, and what it may hold.
struct DelimiterRule: Sendable {
  enum Content: Sendable {
    case comment
    case string
    /// A string that documents, read like a comment.
    case docstring
    /// Never prose.
    case data
    /// Its opener and the byte after it are code that looks like another opener: `\"`, `$#`.
    case escape
    /// A character literal, but not a lifetime, a prime or a digit separator.
    case character
    case regularExpression
    /// It names the line that ends a string, which begins on the next line.
    case heredoc
    case jsxElement
  }

  enum Place: Sendable {
    case anywhere
    case firstColumn
    case firstOnLine
    case afterSpace
    /// Not directly after a name, where it would be a prime or an apostrophe.
    case outsideName
    /// Where a value may begin, and so no operator can stand.
    case operand
    case statement
    /// Not as part of a longer operator, such as Haskell's `-->`.
    case outsideOperator
  }

  /// What may stand inside the opener, and must then be repeated in the closer.
  enum Tag: Sendable {
    case none
    case run(of: Unicode.Scalar)
    case name
  }

  var content: Content
  var open: StaticString
  /// Empty where the line's end closes it.
  var close: StaticString = ""
  var tag = Tag.none
  var openAfterTag: StaticString = ""
  var closeAfterTag: StaticString = ""
  var place = Place.anywhere
  /// One of these must stand right before the opener: `r` in `r"raw"`.
  var prefixes: Keywords?
  var spansLines = false
  var nests = false
  /// The escape character; 0 in a raw string.
  var escape: UInt8 = 0
  /// The escape only keeps a closer from closing, as in Python's raw strings.
  var keepsEscapes = false
  /// Two closers stand for one.
  var doublesCloser = false
  /// A closer before one of these is an escape, as in Nix's `''$`.
  var escapedByCloser: StaticString = ""
  /// What opens code inside it, up to the matching bracket.
  var interpolation: StaticString = ""
  /// How often the closer must come: twice in `s/a/b/`.
  var closerCount = 1
  var escaping = Escaping.doubleQuoted
}

extension DelimiterRule {
  static func line(_ open: StaticString, _ place: Place = .anywhere) -> DelimiterRule {
    DelimiterRule(content: .comment, open: open, place: place)
  }

  static func block(_ open: StaticString, _ close: StaticString) -> DelimiterRule {
    DelimiterRule(content: .comment, open: open, close: close, spansLines: true)
  }

  /// A string on one line, with backslash escapes.
  static func string(_ open: StaticString, _ close: StaticString? = nil) -> DelimiterRule {
    let isSingleQuoted = (close ?? open).bytes.equals("'")
    return DelimiterRule(
      content: .string, open: open, close: close ?? open, escape: UInt8(ascii: "\\"),
      escaping: isSingleQuoted ? .singleQuoted : .doubleQuoted)
  }

  /// A string that may span lines.
  static func text(_ open: StaticString, _ close: StaticString? = nil) -> DelimiterRule {
    string(open, close).with { $0.spansLines = true }
  }

  static func escape(_ open: StaticString) -> DelimiterRule {
    DelimiterRule(content: .escape, open: open)
  }

  static func heredoc(_ open: StaticString) -> DelimiterRule {
    DelimiterRule(content: .heredoc, open: open, spansLines: true)
  }

  static let character = DelimiterRule(content: .character, open: "'")
  static let regularExpression = DelimiterRule(
    content: .regularExpression, open: "/", place: .operand)
  static let jsxElement = DelimiterRule(content: .jsxElement, open: "<", place: .operand)

  var nesting: DelimiterRule { with { $0.nests = true } }

  var raw: DelimiterRule {
    with {
      $0.escape = 0
      if escaping == .singleQuoted { $0.escaping = .rawSingleQuoted }
    }
  }

  var doubling: DelimiterRule {
    raw.with {
      $0.doublesCloser = true
      if escaping == .singleQuoted { $0.escaping = .singleQuotedByDoubling }
    }
  }

  func holding(_ content: Content) -> DelimiterRule { with { $0.content = content } }
  func at(_ place: Place) -> DelimiterRule { with { $0.place = place } }
  func after(_ prefixes: Keywords) -> DelimiterRule { with { $0.prefixes = prefixes } }
  func interpolating(_ opener: StaticString) -> DelimiterRule { with { $0.interpolation = opener } }

  func tagged(_ tag: Tag, open: StaticString, close: StaticString = "") -> DelimiterRule {
    with { ($0.tag, $0.openAfterTag, $0.closeAfterTag) = (tag, open, close) }
  }

  func with(_ change: (inout DelimiterRule) -> Void) -> DelimiterRule {
    var changed = self
    change(&changed)
    return changed
  }
}

/// A programming language, as far as finding its comments and strings needs to know it.
/// It is for constants: its tables are never freed, so that a copy needs no reference counting.
struct CodeSyntax: Equatable, @unchecked Sendable {
  /// Where several open at one place, the first wins.
  let rules: UnsafeBufferPointer<DelimiterRule>
  /// For each byte, a bit for each rule whose opener begins with it.
  let candidates: UnsafeBufferPointer<UInt64>
  /// The bytes that have any candidates.
  let firstBytes: UnsafeBufferPointer<Block>
  /// The rule in which a file begins, as PHP's does in HTML.
  let initialRule: Int?

  /// Whether all that is no comment is searched for sure typos.
  let readsAllText: Bool
  /// Whether lines end at a fixed column, so that a long string may be cut inside a word.
  let cutsStrings: Bool

  init(
    _ rules: [DelimiterRule], initialRule: Int? = nil, readsAllText: Bool = false,
    cutsStrings: Bool = false
  ) {
    (self.readsAllText, self.cutsStrings) = (readsAllText, cutsStrings)
    precondition(rules.count <= UInt64.bitWidth)
    var candidates = [UInt64](repeating: 0, count: 256)
    for (index, rule) in rules.enumerated() {
      candidates[Int(rule.open.bytes[0])] |= 1 << index
    }
    func kept<Element>(_ elements: [Element]) -> UnsafeBufferPointer<Element> {
      let copy = UnsafeMutableBufferPointer<Element>.allocate(capacity: elements.count)
      _ = copy.initialize(fromContentsOf: elements)
      return UnsafeBufferPointer(copy)
    }
    self.rules = kept(rules)
    self.candidates = kept(candidates)
    firstBytes = kept((0...255).filter { candidates[Int($0)] != 0 }.map(Block.init(repeating:)))
    self.initialRule = initialRule
  }

  static func == (left: CodeSyntax, right: CodeSyntax) -> Bool {
    left.candidates.baseAddress == right.candidates.baseAddress
  }
}
