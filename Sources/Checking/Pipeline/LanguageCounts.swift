import Classification

/// How many words of a text are in passages of which language.
struct LanguageCounts: Sendable {
  /// A language besides the active ones that much of a document is in.
  struct SecondLanguage: Equatable, Sendable {
    let code: String
    let isCommonest: Bool
  }

  private typealias Limit = Thresholds.Foreign

  var total = 0
  /// In passages that were detected to be in another language, by its code.
  var detected: [String: Int] = [:]
  /// In passages that are clearly in a language that they were checked in, and clearly not.
  var checked = 0
  var unchecked = 0
  /// British spellings.
  var british = 0
  /// Words that only the technical vocabulary has.
  var terms = 0

  mutating func add(_ other: LanguageCounts, times: Int) {
    total += times * other.total
    checked += times * other.checked
    unchecked += times * other.unchecked
    british += times * other.british
    terms += times * other.terms
    for (code, count) in other.detected { detected[code, default: 0] += times * count }
  }

  /// Whether one `language` finding stands for the whole document.
  var isMostlyUnchecked: Bool { unchecked > Limit.foreignDocumentRatio * checked }

  /// The same, or its path names a language with no dictionary and little of it speaks against that.
  func isForeign(in languages: DocumentLanguages) -> Bool {
    isMostlyUnchecked || languages.missingPathLanguage != nil && 2 * checked < total
  }

  /// Its headings and short items cannot be detected one by one, and yet must be checked in it.
  var secondLanguage: SecondLanguage? {
    guard let (code, count) = detected.max(by: { ($0.value, $0.key) < ($1.value, $1.key) }),
      count > 0, count.reaches(Limit.secondLanguageShare, of: total)
    else { return nil }
    return SecondLanguage(code: code, isCommonest: 2 * count > total)
  }
}
