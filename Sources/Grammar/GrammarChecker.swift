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

/// English grammar rules. What it finds in a passage depends on that passage alone.
package struct GrammarChecker: Sendable {
  /// Each rule's name and a one-line summary.
  package static let rules: [(name: String, summary: String)] = []

  package init(disabledRules: Set<String>) {}

  package func issues(in passage: Passage, of reading: Reading, text: Bytes) -> [GrammarIssue] {
    []
  }
}
