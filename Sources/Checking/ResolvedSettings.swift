import Configuration
import Platform
import Syntax

/// What the settings and the caller's options come to for one document.
final class ResolvedSettings: Sendable {
  let configuration: Configuration
  let settings: Settings
  let options: CheckOptions
  let languageCodes: [String]
  let usesVocabulary: Bool
  /// Whether typing may be rewritten. No setting allows it in a file whose type is code.
  let allowsRewriting: Bool
  let reportedCodes: [FindingCode]
  let grammar: GrammarStage?
  /// Those of the settings, and then those of the file's directives.
  let flaggedWords: FlaggedWords

  init(_ configuration: Configuration, options: CheckOptions, for document: Document) {
    let settings = configuration.settings(forProse: document.fileType.isProse)
    (self.configuration, self.settings, self.options) = (configuration, settings, options)
    languageCodes = (document.chosenLanguages ?? settings.languages).map { $0.trimmed }
    usesVocabulary = settings.technicalVocabulary && !options.trustsOnlyDictionary
    flaggedWords = configuration.flaggedWords

    let isIgnored =
      document.path.map { configuration.ignores($0) || configuration.isSource($0) } ?? false
    allowsRewriting = document.fileType.isProse && settings.profile != .code && !isIgnored
    let checksGrammar = settings.grammar && options.makesGuesses && options.checksGrammar
    let codes = FindingCode.allCases.filter { code in
      // Without its `language` finding, each word of a foreign passage would be a misspelling.
      let isWanted =
        options.reportsHints || code == .language || settings.severity(of: code) != .hint
      guard !isIgnored, isWanted else { return false }
      return switch code {
      case .misspelling: settings.spelling
      case .unknownWord: settings.spelling && settings.unknownWords
      case .mixedSpelling:
        settings.spelling && settings.unknownWords && !options.reportsEveryRejectedWord
      case .grammar: checksGrammar
      case .unlikelyWord: checksGrammar && settings.unlikelyWords
      case .language: settings.spelling && !options.reportsEveryRejectedWord
      }
    }
    reportedCodes = codes
    grammar = GrammarStage(settings, codes: codes)
  }

  /// With the words that the file's directives flag.
  init(_ other: ResolvedSettings, flagging words: [String]) {
    (configuration, settings, options) = (other.configuration, other.settings, other.options)
    (languageCodes, usesVocabulary) = (other.languageCodes, other.usesVocabulary)
    (allowsRewriting, reportedCodes) = (other.allowsRewriting, other.reportedCodes)
    grammar = other.grammar
    flaggedWords = FlaggedWords(joining: [configuration.flaggedWords, FlaggedWords(words)])
  }

  func nationalStyle(of counts: WordCounts) -> NationalStyle {
    NationalStyle(counts, userPrefersBritish: configuration.userPrefersBritish)
  }

  var readerOptions: Reader.Options {
    var reading = Reader.Options()
    reading.readsStrings = settings.checkStrings
    reading.readsIdentifiers = settings.checkIdentifiers
    reading.skipsCodeShapedTokens = !options.trustsOnlyDictionary
    switch options.typingSupport {
    case .none: break
    case .asSettingsSay:
      reading.detects = settings.linkDetection || settings.dataDetection
      reading.findsRewritableRanges = allowsRewriting
    case .all: (reading.detects, reading.findsRewritableRanges) = (true, true)
    }
    return reading
  }
}
