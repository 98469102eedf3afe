internal import Checking
internal import Syntax
internal import TextModel
internal import Typing

extension SpellChecker {
  /// The longest that it holds its thread, and so the soonest that it sees a cancellation.
  private static let timeSlice = Duration.milliseconds(5)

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
    let kind = CheckKind.request(withGrammar: types.contains(.grammar))
    var checker = takeChecker(kind, for: text, language: language, tag: tag)
    try await finish(&checker)
    let document = try keep(checker, as: kind, tag: tag)

    var traits = TypingTraits()
    traits.corrects = types.contains(.correction)
    traits.capitalization = types.contains(.capitalization) ? .sentences : .none
    traits.curlsQuotes = types.contains(.quote)
    traits.joinsDashes = types.contains(.dash)
    if types.contains(.replacement) {
      traits.replacements = document.settings.replacements.merging(replacements) { $1 }
    }
    let substitutions = SubstitutionFinder(document, traits: traits)
      .substitutions(in: region, isUnfinished: false)
    try Task.checkCancellation()

    let findings = document.findings.filter { region.encloses($0.range) }
    let detections = types.isDisjoint(with: .detections) ? [] : document.detections
    let found =
      findings.map(Match.init) + detections.map(Match.init) + substitutions.map(Match.init)
    return found.filter { types.contains($0.type) && region.encloses($0.utf8Range) }
      .sorted { $0.utf8Range.lowerBound < $1.utf8Range.lowerBound }
      .map {
        TextCheckingResult(
          type: $0.type, range: text.utf16Range(ofBytes: $0.utf8Range),
          replacements: $0.replacements, message: $0.message, url: $0.url)
      }
  }

  private func finish(_ checker: inout IncrementalChecker) async throws {
    while true {
      try Task.checkCancellation()
      switch checker.check(until: .now + Self.timeSlice) {
      case .outOfTime: await Task.yield()
      case .waitingForLanguage: await workspace.languages.finishLoading()
      case .done: return
      }
    }
  }
}

/// A result before its range is converted to UTF-16.
private struct Match {
  var type: TextCheckingTypes
  var utf8Range: Range<Int>
  var replacements: [String] = []
  var message: String?
  var url: String?

  init(_ finding: Finding) {
    type = finding.code.isGrammar ? .grammar : .spelling
    utf8Range = finding.range
    replacements = finding.guesses.map(\.word)
    message = finding.message
  }

  init(_ detection: Detection) {
    type =
      switch detection.kind {
      case .link, .email: .link
      case .phoneNumber: .phoneNumber
      case .date: .date
      case .address: .address
      }
    utf8Range = detection.range
    url = detection.target
  }

  init(_ substitution: Substitution) {
    type =
      switch substitution.kind {
      case .correction: .correction
      case .capitalization: .capitalization
      case .quote: .quote
      case .dash: .dash
      case .replacement: .replacement
      }
    utf8Range = substitution.edit.range
    replacements = [substitution.edit.text]
  }
}
