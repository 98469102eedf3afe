import Classification
import Configuration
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
    var secondLanguage: LanguageCounts.SecondLanguage?
  }

  /// Whether the model of context runs, and where its findings go.
  enum WeighingMode { case deferred, withTheRest, apart }

  private(set) var resolved: ResolvedSettings
  let source: any LanguageSource
  var waitsForLanguages = true
  var weighing: WeighingMode
  var fileFacts = FileFacts() {
    didSet {
      resolved.flaggedWords = FlaggedWords(joining: [
        resolved.configuration.flaggedWords, FlaggedWords(fileFacts.flaggedWords),
      ])
    }
  }
  private(set) var languages = DocumentLanguages()
  /// Those of the passage at hand.
  private var doubtful: [DoubtfulWord] = []

  init(_ resolved: ResolvedSettings, source: any LanguageSource) {
    (self.resolved, self.source) = (resolved, source)
    weighing = resolved.options.defersWeighing ? .deferred : .withTheRest
  }

  /// The languages that `codes` name, or the document's if there are none. Nil while they load.
  mutating func loadLanguages(named codes: [String] = []) -> LanguageSet? {
    if let known = languages[codes] { return known }
    languages[codes] = source.languages(
      codes.isEmpty ? resolved.languageCodes : codes.map(withUsersRegion),
      under: resolved.configuration, waits: waitsForLanguages)
    return languages[codes]
  }

  /// Empty if it has no dictionary, and nil while one loads. No region is known, so all count.
  private mutating func loadDetected(_ code: String) -> LanguageSet? {
    guard resolved.settings.detectLanguages else { return LanguageSet() }
    if let known = languages.detected[code] { return known }
    languages.detected[code] = source.languages(
      LanguageCode(code).nationalStandards, under: resolved.configuration, waits: waitsForLanguages)
    return languages.detected[code]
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
    let firstNew = (pending: contents.pending.count, detected: contents.detectedPassages.count)
    guard let usual = loadLanguages() else { return false }
    // Fetched once: all threads count their references to a language on one cache line.
    let usualSpeller = usual.languages.first?.speller
    for passage in chunk.passages {
      guard !passage.languages.isEmpty else {
        guard add(passage, of: chunk, text: text, in: usual, first: usualSpeller, to: &contents)
        else { return false }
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
      let speller = named.languages.first?.speller
      guard add(passage, of: chunk, text: text, in: named, first: speller, to: &contents) else {
        return false
      }
    }
    for index in firstNew.detected..<contents.detectedPassages.count {
      contents.detectedPassages[index].start -= origin
    }
    for index in firstNew.pending..<contents.pending.count {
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
  ) -> Bool {
    guard let speller else { return true }
    contents.languageCounts.total += passage.words.count
    lookUpWords(of: passage, in: chunk, text: text, by: speller, hashes: &contents.wordHashes)
    let checksGrammar = resolved.grammar?.applies(to: passage) == true
    // Among several languages, grammar must first know which of them fits best.
    if doubtful.isEmpty, !fileFacts.hasSeemedBritish,
      !checksGrammar || languages.languages.count == 1
    {
      if checksGrammar {
        addGrammar(
          in: passage, of: chunk, text: text, language: languages.languages[0], rejected: [],
          to: &contents)
      }
      contents.languageCounts.checked += PassageTally(accepted: passage.words.count).nativeWordCount
      return true
    }
    let view = PassageView(passage, of: chunk, text: text, languages: languages)
    return add(Examination(of: doubtful, in: view, under: resolved), to: &contents)
  }

  /// Records the examination, or another in a language that fits the passage better.
  private mutating func add(_ first: Examination, to contents: inout SegmentContents) -> Bool {
    let (view, tally) = (first.view, first.tally)
    let isInDoubt =
      tally.rejected + tally.uncovered > 0 && view.passage.kind != .identifier
      && resolved.reportedCodes.contains(.language)
    switch isInDoubt
      ? PassageLanguage(of: view, tally: tally, pending: first.pending, resolved: resolved)
      : .active
    {
    case .filler:
      // People flag `lorem` to keep it out of what they publish.
      for var finding in first.pending where finding.occurrence?.namedCorrections != nil {
        finding.isInNativePassage = true
        contents.pending.append(finding)
      }
    case .active:
      if isInDoubt, let second = fileFacts.secondLanguage, !view.languages.includes(second.code) {
        guard let added = loadDetected(second.code) else { return false }
        if !added.languages.isEmpty {
          let joint = view.languages.adding(detected: added, asFirst: second.isCommonest)
          recordDetected(examine(view, in: joint), in: &contents)
          break
        }
      }
      let isNative = tally.isNative(view, looksClosely: fileFacts.hasSeemedForeign)
      record(first, isNative: isNative, in: &contents)
    case .other(let language):
      let count = view.passage.words.count
      if let language { contents.languageCounts.detected[language.code, default: 0] += count }
      // A lone string is test data more often than a message, and not worth loading a dictionary for.
      let own = view.passage.kind == .string ? nil : language?.code
      // The detector takes a short passage for a related language now and then.
      for code in [own, fileFacts.secondLanguage?.code].compactMap(\.self) {
        guard let added = loadDetected(code) else { return false }
        guard !added.languages.isEmpty else { continue }
        let second = examine(view, in: view.languages.adding(detected: added, asFirst: true))
        guard second.tally.fitsItsLanguages else { continue }
        recordDetected(second, in: &contents)
        return true
      }
      contents.languageCounts.unchecked += count
      let isLacking = own.flatMap { languages.detected[$0] }?.languages.isEmpty == true
      contents.pending.append(view.languageFinding(language, lacksDictionary: isLacking))
    }
    return true
  }

  /// `languages` include those of `view`, so a word that was not doubtful there is not here.
  private func examine(_ view: PassageView, in languages: LanguageSet) -> Examination {
    let other = PassageView(view.passage, of: view.chunk, text: view.text, languages: languages)
    return Examination(of: doubtful, in: other, under: resolved)
  }

  private func recordDetected(_ examination: Examination, in contents: inout SegmentContents) {
    let view = examination.view
    contents.detectedPassages.append((view.passage.range.lowerBound, view.languages))
    record(examination, isNative: true, in: &contents)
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

  private func record(
    _ examination: Examination, isNative: Bool, in contents: inout SegmentContents
  ) {
    var view = examination.view
    let (tally, isIdentifier) = (examination.tally, view.passage.kind == .identifier)
    if isNative { contents.languageCounts.checked += tally.nativeWordCount }
    for var finding in examination.pending {
      finding.isInNativePassage = isNative
      finding.occurrence?.context.passageWordCount = tally.total
      finding.occurrence?.context.passageAcceptedCount = tally.accepted
      if !isIdentifier, let family = finding.occurrence?.familyHash {
        contents.wordHashes.append(family)
      }
      contents.pending.append(finding)
    }
    // American words are not doubtful, so finding them takes a look at every word.
    for index in fileFacts.hasSeemedBritish ? Array(view.passage.words) : examination.nationalWords
    {
      guard var finding = view.nationalSpelling(wordAt: index, under: resolved),
        let variety = finding.occurrence?.nationalSpelling?.variety
      else { continue }
      finding.isInNativePassage = isNative
      contents.wordHashes.append(NationalStyle.tally(for: variety))
      contents.pending.append(finding)
      if variety == .british { contents.languageCounts.british += 1 }
    }
    guard resolved.grammar?.applies(to: view.passage) == true else { return }
    view.rankLanguages()
    guard let language = view.languages.languages.first else { return }
    addGrammar(
      in: view.passage, of: view.chunk, text: view.text, language: language,
      rejected: examination.pending.map(\.range), to: &contents)
  }

  private func addGrammar(
    in passage: Passage, of chunk: ProseChunk, text: Bytes, language: Language,
    rejected: [Range<Int>], to contents: inout SegmentContents
  ) {
    guard
      let (exact, learned) = resolved.grammar?.findings(
        in: passage, of: chunk, text: text, language: language, weighs: weighing != .deferred,
        rejected: rejected)
    else { return }
    // Spelling would hint at "monday" too. The passage's own findings are the last ones.
    let own = contents.pending.reversed().prefix { $0.passage == passage.range }.count
    if own > 0, !exact.isEmpty {
      let ranges = Set(exact.map(\.range))
      let kept = contents.pending.suffix(own).filter {
        !ranges.contains($0.range) || $0.occurrence?.namedCorrections != nil
      }
      contents.pending.replaceSubrange((contents.pending.count - own)..., with: kept)
    }
    contents.pending += exact.map(\.pending)
    if weighing == .apart {
      contents.learned += learned
    } else {
      contents.pending += learned.map(\.pending)
    }
  }
}
