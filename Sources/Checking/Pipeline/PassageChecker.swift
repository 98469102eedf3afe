import Classification
import Configuration
import Grammar
import Lexicon
import Suggestions
import Syntax
import TextModel

/// Looks up the words of each passage, and keeps those that may be wrong as pending findings.
struct PassageChecker: Sendable {
  /// All that it needs to know of the rest of the file.
  struct FileFacts: Equatable, Sendable {
    /// By directives.
    var flaggedWords: [String] = []
    /// Native passages are then looked for closely, which is slow and otherwise changes nothing.
    var hasSeemedForeign = false
    /// American spellings are then looked for too, which is slow and otherwise changes nothing.
    var hasSeemedBritish = false
  }

  private(set) var resolved: ResolvedSettings
  let source: any LanguageSource
  var waitsForLanguages = true
  var fileFacts = FileFacts() {
    didSet {
      resolved.flaggedWords = FlaggedWords(joining: [
        resolved.configuration.flaggedWords, FlaggedWords(fileFacts.flaggedWords),
      ])
    }
  }
  private(set) var languages = DocumentLanguages()
  /// Words of the passage at hand, with what its first language said.
  private var doubtful: [(index: Int, hash: WordHash, result: LookupResult)] = []

  init(_ resolved: ResolvedSettings, source: any LanguageSource) {
    (self.resolved, self.source) = (resolved, source)
  }

  /// The languages that `codes` name, or the document's if there are none. Nil while they load.
  mutating func loadLanguages(named codes: [String] = []) -> LanguageSet? {
    if let known = languages[codes] { return known }
    languages[codes] = source.languages(
      codes.isEmpty ? resolved.languageCodes : codes.map(withUsersRegion),
      under: resolved.configuration, waits: waitsForLanguages)
    return languages[codes]
  }

  /// `lang="en"` does not ask a British writer for American spelling.
  private func withUsersRegion(_ code: String) -> String {
    resolved.languageCodes.first { $0.lowercased().prefix(while: \.isLetter) == code.lowercased() }
      ?? code
  }

  /// False if a language is still loading.
  mutating func add(
    _ chunk: ProseChunk, in text: Bytes, to contents: inout SegmentContents, at origin: Int
  ) -> Bool {
    let firstNew = contents.pending.count
    guard let usual = loadLanguages() else { return false }
    // Fetched once: all threads count their references to a language on one cache line.
    let usualSpeller = usual.languages.first?.speller
    for passage in chunk.passages {
      guard !passage.languages.isEmpty else {
        add(passage, of: chunk, text: text, in: usual, first: usualSpeller, to: &contents)
        continue
      }
      guard let named = loadLanguages(named: passage.languages) else { return false }
      for var problem in named.problems {
        // A phrase marked as Latin should not fail a check of the English around it.
        problem.isError = passage.words.count >= Thresholds.Foreign.shortestForeign
        if !contents.directives.problems.contains(problem) {
          contents.directives.problems.append(problem)
        }
      }
      add(
        passage, of: chunk, text: text, in: named, first: named.languages.first?.speller,
        to: &contents)
    }
    for index in firstNew..<contents.pending.count {
      contents.pending[index].range = contents.pending[index].range.shifted(by: -origin)
      contents.pending[index].passage = contents.pending[index].passage.shifted(by: -origin)
    }
    for var detection in chunk.detections {
      detection.range = detection.range.shifted(by: -origin)
      contents.detections.append(detection)
    }
    chunk.hashIdentifierParts(in: text, into: &contents.identifierParts)
    let directives = WrittenDirectives(
      ignoredWords: chunk.ignoredWords, flaggedWords: chunk.flaggedWords,
      ignoredPatterns: chunk.ignoredPatterns)
    if !directives.isEmpty { contents.directives.add(directives) }
    return true
  }

