import Correction
import Syntax
import TextModel

/// Decides every change that is made with nobody looking: `--fix`, `--diff`, `fixAll` and
/// autocorrect. A change needs a yes to two questions, and in doubt the answer is no.
///
/// 1. Is the word surely a slip? `SlipProof` answers.
/// 2. Is the place surely free prose of this project? `Provenance` answers for the file, and
///    `ProseSurvey` for the place in it. Typing needs less: the writer is there, and it is their text.
package enum FixPolicy {
  package enum Decision: Sendable {
    case fix(Fix)
    case leave(Restraint)

    package var fix: Fix? { if case .fix(let fix) = self { fix } else { nil } }
  }

  /// What a bulk fix knows beyond the document. It can only hold a change back.
  package struct Run: Sendable {
    /// The folder that the user works in. Names of folders count only below it.
    package var root: String?
    package var words = RunWords()
    package var lacksIgnoreRules = false

    package init(root: String?) { self.root = root }
  }

  /// A decision on each misspelling, in the order of the findings.
  package static func bulkFixes(in document: Document, run: Run) -> [(Finding, Decision)] {
    let misspellings = document.findings.filter { $0.code == .misspelling }
    guard !misspellings.isEmpty else { return [] }
    if let doubt = Provenance.doubt(about: document, in: run) {
      return misspellings.map { ($0, .leave(.file(doubt))) }
    }
    var proof = SlipProof(document, runWords: run.words)
    var decisions: [(Finding, Decision)] = []
    document.forEachPassage(holding: misspellings, range: \.range) { finding, view in
      var decision = proof.decision(on: finding, in: view)
      if let fix = decision.fix,
        let obstacle = proof.survey(view.text)
          .obstacle(to: fix.word, at: finding.range, in: view.passage, text: view.text)
      {
        decision = .leave(.place(obstacle))
      }
      decisions.append((finding, decision))
    }
    return decisions
  }

  /// For a word that was just typed, in a place where typing may be rewritten.
  static func autocorrection(of finding: Finding, in view: PassageView, by proof: inout SlipProof)
    -> Fix?
  {
    // Quotation marks around one word show that it is meant as it stands.
    guard finding.report.suspect?.evidence.isQuoted == false,
      !ProseSurvey.isInWikiLink(finding.range, text: view.text)
    else { return nil }
    return proof.decision(on: finding, in: view).fix.flatMap { $0.word.contains(" ") ? nil : $0 }
  }
}

/// How often the files of a run use each word, and whether their identifiers have it.
package struct RunWords: Sendable {
  private(set) var counts = WordCounts()

  package init() {}

  package mutating func add(_ document: Document) {
    for segment in document.scan.segments {
      if let contents = segment.contents { counts.add(contents, times: 1) }
    }
  }
}
