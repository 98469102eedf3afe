import TextModel

/// What lets an index answer in Hunspell's place, so that most runs never load it.
///
/// Only an index that lists every form has one, and only if its affix file uses nothing that the
/// expansion does not follow. Even then, each rare feature of a word sends it to Hunspell.
struct IndexAuthority: BitwiseCopyable, Sendable {
  /// What the expansion saw of the dictionary's forms.
  struct Survey {
    /// Whether the list has each word as Hunspell has it, numbers apart.
    var isFaithful = true
    var hasHyphenatedForms = false
    var hasFormsTooLongToList = false
  }

  /// Letters from U+0800 on share the bits of those before.
  private struct LetterBits: BitwiseCopyable {
    static let count: Letter = 0x800

    private var words = SIMD32<UInt64>.zero

    mutating func insert(_ letter: Letter) {
      words[Int(letter % Self.count / 64)] |= 1 << (letter % 64)
    }

    func mayContain(_ letter: Letter) -> Bool {
      words[Int(letter % Self.count / 64)] & 1 << (letter % 64) != 0
    }
  }

  private typealias Letters = Slice<UnsafeMutableBufferPointer<Letter>>

  static let none = IndexAuthority()
  private static let knownScripts: [Script] = [.latin, .cyrillic]
  /// ASCII, then the letters of Latin and Cyrillic. Greek has two small sigmas for one capital.
  private static let alphabets: [ClosedRange<Letter>] = [0x21...0x7E, 0xC0...0x17F, 0x400...0x4FF]

  // No field leaves a gap, so equal values have equal bytes in the cache.
  /// Those whose case Hunspell maps as we do.
  private var plainLetters = LetterBits()
  private var convertedLetters = LetterBits()
  /// A word that has one may be right although it is not listed.
  private var joiningLetters = LetterBits()
  private var scriptBits: UInt64 = 0
  /// Whether Hunspell checks the parts of a hyphenated word, and no form has a hyphen of its own.
  private var breaksAtHyphens: UInt32 = 0
  private var listsLongForms: UInt32 = 0

  private init() {}

  init(_ source: DictionarySource, affixes: AffixFile, survey: Survey) {
    let scripts = source.scripts
    guard survey.isFaithful, affixes.isFullyUnderstood, scripts.isSubset(of: Self.knownScripts)
    else { return }
    for (bit, script) in Self.knownScripts.enumerated() where scripts.contains(script) {
      scriptBits |= 1 << bit
    }
    for letter in affixes.convertedLetters { convertedLetters.insert(letter) }
    for letter in affixes.breakLetters + [.hyphen] { joiningLetters.insert(letter) }
    if !affixes.elisions.isEmpty { joiningLetters.insert(.apostrophe) }
    breaksAtHyphens = affixes.hasOwnBreaks || survey.hasHyphenatedForms ? 0 : 1
    listsLongForms = survey.hasFormsTooLongToList ? 0 : 1
    for letter in Self.alphabets.joined() {
      let cases = [letter, letter.lowercased, letter.uppercased]
      guard letter != .dottedCapitalI, letter != .sharpS,
        cases[1].uppercased == cases[2], cases[2].lowercased == cases[1],
        source.transcoder.withEncoded(String(decoding: cases, as: UTF16.self), { _ in }) != nil
      else { continue }
      plainLetters.insert(letter)
    }
  }

  /// Whether the form is in letters for which no index answers.
  static func passesOver(_ form: [Letter]) -> Bool {
    form.contains { letter in !alphabets.contains { $0.contains(letter) } }
  }

  /// Nil for `none`.
  var scripts: Set<Script>? {
    guard scriptBits != 0 else { return nil }
    return Set(Self.knownScripts.enumerated().filter { scriptBits >> $0.0 & 1 == 1 }.map(\.1))
  }

  /// Whether Hunspell accepts the word; nil if only Hunspell can say.
  func verdict(on word: String, in index: WordIndex) -> Bool? {
    guard scriptBits != 0, word.plainSpelling.utf8.elementsEqual(word.utf8) else { return nil }
    return withUnsafeTemporaryAllocation(of: Letter.self, capacity: word.utf8.count) { buffer in
      var count = 0
      for letter in word.utf16 {
        // `HunspellDictionary.accepts` tries a word without its non-joiners too.
        guard letter > .space, letter != 0x200C, !convertedLetters.mayContain(letter) else {
          return nil
        }
        buffer[count] = letter
        count += 1
      }
      let (letters, graph) = (buffer[..<count], index.graph)
      let whole = verdict(onWhole: letters, in: graph)
      guard whole != true, letters.contains(where: joiningLetters.mayContain) else { return whole }
      if whole == false, isElided(letters, in: graph) { return true }
      return hasWrongPart(letters, in: graph) ? false : nil
    }
  }

