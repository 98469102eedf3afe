import Configuration

/// The languages that a document has needed so far.
struct DocumentLanguages: Sendable {
  private var own: LanguageSet?
  private var named: [[String]: LanguageSet] = [:]
  /// By the code of a language that some passage seemed to be in.
  var detected: [String: LanguageSet] = [:]

  /// The language that the document's path suggests, if it has no dictionary.
  var missingPathLanguage: String?

  /// By the codes that a passage names. No codes stand for the document's own languages.
  subscript(codes: [String]) -> LanguageSet? {
    get { codes.isEmpty ? own : named[codes] }
    set { if codes.isEmpty { own = newValue } else { named[codes] = newValue } }
  }

  mutating func merge(_ other: DocumentLanguages) {
    named.merge(other.named) { $0.languages.isEmpty ? $1 : $0 }
    detected.merge(other.detected) { known, _ in known }
  }

  var usual: LanguageSet { own ?? LanguageSet() }

  func set(named codes: [String]) -> LanguageSet { self[codes] ?? LanguageSet() }

  /// Why dictionaries that had loaded no longer answer.
  var failures: [Problem] {
    all.compactMap { $0.speller.failure.map { Problem($0.description) } }
  }

  var hasDraft: Bool { all.contains(where: \.isDraft) }

  private var all: [Language] { ([usual] + named.values + detected.values).flatMap(\.languages) }
}
