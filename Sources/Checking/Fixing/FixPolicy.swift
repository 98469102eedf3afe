import Syntax
import TextModel

/// Decides every change that is made with nobody looking: `--fix`, `--diff`, `fixAll` and
/// autocorrect. A change needs a yes to two questions, and in doubt the answer is no.
///
/// 1. Is the word surely a slip? `SlipProof` answers.
/// 2. Is the place surely free prose of this project? The caller answers for the file, and
///    `ProseSurvey` for the place in it. Typing needs less: the writer is there, and it is their text.
package enum FixPolicy {
  package enum Outcome: Sendable {
    case fix(Fix)
    case leave(Restraint)

    package var fix: Fix? { if case .fix(let fix) = self { fix } else { nil } }
  }

  /// A decision on each misspelling, in the order of the findings. What the caller knows beyond the
  /// document can only hold a change back: the words of its other files, and a doubt about this one.
  package static func bulkFixes(
    in document: CheckedDocument, runWords: RunWords, doubtAboutFile: () -> FileDoubt?
  ) -> [(Finding, Outcome)] {
    let misspellings = document.findings.filter { $0.code == .misspelling }
    guard !misspellings.isEmpty else { return [] }
    if let doubt = doubtFromSettings(about: document) ?? doubtAboutFile() {
      return misspellings.map { ($0, .leave(.file(doubt))) }
    }
    var proof = SlipProof(document, runWords: runWords)
    let otherTools = document.configuration.otherTools
    var excusedText = ExcusedText(by: otherTools?.ignoredPatterns ?? [])
    let excused = excusedText.ranges(in: document.text.bytes)
    var decisions: [(Finding, Outcome)] = []
    document.forEachPassage(holding: misspellings, range: \.range) { finding, view in
      var decision = proof.decision(on: finding, in: view)
      if otherTools?.accepts(finding.word) == true || excused.touches(finding.range)
        || !excusedText.slowPatterns.isEmpty
      {
        decision = .leave(.word(.excusedElsewhere))
      } else if let fix = decision.fix,
        let obstacle = proof.survey(view.text)
          .obstacle(to: fix.word, at: finding.range, in: view.passage, text: view.text)
      {
        decision = .leave(.place(obstacle))
      }
      decisions.append((finding, decision))
    }
    return decisions
  }

  private static func doubtFromSettings(about document: CheckedDocument) -> FileDoubt? {
    let otherTools = document.configuration.otherTools
    // With settings or a dictionary missing, a right word could be taken for a mistake.
    if (document.problems + (otherTools?.problems ?? [])).contains(where: \.losesExcuses) {
      return .brokenSettings
    }
    guard let otherTools, let path = document.path else { return nil }
    let isChecked =
      otherTools.readsByDefault(path) && !otherTools.ignores(path)
      && otherTools.settings(forProse: true).spelling
    return isChecked ? nil : .excludedElsewhere
  }

  /// For words that were just typed, in places where typing may be rewritten.
  package struct Autocorrector {
    private let document: CheckedDocument
    private var proof: SlipProof

    package init(_ document: CheckedDocument) {
      (self.document, proof) = (document, SlipProof(document))
    }

    /// The source that should replace the word.
    package mutating func correction(ofWordAt index: Int, in view: PassageView) -> String? {
      let range = view.chunk.words[index].range
      let next = document.findings.partitionPoint { $0.range.lowerBound >= range.lowerBound }
      let finding = document.findings.dropFirst(next).prefix(2).first {
        $0.range == range && $0.code == .misspelling
      }
      // Quotation marks around one word show that it is meant as it stands.
      guard finding?.details.occurrence?.context.isQuoted != true,
        !ProseSurvey.isInWikiLink(range, text: view.text)
      else { return nil }
      if let word = EverydaySlip(wordAt: index, in: view)?.correction(given: finding),
        !document.excuses(wordAt: index, in: view)
      {
        return document.fix(
          replacing: range, with: word, escaping: view.passage.escaping, isProse: true)?.edit.text
      }
      let fix = finding.flatMap { proof.decision(on: $0, in: view).fix }
      return fix.flatMap { $0.word.contains(" ") ? nil : $0.edit.text }
    }
  }
}
