/// The kinds of finding, by the names that settings and output use.
package enum FindingCode: String, CaseIterable, Sendable {
  case misspelling
  case unknownWord = "unknown-word"
  case mixedSpelling = "mixed-spelling"
  case grammar
  case unlikelyWord = "unlikely-word"
  case language

  package var isSpelling: Bool { !isGrammar && self != .language }
  package var isGrammar: Bool { self == .grammar || self == .unlikelyWord }
}

package enum Severity: String, CaseIterable, Sendable { case error, warning, information, hint }

package enum Profile: String, CaseIterable, Sendable { case auto, prose, code }

package enum CheckScope: String, CaseIterable, Sendable { case document, nearEdits }

package enum Capitalization: String, CaseIterable, Sendable {
  case none, words, sentences, allCharacters
}

/// The settings as they come out for a prose file, or for a code file. `Setting.summary` explains
/// each. Words and patterns are in `Configuration`, ready to use.
package struct Settings: Sendable {
  package let languages: [String]
  package let dictionaryPaths: [String]
  package let profile: Profile
  package let checkScope: CheckScope
  package let spelling, unknownWords, grammar, unlikelyWords: Bool
  /// Only where `grammar` is set to `true` in so many words: strings are often pieces, or data.
  package let checksGrammarInStrings: Bool
  package let dismissedPhrases: [String]
  package let disabledGrammarRules: Set<String>
  package let completion, linkDetection, dataDetection: Bool
  package let checkStrings, checkIdentifiers, checkFileNames, technicalVocabulary,
    detectLanguages: Bool
  package let autocorrect, smartQuotes, smartDashes, smartInsertDelete: Bool
  package let textReplacement, inlinePrediction: Bool
  package let autocapitalize: Capitalization
  package let replacements: [String: String]
  private let severities: [String: Severity]

  init(_ values: SettingValues, forProseFile isProseFile: Bool) {
    let profile = values[.profile].string.flatMap(Profile.init) ?? .auto
    func isOn(_ setting: Setting) -> Bool {
      values.isOn(setting, inProse: profile == .auto ? isProseFile : profile == .prose)
    }
    self.profile = profile
    languages = values.strings(.languages)
    dictionaryPaths = values.strings(.dictionaryPaths)
    checkScope = values[.checkScope].string.flatMap(CheckScope.init) ?? .document
    spelling = isOn(.spelling)
    unknownWords = isOn(.unknownWords)
    grammar = isOn(.grammar)
    unlikelyWords = isOn(.unlikelyWords)
    checksGrammarInStrings = values.values[.grammar] == true
    dismissedPhrases = values.strings(.dismissedPhrases)
    disabledGrammarRules = Set(values.strings(.disabledGrammarRules))
    completion = isOn(.completion)
    linkDetection = isOn(.linkDetection)
    dataDetection = isOn(.dataDetection)
    checkStrings = isOn(.checkStrings)
    checkIdentifiers = isOn(.checkIdentifiers)
    checkFileNames = isOn(.checkFileNames)
    technicalVocabulary = isOn(.technicalVocabulary)
    detectLanguages = isOn(.detectLanguages)
    autocorrect = isOn(.autocorrect)
    smartQuotes = isOn(.smartQuotes)
    smartDashes = isOn(.smartDashes)
    smartInsertDelete = isOn(.smartInsertDelete)
    textReplacement = isOn(.textReplacement)
    inlinePrediction = isOn(.inlinePrediction)
    autocapitalize = values[.autocapitalize].string.flatMap(Capitalization.init) ?? .none
    replacements = values.table(.replacements)
    severities = values.table(.severity).compactMapValues(Severity.init)
  }

  package func severity(of code: FindingCode) -> Severity {
    severities[code.rawValue] ?? (code == .misspelling || code == .grammar ? .information : .hint)
  }
}