  private mutating func add(
    _ passage: Passage, of chunk: ProseChunk, text: Bytes, in languages: LanguageSet,
    first speller: Speller?, to contents: inout SegmentContents
  ) {
    guard let speller else { return }
    lookUpWords(of: passage, in: chunk, text: text, by: speller, hashes: &contents.wordHashes)
    if doubtful.isEmpty && resolved.grammar == nil && !fileFacts.hasSeemedBritish {
      contents.nativeWordCount += PassageTally(accepted: passage.words.count).nativeWordCount
    } else {
      examine(PassageView(passage, of: chunk, text: text, languages: languages), into: &contents)
    }
  }

  /// The hot loop: counts each word, and leaves in `doubtful` those that need a closer look.
  private mutating func lookUpWords(
    of passage: Passage, in chunk: ProseChunk, text: Bytes, by speller: Speller,
    hashes: inout [WordHash]
  ) {
    let hasFlaggedWords = !resolved.flaggedWords.isEmpty
    doubtful.removeAll(keepingCapacity: true)
    chunk.decodedBytes.withBytes { decoded in
      withUnsafeTemporaryAllocation(of: WordHash.self, capacity: passage.words.count) { found in
        for index in passage.words {
          let word = chunk.words[index]
          let (source, range) = word.decoded.isEmpty ? (text, word.range) : (decoded, word.decoded)
          let hash = WordHash(in: source, at: range.lowerBound, count: range.count)
          found[index &- passage.words.lowerBound] = hash
          let result = speller.lookUp(range, in: source)
          if !result.isAccepted || hasFlaggedWords && resolved.flaggedWords.mayContain(hash) {
            doubtful.append((index, hash, result))
          }
        }
        if passage.kind != .identifier { hashes += found.prefix(passage.words.count) }
      }
    }
  }

  private func examine(_ view: consuming PassageView, into contents: inout SegmentContents) {
    var tally = PassageTally(accepted: view.passage.words.count - doubtful.count)
    var pending: [PendingFinding] = []
    let isIdentifier = view.passage.kind == .identifier
    let (hasOneLanguage, national) = (view.languages.languages.count == 1, view.languages.national)
    var nationalWords: [Int] = []
    for (index, hash, first) in doubtful {
      let isNational = view.chunk.withSpelling(of: view.chunk.words[index], in: view.text) {
        national?[$0] != nil
      }
      if isNational { nationalWords.append(index) }
      let result =
        hasOneLanguage
        ? (isNational ? .accepted : first)
        : view.chunk.withSpelling(of: view.chunk.words[index], in: view.text, view.languages.lookUp)
      if resolved.flaggedWords.mayContain(hash), let flagged = flagged(wordAt: index, in: view) {
        pending.append(flagged)
      } else if result == .term && resolved.usesVocabulary {
        tally.terms += 1
      } else if result == .accepted {
        tally.accepted += 1
      } else if result != .uncovered {
        if let rejected = rejected(wordAt: index, in: &view) {
          pending.append(rejected)
        } else {
          tally.accepted += 1
        }
      }
    }
    tally.rejected = pending.count
    if !pending.isEmpty, resolved.reportedCodes.contains(.language), !isIdentifier,
      let foreign = tally.foreignPassage(view, pending: pending, resolved: resolved)
    {
      contents.foreignWordCount += tally.total
      contents.pending.append(foreign)
      return
    }
    let isNative = tally.isNative(view, looksClosely: fileFacts.hasSeemedForeign)
    if isNative { contents.nativeWordCount += tally.nativeWordCount }
    for var finding in pending {
      finding.isInNativePassage = isNative
      finding.occurrence?.context.passageWordCount = tally.total
      finding.occurrence?.context.passageAcceptedCount = tally.accepted
      if !isIdentifier, let family = finding.occurrence?.familyHash {
        contents.wordHashes.append(family)
      }
      contents.pending.append(finding)
    }
    // American words are not doubtful, so finding them takes a look at every word.
    for index in fileFacts.hasSeemedBritish ? Array(view.passage.words) : nationalWords {
      guard var finding = nationalSpelling(wordAt: index, in: view),
        let variety = finding.occurrence?.nationalSpelling?.variety
      else { continue }
      finding.isInNativePassage = isNative
      contents.wordHashes.append(NationalStyle.tally(for: variety))
      contents.pending.append(finding)
      if variety == .british { contents.britishWordCount += 1 }
    }
    if resolved.grammar != nil && !isIdentifier { contents.pending += grammarIssues(in: &view) }
  }

