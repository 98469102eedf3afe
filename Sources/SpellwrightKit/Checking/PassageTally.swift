import Correction
import Lexicon
import TextModel

/// How a passage's words fared, and whether that shows it to be in another language.
struct PassageTally {
  /// Fewer words cannot tell a language from a few names.
  static let shortestForeignPassage = 8
  /// Enough words to name a language by.
  private static let sampleSize = 200

  var accepted = 0
  var terms = 0
  var suspects = 0

  var total: Int { accepted + terms + suspects }
  /// What a native passage adds to the document's count. A few words may be in any language.
  var nativeWordCount: Int { total >= 4 ? total : 0 }

  /// Whether it is in an active language, even if the rest of the document is not. Unless it
  /// `looksClosely`, a passage with many rejected words is taken not to be.
  func isNative(_ view: PassageView, looksClosely: Bool) -> Bool {
    // Four words in five are more than any two languages share.
    if 5 * accepted >= 4 * total { return true }
    // With fewer it is either full of slips, or in a related language. A string may be mere data.
    guard looksClosely, view.passage.kind == .prose || view.passage.kind == .comment else {
      return false
    }
    return suspects > 0 && accepted > 0 && 2 * accepted + 1 >= total
      && view.languages.includes(Corrector.nearestLanguage(to: Self.sample(of: view)))
  }

  private static func sample(of view: PassageView) -> [String] {
    view.passage.words.prefix(sampleSize).map { view.reading.spelling(ofWordAt: $0, in: view.text) }
  }

  /// The one finding that stands for all its suspects, if it is in another language.
  func foreignPassage(_ view: PassageView, suspects candidates: [Candidate], rules: Rules)
    -> Candidate?
  {
    // English accepts up to two thirds of a French text, so a third rejected is worth a closer look.
    guard total >= Self.shortestForeignPassage, 3 * (total - accepted) >= total, suspects >= 2
    else {
      return nil
    }
    let indices = view.passage.words
    let words = Self.sample(of: view)
    let language = Corrector.likelyLanguage(of: words)
    if let language {
      guard !view.languages.includes(language) else { return nil }
    } else {
      guard 2 * suspects > total,
        view.passage.kind == .prose || Self.readsAsSentences(view, words: words),
        !Self.areSlipsOrNames(candidates, rules: rules)
      else {
        return nil
      }
    }
    let name = language.map { "in another language (\($0))" } ?? "in another language"
    let report = Report(
      .language, word: words.prefix(4).joined(separator: " "),
      message: "This seems to be \(name), so its spelling is not checked",
      guesses: language.map { [Guess(word: $0, confidence: 1)] } ?? [], kind: view.passage.kind)
    let range = view.reading.words[indices.lowerBound].range
      .union(view.reading.words[indices.upperBound - 1].range)
    return Candidate(range: range, passage: view.passage.range, report: report)
  }

  /// Comments and strings hold lists of symbols, which no dictionary accepts either.
  private static func readsAsSentences(_ view: PassageView, words: [String]) -> Bool {
    let joined = view.reading.words[view.passage.words].count { $0.traits.contains(.followsWord) }
    return words.first?.first?.isUppercase == true && 3 * joined >= 2 * view.passage.words.count
  }

  /// A list of names, one word repeated or a run of typos is rejected as often as foreign text.
  private static func areSlipsOrNames(_ candidates: [Candidate], rules: Rules) -> Bool {
    let sample = candidates.prefix(sampleSize).compactMap(\.suspect)
    var seen: Set<String> = []
    let distinct = sample.filter { seen.insert($0.word).inserted }.prefix(12)
    guard distinct.count > shortestForeignPassage / 2 else { return true }
    let explained = distinct.count { suspect in
      if suspect.word.first?.isUppercase == true { return true }
      let evidence = suspect.evidence
      return suspect.suspicion?.verdict(given: evidence) == .misspelling
        && suspect.guesses(under: rules).first.map { $0.confidence > 0.8 } == true
    }
    return 4 * explained >= 3 * distinct.count
  }
}
