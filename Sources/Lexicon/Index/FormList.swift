import TextModel

/// Word forms in one flat pool: a dictionary has up to four million.
@usableFromInline package struct FormList {
  /// Where a form may stand.
  @usableFromInline package struct Roles: OptionSet, Sendable {
    @usableFromInline package let rawValue: UInt32
    @inlinable package init(rawValue: UInt32) { self.rawValue = rawValue }

    @inlinable package static var word: Roles { Roles(rawValue: 1 << 0) }
    @inlinable package static var compoundStart: Roles { Roles(rawValue: 1 << 1) }
    @inlinable package static var compoundMiddle: Roles { Roles(rawValue: 1 << 2) }
    @inlinable package static var compoundEnd: Roles { Roles(rawValue: 1 << 3) }
    /// Such as French `l'`, listed once instead of before every word.
    @inlinable package static var elision: Roles { Roles(rawValue: 1 << 4) }
    @inlinable package static var keepsCase: Roles { Roles(rawValue: 1 << 5) }
    /// Wrong, even where another stem produces it.
    @inlinable package static var forbidden: Roles { Roles(rawValue: 1 << 6) }
    /// Hunspell's `NOSUGGEST`: right, but offered only if another stem produces it too.
    @inlinable package static var withheld: Roles { Roles(rawValue: 1 << 7) }
    /// From the technical vocabulary, not from the dictionary.
    @inlinable package static var term: Roles { Roles(rawValue: 1 << 8) }
    /// Of a copy that Hunspell makes of an entry in mixed case, for words in capitals.
    @inlinable package static var inCapitalsOnly: Roles { Roles(rawValue: 1 << 9) }
    /// Hunspell may read the rule that makes it otherwise than it is written.
    static var disputed: Roles { Roles(rawValue: 1 << 10) }
    @inlinable package static var wordOrTerm: Roles { Roles.word.union(.term) }
    /// A bit for each of a language's first elisions, on that elision and on the words that take it.
    static var anyElision: Roles { Roles(rawValue: .max << 11) }

    /// Empty past the last bit.
    static func elision(numbered number: Int) -> Roles { Roles(rawValue: 1 << (11 + number)) }
  }

  package struct Form {
    package var start: UInt32
    package var count: UInt8
    /// Whether it opens the run of forms that share a stem.
    package var opensFamily: Bool
    package var roles: Roles
  }

  /// Longer than any word that people type; Hunspell's guesses still reach those.
  package static let longestForm = 48

  package internal(set) var letters: [Letter] = []
  package internal(set) var forms: [Form] = []
  /// Whether Hunspell accepts words that are not listed.
  package internal(set) var isIncomplete = false

  var authority = IndexAuthority.none

  /// Whether its index will give verdicts.
  package var answersForHunspell: Bool { authority.scripts != nil }

  package init() {}

  /// Every form of a dictionary that can be listed, in bounded time and memory.
  package init(expanding files: DictionaryFiles) throws(DictionaryError) {
    self = FormExpander.expand(try DictionarySource(files))
  }

  package mutating func append(_ word: String, roles: Roles) {
    append(Array(word.plainSpelling.utf16), roles: roles, opensFamily: true)
  }

  package func spelling(of form: Form) -> String {
    String(decoding: letters[Int(form.start)...].prefix(Int(form.count)), as: UTF16.self)
  }

  mutating func append(_ word: [Letter], roles: Roles, opensFamily: Bool) {
    let count = word.count
    guard count > 0, count <= Self.longestForm else { return }
    let start = UInt32(truncatingIfNeeded: letters.count)
    forms.append(Form(start: start, count: UInt8(count), opensFamily: opensFamily, roles: roles))
    letters.append(contentsOf: word)
  }
}
