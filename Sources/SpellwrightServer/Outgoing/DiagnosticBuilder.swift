import Checking
import Configuration
import LanguageServerProtocol
import TextModel

/// Turns one document's findings into diagnostics. It is fastest if they come in order.
struct DiagnosticBuilder {
  private var locator: LinedText.Locator
  private let settings: Settings
  private let baselined: Set<Range<Int>>
  /// There are few codes, so a linear search beats hashing.
  private var kinds: [(code: FindingCode, kind: Diagnostic.Kind)] = []

  init(_ document: CheckedDocument, encoding: PositionEncoding) {
    locator = LinedText.Locator(document.text, encoding)
    (settings, baselined) = (document.settings, document.baselinedRanges)
  }

  mutating func diagnostic(for finding: Finding) -> Diagnostic {
    let kind =
      !baselined.isEmpty && baselined.contains(finding.range)
      ? Diagnostic.Kind(severity: .hint, source: "spellwright", code: finding.code.rawValue)
      : kind(for: finding.code)
    return Diagnostic(
      range: locator.positions(of: finding.range), kind: kind, message: finding.message)
  }

  private mutating func kind(for code: FindingCode) -> Diagnostic.Kind {
    for index in kinds.indices where kinds[index].code == code { return kinds[index].kind }
    let severity: DiagnosticSeverity =
      switch settings.severity(of: code) {
      case .error: .error
      case .warning: .warning
      case .information: .information
      case .hint: .hint
      }
    let kind = Diagnostic.Kind(severity: severity, source: "spellwright", code: code.rawValue)
    kinds.append((code, kind))
    return kind
  }
}
