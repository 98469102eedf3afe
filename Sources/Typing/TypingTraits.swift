import Configuration

/// Which substitutions are wanted.
package struct TypingTraits {
  package var corrects = false
  package var capitalization = Capitalization.none
  package var curlsQuotes = false
  package var joinsDashes = false
  package var replacements: [String: String] = [:]

  package init() {}

  package init(_ settings: Settings) {
    corrects = settings.autocorrect
    capitalization = settings.autocapitalize
    curlsQuotes = settings.smartQuotes
    joinsDashes = settings.smartDashes
    if settings.textReplacement { replacements = settings.replacements }
  }

  package var isEmpty: Bool {
    !corrects && capitalization == .none && !curlsQuotes && !joinsDashes && replacements.isEmpty
  }
}
