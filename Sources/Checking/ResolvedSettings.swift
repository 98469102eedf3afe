import Configuration
import Lexicon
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
  /// In some passage or other.
  let reportedCodes: [FindingCode]
  /// The language that a document's path suggests, if the settings do not have it.
  let pathLanguage: String?
  let grammar: GrammarStage?
  /// Those of the settings, and then those of the file's directives.
  let flaggedWords: FlaggedWords

  init(_ configuration: Configuration, options: CheckOptions, for document: Document) {
    let settings = configuration.settings(forProse: document.fileType.isProse)
    (self.configuration, self.settings, self.options) = (configuration, settings, options)
    languageCodes = (document.chosenLanguages ?? settings.languages).map { $0.trimmed }
    usesVocabulary = settings.technicalVocabulary && !options.trustsOnlyDictionary
    flaggedWords = configuration.flaggedWords
    let isOpen = document.chosenLanguages == nil && !document.fileType.isTranslation
    pathLanguage = document.fileType.pathLanguage.flatMap { [languageCodes] in
      let bases = languageCodes.map { LanguageCode($0).base }
      return isOpen && !bases.contains(LanguageCode($0).base) ? $0 : nil
    }

    let isIgnored =
      document.path.map { configuration.ignores($0) || configuration.isSource($0) } ?? false
    allowsRewriting = document.rewritesTyping && settings.profile != .code && !isIgnored
    let checksGrammar = settings.grammar && options.makesGuesses && options.checksGrammar
    let codes = FindingCode.allCases.filter { code in
      // Without its `language` finding, each word of a foreign passage would be a misspelling.
      let isWanted =
        options.reportsHints || code == .language || settings.severity(of: code) != .hint
      guard !isIgnored, isWanted else { return false }
      return switch code {
      case .misspelling: settings.spelling
      case .unknownWord: settings.spelling
      case .mixedSpelling: settings.spelling && !options.reportsEveryRejectedWord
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
    (grammar, pathLanguage) = (other.grammar, other.pathLanguage)
    flaggedWords = FlaggedWords(joining: [configuration.flaggedWords, FlaggedWords(words)])
  }

  /// Each passage has the defaults of its own kind, as a notebook's cells have.
  func reports(_ code: FindingCode, inProse: Bool) -> Bool {
    reportedCodes.contains(code)
      && (code != .unknownWord && code != .mixedSpelling
        || configuration.settings(forProse: inProse).unknownWords)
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
