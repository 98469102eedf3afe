import Correction
import Platform
import Syntax
import TextModel

/// One occurrence of a word, with all that its own passage says about it.
struct Suspect: Sendable {
  var word: String
  var foldedHash: UInt32
  /// That of the word without an ending such as `'s`, if it has one.
  private var stemHash: UInt32?
  var languages: LanguageSet
  var neighbors = Neighbors()
  var kind = Passage.Kind.prose
  var escaping = Escaping.none
  /// Without the facts of the whole file, which change while the passage does not.
  var evidence = Suspicion.Evidence()
  /// Nil for a word that is flagged, too long, or only asked about.
  var suspicion: Suspicion?
  /// Not nil if the word is flagged.
  var namedCorrections: [String]?
  /// The hyphenated compound or the identifier that it is part of.
  var whole: String?

  init(_ word: String, languages: LanguageSet) {
    self.word = word
    foldedHash = QuickHash.folded(word)
    stemHash = Corrector.stem(of: word).map(QuickHash.folded)
    self.languages = languages.covering(word)
  }

  /// How often the file uses it. What the file says for a name holds for its possessive.
  func facts(in counts: WordCounts) -> WordCounts.Entry {
    var facts = counts[foldedHash]
    if let stem = stemHash.map({ counts[$0] }) {
      facts.asWord += stem.asWord
      facts.asIdentifier += stem.asIdentifier
    }
    return facts
  }

  init(
    wordAt index: Int, in passage: Passage, of reading: Reading, text: Bytes, languages: LanguageSet
  ) {
    self.init(reading.spelling(ofWordAt: index, in: text), languages: languages)
    let traits = reading.words[index].traits
    let nextTraits = index + 1 < passage.words.upperBound ? reading.words[index + 1].traits : []
    let followsWord = traits.contains(.followsWord) && index > passage.words.lowerBound
    neighbors = Neighbors(
      previous: followsWord ? reading.spelling(ofWordAt: index - 1, in: text) : nil,
      next: nextTraits.contains(.followsWord)
        ? reading.spelling(ofWordAt: index + 1, in: text) : nil,
      startsSentence: traits.contains(.startsSentence))
    kind = passage.kind
    escaping = passage.escaping
    evidence.startsSentence = neighbors.startsSentence
    evidence.isInString = kind == .string
    evidence.isInComment = kind == .comment
    evidence.isIdentifier = kind == .identifier
    evidence.isQuoted = traits.contains(.isQuoted)
    evidence.isHyphenated = traits.union(nextTraits).contains(.followsHyphen)
    evidence.followsWord = followsWord
    evidence.precedesWord = neighbors.next != nil
    evidence.mayBeName = neighbors.capitalsSuggestAName(word)
    evidence.company = company(at: reading.words[index].range.lowerBound, in: text)
    evidence.previousWord = neighbors.previous?.withBytes(FoldedHash.of) ?? 0
    evidence.nextWord = neighbors.next?.withBytes(FoldedHash.of) ?? 0
  }

  private func company(at start: Int, in text: Bytes) -> Suspicion.Company {
    func isCapitalized(_ word: String) -> Bool {
      word.first?.isUppercase == true && word.last?.isLowercase == true
    }
    guard isCapitalized(word) else { return .ordinary }
    let followsInitial =
      text[start - 2..<start].string == ". " && isupper(Int32(text[start - 3])) != 0
      && isalnum(Int32(text[start - 4])) == 0
    if followsInitial { return .name }
    return [neighbors.previous, neighbors.next].compactMap { neighbor in
      guard let neighbor, isCapitalized(neighbor), !languages.accepts(neighbor.lowercased())
      else { return nil }
      return languages.accepts(neighbor) ? .name : .unknownName
    }.max() ?? .ordinary
  }

  var hasSlowGuesses: Bool { languages.languages.contains(where: \.corrector.needsHunspellGuesses) }

  enum Effort {
    /// Near words only: enough for the message of a hint.
    case quick
    case usual
    /// With Hunspell's slow guesses, for the languages that need them.
    case thorough
  }

  func guesses(under rules: Rules, effort: Effort = .usual) -> [Guess] {
    if let namedCorrections, !namedCorrections.isEmpty {
      return namedCorrections.map { Guess(word: $0.matchingCase(of: word), confidence: 1) }
    }
    guard word.utf8.count <= Language.wordLengthLimit else { return [] }
    let extraWords = rules.configuration.extraWords
    return languages.merging { corrector in
      let ask =
        switch effort {
        case .quick: corrector.quickGuesses
        case .thorough where corrector.needsHunspellGuesses: corrector.thoroughGuesses
        case .usual, .thorough: corrector.guesses
        }
      return ask(word, neighbors, extraWords, rules.usesVocabulary)
    }.filter { $0.word != word && rules.flaggedWords.corrections(for: $0.word) == nil }
  }
}

extension Reading {
  func spelling(ofWordAt index: Int, in text: Bytes) -> String {
    withSpelling(of: words[index], in: text) { $0.string }
  }
}

extension String {
  var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// In capitals, or with a first capital, if `model` is.
  func matchingCase(of model: String) -> String {
    guard model.first?.isUppercase == true else { return self }
    return model.count > 1 && !model.contains(where: \.isLowercase)
      ? uppercased() : capitalizedFirst
  }
}