  /// Hunspell changes the case of the whole before it tries the parts, so right ones prove nothing.
  private func hasWrongPart(_ letters: Letters, in graph: WordIndex.Graph) -> Bool {
    breaksAtHyphens != 0
      && letters.split(separator: .hyphen).contains {
        !$0.contains(where: joiningLetters.mayContain) && verdict(onWhole: $0, in: graph) == false
      }
  }

  /// Whether it is a word in lower case, after an elision that the word takes.
  private func isElided(_ letters: Letters, in graph: WordIndex.Graph) -> Bool {
    guard let apostrophe = letters.firstIndex(of: .apostrophe), letters.allSatisfy(isPlain),
      letters.dropFirst().allSatisfy({ $0 == $0.lowercased }),
      let elision = graph.ending(of: letters[...apostrophe].map(\.lowercased), roles: .elision)
    else { return false }
    let wanted = elision.roles.intersection(.anyElision)
    return graph.ending(of: letters[(apostrophe + 1)...], roles: wanted)
      .map { $0.capitals == 0 && $0.roles.isDisjoint(with: [.elision, .keepsCase, .disputed]) }
      == true
  }

  private func isPlain(_ letter: Letter) -> Bool {
    letter < LetterBits.count && plainLetters.mayContain(letter)
  }

  /// Hunspell takes off final dots, and then tries one again.
  private func verdict(onWhole letters: Letters, in graph: WordIndex.Graph) -> Bool? {
    // Numbers pass, and English makes its ordinals by compounding.
    guard let first = letters.first, !first.isDigit,
      letters.count < FormList.longestForm || listsLongForms != 0,
      let last = letters.lastIndex(where: { $0 != Letter(ascii: ".") })
    else { return nil }
    let bare = verdict(onForm: letters[...last], in: graph)
    guard bare == false, last + 1 < letters.endIndex else { return bare }
    return verdict(onForm: letters[...(last + 1)], in: graph)
  }

  private func verdict(onForm letters: Letters, in graph: WordIndex.Graph) -> Bool? {
    var (capitals, hasSmallLetter): (UInt32, Bool) = (0, false)
    for (place, letter) in letters.enumerated() {
      if letter != letter.lowercased || letter == .dottedCapitalI { capitals |= 1 << place }
      hasSmallLetter = hasSmallLetter || letter != letter.uppercased
    }
    let isShouted = capitals > 1 && !hasSmallLetter
    // `Edge.capitals` has a bit for each letter.
    let isPlain = letters.count <= UInt32.bitWidth && letters.allSatisfy(isPlain)
    guard isPlain || !isShouted else { return nil }
    var (isListedInSmallerLetters, isInDoubt, isListedOtherwise) = (false, false, false)
    // A key path that a lazy sequence stores would be interpreted at each letter.
    var place = graph.node(after: letters.lazy.map { $0.lowercased }) ?? graph.edges.count
    while case let ending = graph[place], ending.isEnding, !ending.roles.isEmpty {
      guard isPlain, !ending.roles.contains(.disputed) else { return nil }
      let isWord = !ending.roles.isDisjoint(with: [.word, .withheld])
      if ending.capitals == capitals, isWord { return true }
      // Hunspell tries these forms of it, and no others.
      if ending.capitals == capitals || ending.capitals <= 1 && (capitals == 1 || isShouted) {
        isInDoubt = isInDoubt || !ending.roles.isDisjoint(with: [.forbidden, .keepsCase])
        isListedInSmallerLetters = isListedInSmallerLetters || isWord
      }
      isListedOtherwise = isListedOtherwise || ending.roles != .term
      if ending.isLast { break }
      place += 1
    }
    if isInDoubt { return nil }
    return isListedInSmallerLetters || !(isShouted && isListedOtherwise)
      ? isListedInSmallerLetters : nil
  }
}

extension Letter {
  var isDigit: Bool { self &- Letter(ascii: "0") < 10 }
}
