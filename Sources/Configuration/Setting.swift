import Grammar
import JSONValue

/// Every setting, defined once. Validation, the JSON schema and the reference page derive from it.
package enum Setting: String, CaseIterable, Sendable {
  case languages, profile, checkScope
  case spelling, unknownWords, grammar, unlikelyWords, disabledGrammarRules, dismissedPhrases
  case completion, linkDetection, dataDetection
  case checkStrings, checkIdentifiers, checkFileNames, technicalVocabulary, detectLanguages
  case words, flagWords, wordLists, ignorePaths, ignorePatterns, dictionaryPaths
  case fileTypes, severity, overrides
  case autocorrect, autocapitalize, smartQuotes, smartDashes, smartInsertDelete
  case textReplacement, replacements, inlinePrediction

  package enum Kind {
    case toggle(inProse: Bool, inCode: Bool)
    /// The first is the default.
    case choice([String])
    /// A later source replaces the list.
    case list(default: [String])
    /// The lists of all sources add up. Where `allowed` is given, entries come from it.
    case additions(allowed: [String]? = nil)
    /// Text by text, merged key by key.
    case table(keys: [String]? = nil, values: [String]? = nil)
    case overrides
  }

  package var kind: Kind {
    switch self {
    case .languages: .list(default: ["en"])
    case .profile: .choice(Profile.allCases.map(\.rawValue))
    case .checkScope: .choice(CheckScope.allCases.map(\.rawValue))
    case .autocapitalize: .choice(Capitalization.allCases.map(\.rawValue))
    case .spelling, .grammar, .unlikelyWords, .checkStrings, .technicalVocabulary, .detectLanguages:
      .toggle(inProse: true, inCode: true)
    case .unknownWords, .completion, .linkDetection, .dataDetection:
      .toggle(inProse: true, inCode: false)
    case .checkIdentifiers, .checkFileNames, .autocorrect, .smartQuotes, .smartDashes,
      .smartInsertDelete,
      .textReplacement, .inlinePrediction:
      .toggle(inProse: false, inCode: false)
    case .words, .flagWords, .wordLists, .ignorePaths, .ignorePatterns, .dictionaryPaths,
      .dismissedPhrases:
      .additions()
    case .disabledGrammarRules: .additions(allowed: GrammarChecker.rules.map(\.name))
    case .severity:
      .table(keys: FindingCode.allCases.map(\.rawValue), values: Severity.allCases.map(\.rawValue))
    case .replacements, .fileTypes: .table()
    case .overrides: .overrides
    }
  }

  /// Whether it can change what the user types. A project may not set these.
  package var isTypingTrait: Bool {
    [
      .autocorrect, .autocapitalize, .smartQuotes, .smartDashes, .smartInsertDelete,
      .textReplacement, .replacements, .inlinePrediction,
    ].contains(self)
  }

  package var summary: String {
    switch self {
    case .languages:
      "The dictionaries to check against. A word passes if any accepts it. "
        + "`de`, `de-DE` and `de_DE` all work; `en` accepts every national spelling."
    case .profile:
      "Which defaults apply. `auto` goes by the file's type. "
        + "`prose` never allows typing to be rewritten in a code file."
    case .checkScope: "`nearEdits` reports only in paragraphs edited since the file was opened."
    case .spelling: "Report spelling at all."
    case .unknownWords: "Hint at words that may be names or terms, and at mixed national spellings."
    case .grammar: "Report sure mistakes of English grammar. Set to `true`, it reads strings too."
    case .unlikelyWords: "Hint at probable mistakes of grammar in prose, where `grammar` is on."
    case .dismissedPhrases:
      "Findings on grammar not to report, each as its words and one more on each side."
    case .disabledGrammarRules: "Grammar rules to turn off, by name."
    case .completion: "Complete words. In code, only in comments and strings."
    case .linkDetection: "Offer web and e-mail addresses as links."
    case .dataDetection: "Offer phone numbers as links."
    case .checkStrings: "Check the strings in code, as well as the comments."
    case .checkIdentifiers: "Report sure misspellings inside identifiers, once for each name."
    case .checkFileNames: "Have `check` report sure misspellings in the names of files and folders."
    case .fileTypes:
      "Patterns as in `ignorePaths`, each with the type of its files, such as `markdown`. The last match counts."
    case .technicalVocabulary: "Accept the terms, tools and names common in software."
    case .detectLanguages:
      "Check a passage in another language with that one's dictionary, if installed."
    case .words: "Words to accept, in any letter case."
    case .flagWords:
      "Words to report even if a dictionary has them. `old->new` also names the correction."
    case .wordLists: "Files of words to accept, one to a line."
    case .ignorePaths:
      "Files and folders not to check, as in `.gitignore`, with `{a,b}` too. After `re:`, a regular expression."
    case .ignorePatterns:
      "Regular expressions (PCRE2), bare or as `/pattern/flags`, whose matches are not checked."
    case .dictionaryPaths: "Folders searched for Hunspell dictionaries before the system's."
    case .severity: "The severity of each kind of finding."
    case .overrides: "Settings for the files that match each entry's `files` patterns."
    case .autocorrect: "Fix a finished word when the correction is sure."
    case .autocapitalize: "Capitalize as you type."
    case .smartQuotes: "Curl quotation marks and apostrophes, as the language sets them."
    case .smartDashes: "Turn two hyphens between words into a dash."
    case .smartInsertDelete: "Mend the spaces around a pasted or deleted word."
    case .textReplacement: "Expand the shortcuts in `replacements`."
    case .replacements: "Shortcuts, and the text that each stands for."
    case .inlinePrediction: "Show the rest of the word, or the next word, when it is likely."
    }
  }

  package var defaultValue: JSON {
    switch kind {
    // For `grammar`, `true` means more than the default.
    case .toggle(let inProse, let inCode):
      inProse == inCode && self != .grammar ? .bool(inProse) : "default"
    case .choice(let choices): .string(choices[0])
    case .list(let strings): JSON(strings)
    case .additions, .overrides: []
    case .table: [:]
    }
  }
}
