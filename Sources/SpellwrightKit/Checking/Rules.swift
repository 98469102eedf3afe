import Grammar
import Platform
import Syntax

/// Who a document is checked for.
package enum Audience: Equatable, Sendable {
  case editor
  /// Checked once and never edited.
  case report(includesHints: Bool)
  /// A program asks what is a word, so every rejected word is misspelled.
  case library(SpellChecker.Mode)
  /// The same, where it wants only the places of misspellings.
  case lookUp(SpellChecker.Mode)
}

/// What the settings come to for one document.
package struct Rules: Sendable {
  package let configuration: Configuration
  package let fileType: FileType
  package let audience: Audience
  package let languageCodes: [String]
  let usesVocabulary: Bool
  let checksSpelling: Bool
  private let isIgnored: Bool
  let reportedCodes: Set<FindingCode>
  let grammar: GrammarChecker?
  /// Those of the settings, and then those of the file's directives.
  var flaggedWords: FlaggedWords

  init(
    _ configuration: Configuration, fileType: FileType, audience: Audience, path: String?,
    languages: [String]?
  ) {
    self.configuration = configuration
    self.fileType = fileType
    self.audience = audience
    let settings = configuration.settings
    func isOn(_ setting: Setting) -> Bool { settings.isOn(setting, for: fileType) }
    languageCodes = (languages ?? settings.strings(.languages)).map { $0.trimmed }
    usesVocabulary = isOn(.technicalVocabulary) && audience.mode != .dictionaryOnly
    flaggedWords = configuration.flaggedWords

    isIgnored = path.map { configuration.ignores($0) || configuration.isSource($0) } ?? false
    checksSpelling = isOn(.spelling) && !isIgnored
    let codes = FindingCode.allCases.filter { [checksSpelling, isIgnored] code in
      if audience == .report(includesHints: false), settings.severity(of: code) == .hint {
        return false
      }
      return switch code {
      case .misspelling: checksSpelling
      case .unknownWord: checksSpelling && isOn(.unknownWords)
      case .grammar: isOn(.grammar) && !isIgnored && audience.wantsGuesses
      case .language: checksSpelling && audience.mode == nil
      }
    }
    reportedCodes = Set(codes)
    grammar =
      codes.contains(.grammar)
      ? GrammarChecker(disabledRules: Set(settings.strings(.disabledGrammarRules))) : nil
  }

  package func isOn(_ setting: Setting) -> Bool {
    configuration.settings.isOn(setting, for: fileType)
  }

  /// Whether typing may be rewritten. No setting allows it in a file whose type is code.
  package var allowsRewriting: Bool {
    fileType.isProse && configuration.settings[.profile] != "code" && !isIgnored
  }
  package var rewritesTyping: Bool { !TypingTraits(self).isEmpty }

  var reader: Reader {
    var options = Reader.Options()
    options.readsStrings = isOn(.checkStrings)
    options.readsIdentifiers = isOn(.checkIdentifiers)
    options.skipsCodeShapedTokens = audience.mode != .dictionaryOnly
    let wantsAll = if case .library = audience { true } else { false }
    options.detects =
      wantsAll || audience == .editor && (isOn(.linkDetection) || isOn(.dataDetection))
    options.findsRewritableRanges = wantsAll || audience == .editor && allowsRewriting
    return Reader(fileType, options: options)
  }
}

extension Audience {
  /// Nil unless it is a program.
  var mode: SpellChecker.Mode? {
    switch self {
    case .library(let mode), .lookUp(let mode): mode
    case .editor, .report: nil
    }
  }

  var wantsGuesses: Bool { if case .lookUp = self { false } else { true } }

  var makesEdits: Bool { self == .editor || !wantsGuesses }
}

extension Settings {
  fileprivate func isOn(_ setting: Setting, for fileType: FileType) -> Bool {
    let profile = self[.profile]
    return isOn(setting, inProse: profile == "auto" ? fileType.isProse : profile == "prose")
  }

  package func severity(of code: FindingCode) -> Severity {
    self[.severity][code.rawValue].string.flatMap(Severity.init)
      ?? (code == .unknownWord ? .hint : .information)
  }
}
