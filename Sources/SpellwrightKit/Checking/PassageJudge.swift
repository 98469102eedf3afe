import Correction
import Lexicon
import Syntax
import TextModel

/// Looks up the words of each passage, and keeps those that may be wrong as candidates.
struct PassageJudge: Sendable {
  var rules: Rules
  var waitsForLanguages = true
  /// It is slow, and changes nothing unless the document seems to be in another language.
  var looksForNativePassages = false
  private let library: LanguageLibrary
  private var defaultLanguages: LanguageSet?
  private var namedLanguages: [[String]: LanguageSet] = [:]
  /// Indices of words in the passage at hand.
  private var doubtful: [Int] = []

  init(_ rules: Rules, library: LanguageLibrary) {
    self.rules = rules
    self.library = library
  }

  /// The languages that `codes` name, or the document's if there are none. Nil while they load.
  mutating func languages(named codes: [String] = []) -> LanguageSet? {
    if let known = codes.isEmpty ? defaultLanguages : namedLanguages[codes] { return known }
    let loaded = library.languages(
      codes.isEmpty ? rules.languageCodes : codes.map(withUsersRegion),
      under: rules.configuration, waits: waitsForLanguages)
    if codes.isEmpty { defaultLanguages = loaded } else { namedLanguages[codes] = loaded }
    return loaded
  }

  /// `lang="en"` does not ask a British writer for American spelling.
  private func withUsersRegion(_ code: String) -> String {
    rules.languageCodes.first { $0.lowercased().prefix(while: \.isLetter) == code.lowercased() }
      ?? code
  }

  /// For a passage that was judged before, so that its languages are loaded.
  func loadedLanguages(named codes: [String] = []) -> LanguageSet {
    (codes.isEmpty ? defaultLanguages : namedLanguages[codes]) ?? LanguageSet()
  }

  /// Why dictionaries that had loaded no longer answer.
  var dictionaryFailures: [Problem] {
    ([loadedLanguages()] + namedLanguages.values).flatMap(\.languages)
      .compactMap { $0.dictionary.failure.map { Problem($0.description) } }
  }

  /// False if a language is still loading.
  mutating func add(
    _ reading: Reading, in text: Bytes, to contents: inout SegmentContents, at origin: Int
  ) -> Bool {
    let (firstNew, usual) = (contents.candidates.count, languages())
    for passage in reading.passages {
      guard let languages = passage.languages.isEmpty ? usual : languages(named: passage.languages)
      else { return false }
      if !passage.languages.isEmpty {
        for var problem in languages.problems {
          // A phrase marked as Latin should not fail a check of the English around it.
          problem.isError = passage.words.count >= PassageTally.shortestForeignPassage
          if !contents.directives.problems.contains(problem) {
            contents.directives.problems.append(problem)
          }
        }
      }
      guard let first = languages.languages.first else { continue }
      sift(passage, of: reading, in: text, by: first, hashes: &contents.wordHashes)
      if doubtful.isEmpty && rules.grammar == nil {
        contents.nativeWordCount += PassageTally(accepted: passage.words.count).nativeWordCount
      } else {
        judge(PassageView(passage, of: reading, text: text, languages: languages), into: &contents)
      }
    }
    for index in firstNew..<contents.candidates.count {
      contents.candidates[index].range = contents.candidates[index].range.shifted(by: -origin)
      contents.candidates[index].passage = contents.candidates[index].passage.shifted(by: -origin)
    }
    for var detection in reading.detections {
      detection.range = detection.range.shifted(by: -origin)
      contents.detections.append(detection)
    }
    reading.hashIdentifierParts(in: text, into: &contents.identifierParts)
    let directives = Directives(
      ignoredWords: reading.ignoredWords, flaggedWords: reading.flaggedWords,
      ignoredPatterns: reading.ignoredPatterns)
    if !directives.isEmpty { contents.directives.add(directives) }
    return true
  }

  /// The hot loop: counts each word, and leaves in `doubtful` those that need a closer look.
  private mutating func sift(
    _ passage: Passage, of reading: Reading, in text: Bytes, by language: Language,
    hashes: inout [UInt32]
  ) {
    doubtful.removeAll(keepingCapacity: true)
    reading.decodedBytes.withBytes { decoded in
      withUnsafeTemporaryAllocation(of: UInt32.self, capacity: passage.words.count) { found in
        for index in passage.words {
          let word = reading.words[index]
          let (source, range) = word.decoded.isEmpty ? (text, word.range) : (decoded, word.decoded)
          let hash = QuickHash.folded(in: source, at: range.lowerBound, count: range.count)
          found[index &- passage.words.lowerBound] = hash
          if !language.standing(of: range, in: source).isAccepted
            || rules.flaggedWords.mayContain(hash)
          {
            doubtful.append(index)
          }
        }
        if passage.kind != .identifier { hashes += found.prefix(passage.words.count) }
      }
    }
  }

