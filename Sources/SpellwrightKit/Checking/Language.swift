import Correction
import Lexicon
import Platform
import TextModel

/// A loaded dictionary with its corrector and what both have said so far.
final class Language: Sendable {
  /// In bytes. The longest words in real use, German and Hungarian compounds, stay under 80.
  static let wordLengthLimit = 100
  /// Typing leaves a trail of half words; this keeps their memory flat.
  private static let suspicionLimit = 20_000

  let dictionary: HunspellDictionary
  let corrector: Corrector
  private let verdicts = VerdictCache()
  private let suspicions = Locked<[UInt64: Suspicion]>([:])

  init(_ dictionary: HunspellDictionary, _ corrector: Corrector) {
    self.dictionary = dictionary
    self.corrector = corrector
  }

  func standing(of word: Bytes) -> VerdictCache.Standing { standing(of: 0..<word.count, in: word) }

  @inline(__always) func standing(of word: Range<Int>, in text: Bytes) -> VerdictCache.Standing {
    let key = verdicts.key(of: word, in: text)
    return verdicts.standing(forKey: key) ?? askDictionary(about: text[word].string, key: key)
  }

  @inline(never)
  private func askDictionary(about word: String, key: UInt64) -> VerdictCache.Standing {
    let standing: VerdictCache.Standing =
      if !dictionary.covers(word) {
        .uncovered
      } else if word.utf8.count > Self.wordLengthLimit {
        .rejected
      } else if dictionary.accepts(word) {
        .accepted
      } else if dictionary.failure != nil {
        .uncovered
      } else {
        suspicion(of: word, usesVocabulary: true).isKnownTerm ? .term : .rejected
      }
    verdicts.remember(standing, forKey: key)
    return standing
  }

  func suspicion(of word: String, usesVocabulary: Bool) -> Suspicion {
    let key = word.withBytes { verdicts.key(of: 0..<$0.count, in: $0) } | (usesVocabulary ? 1 : 0)
    if let known = suspicions.withLock({ $0[key] }) { return known }
    let suspicion = corrector.suspicion(of: word, usesVocabulary: usesVocabulary)
    guard !suspicion.isKnownTerm else { return suspicion }
    suspicions.withLock {
      if $0.count >= Self.suspicionLimit { $0.removeAll(keepingCapacity: true) }
      $0[key] = suspicion
    }
    return suspicion
  }
}

/// The languages active in one place, the likeliest first.
struct LanguageSet: Sendable {
  /// A guess from a language other than the passage's must be five times as likely to come first.
  private static let otherLanguageWeight = 0.2

  var languages: [Language] = []
  /// Why some that were asked for are not here.
  var problems: [Problem] = []

  var codes: [String] { languages.map(\.dictionary.files.language) }
  var baseLanguage: String? { languages.first?.dictionary.files.baseLanguage }

  func includes(_ baseLanguage: String) -> Bool {
    languages.contains { $0.dictionary.files.baseLanguage == baseLanguage }
  }

  /// The best standing in any of them.
  func standing(of word: Bytes) -> VerdictCache.Standing {
    var best = VerdictCache.Standing.uncovered
    for language in languages {
      let standing = language.standing(of: word)
      if standing == .accepted { return standing }
      if standing != .uncovered && best != .term { best = standing }
    }
    return best
  }

  func accepts(_ word: String) -> Bool { word.withBytes(standing) == .accepted }

  /// Those written in the word's script.
  func covering(_ word: String) -> LanguageSet {
    guard languages.count > 1 else { return self }
    return LanguageSet(languages: languages.filter { $0.dictionary.covers(word) })
  }

  func merging(_ ask: (Corrector) -> [Guess]) -> [Guess] {
    languages.enumerated().flatMap { index, language in
      ask(language.corrector).map { guess in
        var guess = guess
        if index > 0 { guess.confidence *= Self.otherLanguageWeight }
        return guess
      }
    }
  }
}
