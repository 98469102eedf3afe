import LanguageModels
import Syntax

/// One real word written for another: a real-word error.
struct Confusion: Sendable {
  /// In nats: a cue makes `meant` twenty times likelier. Cues are listed neighbors, such as all
  /// prepositions, that make up for pairs which the bigram model never saw.
  private static let cueWeight = 3.0

  let written: String
  let meant: String
  let writtenHash: UInt32
  private let meantHash: UInt32
  private let isContractionForPossessive: Bool
  /// How much likelier `meant` must be between its neighbors, in nats. Each is set where reports
  /// on well-edited text all but stop.
  private let threshold: Double
  private let cuesBefore: Keywords
  private let cuesAfter: Keywords

  init(
    _ written: String, for meant: String, _ threshold: Double, before: Keywords = "",
    after: Keywords = "", isContractionForPossessive: Bool = false
  ) {
    self.written = written
    self.meant = meant
    self.threshold = threshold
    (writtenHash, meantHash) = (written.foldedHash, meant.foldedHash)
    (cuesBefore, cuesAfter) = (before, after)
    self.isContractionForPossessive = isContractionForPossessive
  }

  /// The log odds of `meant` against `written` between these neighbors, less the threshold.
  func margin(before: UInt32?, after: UInt32?, model: BigramModel) -> Double {
    var odds = model.cost(of: writtenHash) - model.cost(of: meantHash)
    if let before {
      odds += model.affinity(before, meantHash) - model.affinity(before, writtenHash)
      if cuesBefore.contains(hash: before) { odds += Self.cueWeight }
    }
    if let after {
      odds += model.affinity(meantHash, after) - model.affinity(writtenHash, after)
      // "its" and "it's" have few pairs, so back off to the commoner "his" and "is".
      if isContractionForPossessive {
        odds +=
          (model.affinity("his".foldedHash, after) - model.affinity("is".foldedHash, after)) / 2
      }
      if cuesAfter.contains(hash: after) { odds += Self.cueWeight }
    }
    return odds - threshold
  }
}

/// A confusion set: words that are written for one another, told apart by their neighbors.
struct ConfusionRule: GrammarRule {
  let name: String
  let confusions: [Confusion]

  init(_ name: String, _ confusions: Confusion...) {
    self.name = name
    self.confusions = confusions
  }

  var triggers: [UInt32] { confusions.map(\.writtenHash) }

  var summary: String {
    let words = Set(confusions.flatMap { [$0.written, $0.meant] }).sorted()
    return "One of these stands for another: \(words.joined(separator: ", "))."
  }

  /// Without a word after it, a word may end its clause ("me too") or stand before code. The
  /// model cannot see that, so the word before must be this much surer.
  private static let lastWordPenalty = 3.5
  /// "than" needs a comparative before it; its absence all but settles the matter.
  private static let noComparisonWeight = 7.0
  private static let comparatives: Keywords =
    "more less worse else otherwise different differently elsewhere"
  private static let conditions: Keywords = "if when once unless since"
  private static let subjects: Keywords = "we you i it they there this the a"

  func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue? {
    let before =
      word.traits.contains(.startsSentence) ? BigramModel.sentenceStart : word.previous?.hash
    let next = word.next
    // The first part of a compound says little about the whole: "its well-known flaw".
    guard next?.precedesHyphen != true else { return nil }
    // A possessive cannot end a sentence.
    let isStranded = word.traits.contains(.precedesDot) && word.hash == "their".foldedHash
    let penalty = isStranded ? -Self.lastWordPenalty : Self.lastWordPenalty
    var best: (meant: String, margin: Double)?
    for confusion in confusions where confusion.writtenHash == word.hash {
      let margin =
        confusion.margin(before: before, after: next?.hash, model: bigrams)
        - (next == nil ? penalty : 0)
        + (lacksComparison(word) ? Self.noComparisonWeight : 0)
      if margin > best?.margin ?? 0 { best = (confusion.meant, margin) }
    }
    guard let meant = best?.meant, meant != "than" || !beginsConsequence(word) else { return nil }
    return GrammarIssue(
      rule: name, range: word.range,
      message: "“\(word.spelling)” is probably meant to be “\(meant)”",
      correction: word.inItsCase(meant))
  }

  private func lacksComparison(_ word: WordInContext) -> Bool {
    // A string or comment may begin in the middle of a sentence.
    let beginsFragment = word.traits.contains(.startsSentence) && !word.isCapitalized
    return word.hash == "than".foldedHash && !beginsFragment
      && !word.isInSentence { $0.isOne(of: Self.comparatives) || $0.spelling.hasSuffix("er") }
  }

  /// "if it is larger then we stop"
  private func beginsConsequence(_ word: WordInContext) -> Bool {
    guard word.next?.isOne(of: Self.subjects) == true else { return false }
    return word.isInSentence { $0.isOne(of: Self.conditions) }
  }
}
