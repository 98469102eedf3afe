import Checking

/// What one bulk fix knows beyond each document.
package struct FixRun: Sendable {
  /// The folder that the user works in.
  package var root: String?
  package var words = RunWords()
  package var lacksIgnoreRules = false

  package init(root: String?) { self.root = root }

  /// The policy's decision on each misspelling, in the order of the findings.
  package func decisions(in checked: CheckedDocument) -> [(Finding, FixPolicy.Outcome)] {
    FixPolicy.bulkFixes(in: checked, runWords: words) {
      lacksIgnoreRules ? .noIgnoreRules : Provenance.doubt(about: checked.document, below: root)
    }
  }
}
