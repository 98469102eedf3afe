import Configuration
import Syntax
import TextModel

/// Answers about single words that stand in no document.
package struct WordSpeller: Sendable {
  private let resolved: ResolvedSettings
  private let languages: LanguageSet

  /// Blocks while the languages load.
  package init(_ configuration: Configuration, languages source: some LanguageSource) {
    resolved = ResolvedSettings(
      configuration, options: CheckOptions(), for: Document(LinedText(""), as: .plainText))
    languages =
      source.languages(resolved.languageCodes, under: configuration, waits: true) ?? LanguageSet()
  }

  package var languageCodes: [String] { resolved.languageCodes }

  /// With the settings, or with a dictionary.
  package var problems: [Problem] { resolved.configuration.problems + languages.problems }

  /// Best first. It is slow in a language whose forms cannot all be listed.
  package func guesses(for word: String) -> [String] {
    let occurrence = WordOccurrence(word.plainSpelling, languages: languages)
    let (guesses, counts) = (occurrence.guesses(under: resolved, effort: .thorough), WordCounts())
    return counts.ranked(
      occurrence.respelled(guesses, in: resolved.nationalStyle(of: counts), counts: counts)
    ).map(\.word)
  }
}
