import Checking
import Configuration

extension CheckOptions {
  /// A check keeps its `language` findings even where hints are unwanted, so they can be counted.
  package func shows(_ finding: Finding, in document: CheckedDocument) -> Bool {
    reportsHints || finding.code != .language || document.settings.severity(of: .language) != .hint
  }
}
