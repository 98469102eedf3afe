import Syntax
import TextModel

extension SpellChecker {
  /// Everything of the `types` asked for that lies within `range`, by position.
  ///
  /// `replacements` adds to the shortcuts in the settings.
  /// - Throws: `SpellCheckerError`, or `CancellationError` soon after the task is cancelled.
  public func requestChecking(
    of text: String, range: Range<Int>? = nil, types: TextCheckingTypes = [.spelling, .grammar],
    language: String? = nil, replacements: [String: String] = [:],
    inSpellDocumentWithTag tag: DocumentTag? = nil
  ) async throws -> [TextCheckingResult] {
    let region = try text.utf8Range(range)
    var document = makeDocument(text, audience: .library(mode))
    configure(&document, language: language, tag: tag)
    while true {
      try Task.checkCancellation()
      let progress = document.check(until: .now + .milliseconds(5))
      if progress == .done { break }
      if progress == .outOfTime {
        await Task.yield()
      } else {
        try await Task.sleep(for: .milliseconds(2))
      }
    }
    try document.requireNoErrors()
    var traits = TypingTraits(
      corrects: types.contains(.correction),
      capitalization: types.contains(.capitalization) ? .sentences : .none,
      curlsQuotes: types.contains(.quote), joinsDashes: types.contains(.dash))
    if types.contains(.replacement) {
      traits.replacements = document.rules.configuration.settings.replacements.merging(replacements)
      { $1 }
    }
    let found =
      document.findings.map(Self.result) + document.detections.map(Self.result)
      + document.substitutions(in: region, traits: traits, isTyping: false).map(Self.result)
    try Task.checkCancellation()
    return found.filter { types.contains($0.type) && region.encloses($0.range) }
      .sorted { $0.range.lowerBound < $1.range.lowerBound }
      .map {
        TextCheckingResult(
          type: $0.type, range: text.utf16Range(ofBytes: $0.range), replacements: $0.replacements,
          message: $0.message, url: $0.url)
      }
  }

  // These three keep UTF-8 ranges, which are converted at the end.

  private static func result(for finding: Finding) -> TextCheckingResult {
    TextCheckingResult(
      type: finding.code == .grammar ? .grammar : .spelling, range: finding.range,
      replacements: finding.guesses.map(\.word), message: finding.message)
  }

  private static func result(for detection: Detection) -> TextCheckingResult {
    let type: TextCheckingTypes =
      switch detection.kind {
      case .link, .email: .link
      case .phoneNumber: .phoneNumber
      case .date: .date
      case .address: .address
      }
    return TextCheckingResult(type: type, range: detection.range, url: detection.target)
  }

  private static func result(for substitution: Substitution) -> TextCheckingResult {
    TextCheckingResult(
      type: substitution.kind, range: substitution.edit.range,
      replacements: [substitution.edit.text])
  }
}