  /// Nil unless the word shows the writer's own national spelling. Names, quoted words and strings
  /// keep the spelling that others gave them.
  private func nationalSpelling(wordAt index: Int, in view: PassageView) -> PendingFinding? {
    let word = view.chunk.words[index]
    guard view.passage.kind == .prose || view.passage.kind == .comment,
      let entry = view.chunk.withSpelling(
        of: word, in: view.text, { view.languages.national?[$0] }),
      entry.variety != .shared, !word.traits.contains(.isQuoted)
    else { return nil }
    var finding = view.pendingFinding(wordAt: index)
    guard let occurrence = finding.occurrence,
      !occurrence.neighbors.capitalsSuggestAName(occurrence.word),
      !resolved.configuration.accepts(occurrence.word),
      resolved.flaggedWords.corrections(for: occurrence.word) == nil,
      // It may be a plain word of another active language, as `centre` is of French.
      !view.languages.languages.contains(where: {
        $0.pack.national == nil && $0.speller.lookUp(occurrence.word).isAccepted
      })
    else { return nil }
    finding.occurrence?.nationalSpelling = entry
    return finding
  }

  private func flagged(wordAt index: Int, in view: PassageView) -> PendingFinding? {
    var finding = view.pendingFinding(wordAt: index)
    let compound = view.compound(around: index)
    if let compound, compound.indices.lowerBound == index,
      resolved.flaggedWords.corrections(for: compound.spelling) != nil
    {
      finding.occurrence?.word = compound.spelling
      finding.range = finding.range.union(
        view.chunk.words[compound.indices.upperBound - 1].range)
    }
    guard
      let corrections = finding.occurrence.flatMap({
        resolved.flaggedWords.corrections(for: $0.word)
      })
    else { return nil }
    finding.occurrence?.namedCorrections = corrections
    return finding
  }

  /// Nil if the user's words, its dot, its hyphen or its compound make it right after all.
  private func rejected(wordAt index: Int, in view: inout PassageView) -> PendingFinding? {
    let word = view.chunk.spelling(ofWordAt: index, in: view.text)
    let configuration = resolved.configuration
    // A lone letter is a symbol or an initial.
    guard !word.unicodeScalars.dropFirst().isEmpty, !configuration.accepts(word) else { return nil }
    let compound = view.compound(around: index)?.spelling
    guard !view.isRightAsAWhole(word, at: index, compound: compound, under: configuration) else {
      return nil
    }
    view.rankLanguages()
    var finding = view.pendingFinding(wordAt: index)
    finding.occurrence?.whole =
      view.passage.kind == .identifier ? view.text[view.passage.range].string : compound
    finding.occurrence?.markRejected()
    return finding
  }

  private func grammarIssues(in view: inout PassageView) -> [PendingFinding] {
    view.rankLanguages()
    guard let grammar = resolved.grammar, let pack = view.languages.languages.first?.pack,
      pack.language == GrammarChecker.language, let bigrams = pack.bigrams
    else { return [] }
    return grammar.issues(in: view.passage, of: view.chunk, text: view.text, bigrams: bigrams).map {
      issue in
      let words = view.text[issue.range].string.split(whereSeparator: \.isWhitespace)
      let details = FindingDetails(
        .grammar, word: words.joined(separator: " "), message: issue.message,
        guesses: [Guess(word: issue.correction, confidence: 1)], kind: view.passage.kind,
        escaping: view.passage.escaping, rule: issue.rule)
      return PendingFinding(details, range: issue.range, passage: view.passage.range)
    }
  }
}
