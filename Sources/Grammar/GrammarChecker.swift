import LanguageModels
import Platform
import Syntax
import TextModel

package struct GrammarIssue: Hashable, Sendable {
  /// The name by which the rule is turned off.
  package var rule: String
  /// The source that `correction` replaces.
  package var range: Range<Int>
  package var message: String
  /// Plain text, not yet escaped for its place.
  package var correction: String
}

/// The part of grammar that is cheap enough for every passage: the exact rules, and the gate before
/// the model. What it finds in a passage depends on that passage alone.
///
/// It holds no references, so threads that share it do not contend for a count.
package struct GrammarChecker: Sendable {
  /// Each rule's name and a one-line summary, and then those of the model's findings.
  package static let rules: [(name: String, summary: String)] =
    [(RepeatedWordRule.name, RepeatedWordRule.summary)]
    + ExactRule.allCases.map { ($0.definition.name, $0.definition.summary) } + LearnedRule.all

  /// The language that the rules are for.
  package static let language = "en"

  let gate: Gate
  private let bigrams: BigramModel

  init(gate: ByteTable, bigrams: BigramModel) throws(Failure) {
    (self.gate, self.bigrams) = (try Gate(gate), bigrams)
  }

  /// The days, most months, and the contractions of "I".
  package static func isAlwaysCapitalized(_ word: String) -> Bool {
    word != "i" && CapitalRule.triggers.contains(hash: word.foldedHash)
  }

  package func label(for word: Bytes) -> WordLabel {
    WordLabel(gateRow: gate.row(of: word), triggers: ExactRule(triggeredBy: FoldedHash.of(word)))
  }

  /// For a caller that has kept no labels.
  package func withLabels<Result>(
    for passage: Passage, of chunk: ChunkView, _ body: (LabelledPassage) -> Result
  ) -> Result {
    passage.words.map { label(for: chunk.bytes(ofWordAt: $0)) }.withUnsafeBufferPointer {
      body(LabelledPassage(passage, of: chunk, labels: $0))
    }
  }

  /// Whether the model would weigh any sentence of it, hints apart.
  package func passesGate(_ passage: LabelledPassage) -> Bool {
    gate.suspects(in: passage)?.isEmpty == false
  }

  /// By the exact rules. Ascending, and never overlapping.
  package func issues(in passage: LabelledPassage) -> [GrammarIssue] {
    guard passage.kind != .identifier else { return [] }
    var issues: [GrammarIssue] = []
    var previous: WordLabel?
    for index in passage.words {
      let label = passage.label(ofWordAt: index)
      defer { previous = label }
      guard label.triggersRule || label == previous,
        let issue = issue(
          at: WordInContext(index, in: passage), labelled: label, repeats: label == previous)
      else { continue }
      if issues.last?.range.overlaps(issue.range) == true { issues.removeLast() }
      issues.append(issue)
    }
    return issues
  }

  /// Rare words share their labels, so one that `repeats` may still be another word.
  private func issue(at word: WordInContext, labelled label: WordLabel, repeats: Bool)
    -> GrammarIssue?
  {
    let issue =
      repeats && word.previous?.hash == word.hash
      ? RepeatedWordRule.issue(at: word)
      : label.triggeredRule?.definition.issue(at: word, bigrams: bigrams)
    return issue.flatMap { word.standsAlone && !Markup(text: word.text).cites($0.range) ? $0 : nil }
  }
}
