import TextModel

/// What one step of a `Reader` found. Ranges are UTF-8 offsets into the whole text, ascending.
package struct ProseChunk {
  package var passages: [Passage] = []
  package var words: [Word] = []
  /// The spellings that differ from their source; see `Word.decoded`.
  package var decodedBytes: [UInt8] = []
  /// Words that a directive accepts in the whole file.
  package var ignoredWords: [String] = []
  /// Words that a directive forbids in the whole file.
  package var flaggedWords: [String] = []
  /// Regular expressions whose matches a directive excuses in the whole file.
  package var ignoredPatterns: [String] = []
  /// The languages of the translations in it, whether or not they have words.
  package var translatedLanguages: [String] = []
  /// Filled only with `Options.detects`; what they cover is never in `words` either way.
  package var detections: [Detection] = []
  /// The stretches of literal prose in which typing may be rewritten, each within one line.
  /// Filled only with `Options.findsRewritableRanges`, and only in prose file types.
  package var rewritableRanges: [Range<Int>] = []

  // The reader's working memory, kept here so that a checkpoint stays small.
  var maskedStorage: [UInt8] = []
  var outputLists = ScanOutput.Lists()
  /// At most one, for reading embedded texts.
  var innerChunks: [ProseChunk] = []
  /// In a container, only those of its texts count: the rest is keys and data.
  var embeddedIdentifierParts: [Range<Int>]?
  /// The offset of the step in the whole text.
  private(set) var origin = 0
  /// The bytes in the step.
  var length = 0

  package init() {}

  /// The range in the whole text between two offsets in the step.
  @inline(__always) func range(_ start: Int, _ end: Int) -> Range<Int> {
    origin &+ start..<origin &+ max(start, end)
  }

  mutating func requireCertainty(in range: Range<Int>) {
    let first = words.partitionPoint { $0.range.upperBound > range.lowerBound }
    for index in (first..<words.count).prefix(while: {
      words[$0].range.lowerBound < range.upperBound
    }) {
      words[index].traits.insert(.needsCertainty)
    }
  }

  mutating func reset(origin: Int) {
    self.origin = origin
    passages.empty()
    words.empty()
    decodedBytes.empty()
    ignoredWords.empty()
    flaggedWords.empty()
    ignoredPatterns.empty()
    detections.empty()
    rewritableRanges.empty()
    outputLists.spans.empty()
    outputLists.directiveRanges.empty()
    outputLists.languageChanges.empty()
    outputLists.uncertainRanges.empty()
    outputLists.acceptedRanges.empty()
    outputLists.embedded.reset()
    outputLists.asides.reset()
    translatedLanguages.empty()
    embeddedIdentifierParts = nil
  }
}

extension Array {
  /// Keeps the capacity. On an array that never had storage, `removeAll` takes a slow path.
  @inline(__always) fileprivate mutating func empty() {
    if !isEmpty { removeAll(keepingCapacity: true) }
  }
}

/// A paragraph, heading, table cell, run of comment lines or string: words that are read together.
package struct Passage {
  package enum Kind: UInt8, Sendable { case prose, comment, string, identifier }

  package var kind: Kind
  package var range: Range<Int>
  /// Indices into `ProseChunk.words`.
  package var words: Range<Int>
  /// The language codes that a directive, front matter or markup set here, as written; else empty.
  package var languages: [String] = []
  package var escaping = Escaping.none
  /// A table cell or a value, whose layout or delimiters a rewrite could break.
  package var isRigid = false
  /// Whether the defaults for prose apply to it, and not those for code.
  package var isInProse = false
  /// A label, a title or a message, which leaves out small words as a comment does.
  package var isTerse = false
  /// Its file's format named its language, so the lack of a dictionary is nobody's mistake.
  package var isTranslation = false
}

@usableFromInline package struct Word {
  @usableFromInline package struct Traits: OptionSet, Hashable, Sendable {
    @usableFromInline package let rawValue: UInt16
    @inlinable package init(rawValue: UInt16) { self.rawValue = rawValue }

    /// It opens a sentence, heading, list item, cell, comment or string.
    @inlinable package static var startsSentence: Traits { Traits(rawValue: 1 << 0) }
    /// Only white space, a line's comment marker or emphasis parts it from the word before.
    @inlinable package static var followsWord: Traits { Traits(rawValue: 1 << 1) }
    /// One hyphen joins it to the word before.
    @inlinable package static var followsHyphen: Traits { Traits(rawValue: 1 << 2) }
    /// A dot follows, which may belong to an abbreviation.
    @inlinable package static var precedesDot: Traits { Traits(rawValue: 1 << 3) }
    /// Quotation marks enclose it alone, as when a name or value is cited.
    @inlinable package static var isQuoted: Traits { Traits(rawValue: 1 << 4) }
    /// It stands where names are as usual as words, so only a sure typo is reported.
    @inlinable package static var needsCertainty: Traits { Traits(rawValue: 1 << 5) }
  }

  /// Its raw source.
  @usableFromInline package var range: Range<Int>
  /// Its spelling in `ProseChunk.decodedBytes`; empty where the source is the spelling.
  @usableFromInline package var decoded: Range<Int> = 0..<0
  @usableFromInline package var traits: Traits = []
}

package struct Detection: Hashable, Sendable {
  package enum Kind: UInt8, Sendable { case link, email, phoneNumber, date, address }

  package var kind: Kind
  package var range: Range<Int>
  /// A URI that is safe to open: `http`, `https`, `ftp`, `mailto` or `tel`.
  package var target: String?
}