  private func judge(_ view: consuming PassageView, into contents: inout SegmentContents) {
    var tally = PassageTally(accepted: view.passage.words.count - doubtful.count)
    var suspects: [Candidate] = []
    let isIdentifier = view.passage.kind == .identifier
    for index in doubtful {
      let languages = view.languages
      let (standing, hash) = view.reading.withSpelling(of: view.reading.words[index], in: view.text)
      {
        (languages.standing(of: $0), QuickHash.folded(in: $0, at: 0, count: $0.count))
      }
      if rules.flaggedWords.mayContain(hash), let flagged = flagged(wordAt: index, in: view) {
        suspects.append(flagged)
      } else if standing == .term && rules.usesVocabulary {
        tally.terms += 1
      } else if standing == .accepted {
        tally.accepted += 1
      } else if standing != .uncovered {
        if let rejected = rejected(wordAt: index, in: &view) {
          suspects.append(rejected)
        } else {
          tally.accepted += 1
        }
      }
    }
    tally.suspects = suspects.count
    if !suspects.isEmpty, rules.reportedCodes.contains(.language), !isIdentifier,
      let foreign = tally.foreignPassage(view, suspects: suspects, rules: rules)
    {
      contents.foreignWordCount += tally.total
      contents.candidates.append(foreign)
      return
    }
    let isNative = tally.isNative(view, looksClosely: looksForNativePassages)
    if isNative { contents.nativeWordCount += tally.nativeWordCount }
    for var candidate in suspects {
      candidate.isInNativePassage = isNative
      candidate.suspect?.evidence.passageWordCount = tally.total
      candidate.suspect?.evidence.passageAcceptedCount = tally.accepted
      contents.candidates.append(candidate)
    }
    if rules.grammar != nil && !isIdentifier { contents.candidates += grammarIssues(in: &view) }
  }

  private func flagged(wordAt index: Int, in view: PassageView) -> Candidate? {
    var candidate = view.candidate(wordAt: index)
    let compound = view.compound(around: index)
    if let compound, compound.indices.lowerBound == index,
      rules.flaggedWords.corrections(for: compound.spelling) != nil
    {
      candidate.suspect?.word = compound.spelling
      candidate.range = candidate.range.union(
        view.reading.words[compound.indices.upperBound - 1].range)
    }
    guard
      let corrections = candidate.suspect.flatMap({ rules.flaggedWords.corrections(for: $0.word) })
    else { return nil }
    candidate.suspect?.namedCorrections = corrections
    return candidate
  }

  /// Nil if the user's words, its dot or its compound make it right after all.
  private func rejected(wordAt index: Int, in view: inout PassageView) -> Candidate? {
    let word = view.reading.spelling(ofWordAt: index, in: view.text)
    let configuration = rules.configuration
    // A lone letter is a symbol or an initial.
    guard !word.unicodeScalars.dropFirst().isEmpty, !configuration.accepts(word) else { return nil }
    if view.reading.words[index].traits.contains(.precedesDot), view.languages.accepts(word + ".") {
      return nil
    }
    let compound = view.compound(around: index)?.spelling
    if let compound, configuration.accepts(compound) || view.languages.accepts(compound) {
      return nil
    }
    view.rankLanguages()
    var candidate = view.candidate(wordAt: index)
    candidate.suspect?.whole =
      view.passage.kind == .identifier ? view.text[view.passage.range].string : compound
    if word.utf8.count <= Language.wordLengthLimit {
      let language = candidate.suspect?.languages.languages.first
      candidate.suspect?.suspicion = language?.suspicion(
        of: word, usesVocabulary: rules.usesVocabulary)
    }
    return candidate
  }

  private func grammarIssues(in view: inout PassageView) -> [Candidate] {
    view.rankLanguages()
    guard let grammar = rules.grammar, view.languages.baseLanguage == "en" else { return [] }
    return grammar.issues(in: view.passage, of: view.reading, text: view.text).map { issue in
      let words = view.text[issue.range].string.split(whereSeparator: \.isWhitespace)
      let report = Report(
        .grammar, word: words.joined(separator: " "), message: issue.message,
        guesses: [Guess(word: issue.correction, confidence: 1)], kind: view.passage.kind,
        escaping: view.passage.escaping, rule: issue.rule)
      return Candidate(range: issue.range, passage: view.passage.range, report: report)
    }
  }
}
