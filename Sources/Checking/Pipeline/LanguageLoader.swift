import Lexicon

/// Loads the languages that one document turns out to need. Each answer is nil while one loads.
struct LanguageLoader: Sendable {
  let source: any LanguageSource
  private let resolved: ResolvedSettings
  var waits = true
  private(set) var loaded = DocumentLanguages()

  init(_ source: any LanguageSource, under resolved: ResolvedSettings) {
    (self.source, self.resolved) = (source, resolved)
  }

  /// The document's own. That of its path comes first, beside those of the settings: a folder named
  /// `it` need not hold Italian.
  mutating func usual() -> LanguageSet? {
    if let known = loaded[[]] { return known }
    guard var usual = load(resolved.languageCodes) else { return nil }
    if let code = resolved.pathLanguage {
      guard let added = load([code]) else { return nil }
      usual.languages = added.languages + usual.languages
      usual.national = usual.national ?? added.national
      loaded.missingPathLanguage = added.languages.isEmpty ? code : nil
    }
    loaded[[]] = usual
    return usual
  }

  /// Those that `codes` name, or the document's if there are none.
  mutating func named(_ codes: [String]) -> LanguageSet? {
    guard !codes.isEmpty else { return usual() }
    if let known = loaded[codes] { return known }
    loaded[codes] = load(codes.map(withUsersRegion))
    return loaded[codes]
  }

  /// Empty if it has no dictionary. Every English is better than none for `en-GB`.
  mutating func translated(into code: String) -> LanguageSet? {
    guard let own = named([code]) else { return nil }
    guard own.languages.isEmpty, LanguageCode(code).base == "en" else { return own }
    loaded[[code]] = load(["en"])
    return loaded[[code]]
  }

  /// Empty if it has no dictionary. No region is known, so all count.
  mutating func detected(_ code: String) -> LanguageSet? {
    guard resolved.settings.detectLanguages else { return LanguageSet() }
    if let known = loaded.detected[code] { return known }
    loaded.detected[code] = load(LanguageCode(code).nationalStandards)
    return loaded.detected[code]
  }

  /// From a copy that has read another part of the document.
  mutating func adoptLanguages(of other: LanguageLoader) { loaded.merge(other.loaded) }

  private func load(_ codes: [String]) -> LanguageSet? {
    source.languages(codes, under: resolved.configuration, waits: waits)
  }

  /// `lang="en"` does not ask a British writer for American spelling.
  private func withUsersRegion(_ code: String) -> String {
    resolved.languageCodes.first { $0.lowercased().prefix(while: \.isLetter) == code.lowercased() }
      ?? code
  }
}
