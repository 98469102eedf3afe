import Classification
import Suggestions
import TextModel

/// How a passage's words fared, and whether that shows it to be in another language.
struct PassageTally {
  private typealias Limit = Thresholds.Foreign

  var accepted = 0
  var terms = 0
  var rejected = 0

  var total: Int { accepted + terms + rejected }
  /// What a native passage adds to the document's count.
  var nativeWordCount: Int { total >= Limit.shortestNative ? total : 0 }

  /// Whether it is in an active language, even if the rest of the document is not. Unless it
  /// `looksClosely`, a passage with many rejected words is taken not to be.
  func isNative(_ view: PassageView, looksClosely: Bool) -> Bool {
    if accepted.reaches(Limit.nativeShare, of: total) { return true }
    // With fewer it is either full of slips, or in a related language. A string may be mere data.
    guard looksClosely, view.passage.kind == .prose || view.passage.kind == .comment,
      rejected > 0, accepted > 0, accepted >= total / 2
    else { return false }
    let identifier = view.languages.languages.first?.identifier
    return identifier?.nearestLanguage(to: Self.sample(of: view)).map(view.languages.includes)
      == true
  }

  private static func sample(of view: PassageView) -> [String] {
    view.passage.words.prefix(Limit.sampleSize).map {
      view.chunk.spelling(ofWordAt: $0, in: view.text)
    }
  }

  /// The one finding that stands for all that are `pending`, if it is in another language.
  func foreignPassage(_ view: PassageView, pending: [PendingFinding], resolved: ResolvedSettings)
    -> PendingFinding?
  {
    guard total >= Limit.shortestForeign, rejected > 1,
      (total - accepted).reaches(Limit.doubtfulShare, of: total)
    else { return nil }
    let indices = view.passage.words
    let words = Self.sample(of: view)
    let language = view.languages.languages.first?.identifier.likelyLanguage(of: words)
    if let language {
      guard !view.languages.includes(language) else { return nil }
    } else {
      guard rejected > total / 2,
        view.passage.kind == .prose || Self.readsAsSentences(view, words: words),
        !Self.areSlipsOrNames(pending, resolved: resolved)
      else { return nil }
    }
    let name = language.map { "in another language (\($0))" } ?? "in another language"
    let details = FindingDetails(
      .language, word: words.prefix(4).joined(separator: " "),
      message: "This seems to be \(name), so its spelling is not checked",
      guesses: language.map { [Guess(word: $0, confidence: 1)] } ?? [], kind: view.passage.kind)
    let range = view.chunk.words[indices.lowerBound].range
      .union(view.chunk.words[indices.upperBound - 1].range)
    return PendingFinding(details, range: range, passage: view.passage.range)
  }

  /// Comments and strings hold lists of symbols, which no dictionary accepts either.
  private static func readsAsSentences(_ view: PassageView, words: [String]) -> Bool {
    let joined = view.chunk.words[view.passage.words].count { $0.traits.contains(.followsWord) }
    return words.first?.first?.isUppercase == true
      && joined.reaches(Limit.joinedShare, of: view.passage.words.count)
  }

  /// A list of names, one word repeated or a run of typos is rejected as often as foreign text.
  private static func areSlipsOrNames(_ pending: [PendingFinding], resolved: ResolvedSettings)
    -> Bool
  {
    let sample = pending.prefix(Limit.sampleSize).compactMap(\.occurrence)
    var seen: Set<String> = []
    let distinct = sample.filter { seen.insert($0.word).inserted }.prefix(Limit.explainedSample)
    guard distinct.count > Limit.shortestForeign / 2 else { return true }
    let explained = distinct.count { occurrence in
      if occurrence.word.first?.isUppercase == true { return true }
      return occurrence.wordClass(given: WordFacts(), under: resolved) == .misspelling
        && occurrence.guesses(under: resolved).first?.confidence ?? 0 > Limit.explainingConfidence
    }
    return explained.reaches(Limit.explainedShare, of: distinct.count)
  }
}

extension Int {
  fileprivate func reaches(_ share: (part: Int, whole: Int), of total: Int) -> Bool {
    self * share.whole >= total * share.part
  }
}
