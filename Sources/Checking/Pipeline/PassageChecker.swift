import Classification
import Configuration
import Grammar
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
  var loader: LanguageLoader
  var weighing: WeighingMode
  var fileFacts = FileFacts() {
    didSet { resolved = ResolvedSettings(resolved, flagging: fileFacts.flaggedWords) }
  }
  /// Those of the passage at hand.
  private var words = PassageWords()

  init(_ resolved: ResolvedSettings, source: any LanguageSource) {
    (self.resolved, loader) = (resolved, LanguageLoader(source, under: resolved))
    weighing = resolved.options.defersWeighing ? .deferred : .withTheRest
  }

  var languages: DocumentLanguages { loader.loaded }

  /// False if a language is still loading.
  mutating func add(
    _ chunk: ProseChunk, in text: Bytes, to contents: inout SegmentContents, at origin: Int
  ) -> Bool {
    let firstNew = (pending: contents.pending.count, detected: contents.detectedPassages.count)
    for code in chunk.translatedLanguages {
      guard let own = loader.translated(into: code) else { return false }
      if own.languages.isEmpty { contents.directives.missingLanguages.insert(code) }
    }
    guard chunk.withView(in: text, { add(chunk.passages, of: $0, to: &contents) }) else {
      return false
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

  /// Takes the passages in runs that name the same languages.
  private mutating func add(
    _ passages: [Passage], of chunk: ChunkView, to contents: inout SegmentContents
  ) -> Bool {
    var rest = passages[...]
    while let codes = rest.first?.languages {
      let run = rest.prefix { $0.languages == codes }
      rest = rest[run.endIndex...]
      guard let languages = loader.named(codes) else { return false }
      for var problem in codes.isEmpty || run.allSatisfy(\.isTranslation) ? [] : languages.problems
      {
        // A phrase marked as Latin should not fail a check of the English around it.
        problem.isError = run.contains { $0.words.count >= Thresholds.Foreign.shortestForeign }
        if !contents.directives.problems.contains(problem) {
          contents.directives.problems.append(problem)
        }
      }
      guard add(run, of: chunk, in: languages, to: &contents) else { return false }
    }
    return true
  }

  private mutating func add(
    _ passages: ArraySlice<Passage>, of chunk: ChunkView, in languages: LanguageSet,
    to contents: inout SegmentContents
  ) -> Bool {
    guard let language = languages.languages.first else { return true }
    // Fetched once: all threads count their references to a language on one cache line.
    let (speller, checker) = (language.speller, language.sentenceModel?.checker)
    let (grammar, weighs) = (resolved.grammar, weighing != .deferred)
    let flagged = resolved.flaggedWords.isEmpty ? nil : resolved.flaggedWords
    for passage in passages {
      contents.languageCounts.total += passage.words.count
      words.lookUp(passage, of: chunk, by: speller, flagged: flagged, hashes: &contents.wordHashes)
      // Among several languages, grammar must first know which of them fits best.
      let mayFindGrammar =
        grammar?.applies(to: passage) == true
        && (languages.languages.count > 1
          || words.labels.withUnsafeBufferPointer { labels in
            checker.map {
              grammar?.mayFind(
                in: LabelledPassage(passage, of: chunk, labels: labels), by: $0, weighs: weighs)
                == true
            } == true
          })
      guard mayFindGrammar || !words.doubtful.isEmpty || fileFacts.hasSeemedBritish else {
        contents.languageCounts.checked +=
          PassageTally(accepted: passage.words.count).nativeWordCount
        continue
      }
      let view = PassageView(passage, of: chunk, languages: languages)
      let examination = Examination(of: words.doubtful, in: view, under: resolved)
      guard add(examination, mayFindGrammar: mayFindGrammar, to: &contents) else { return false }
    }
    return true
  }

  /// Records the examination, or another in a language that fits the passage better.
  private mutating func add(
    _ first: Examination, mayFindGrammar: Bool, to contents: inout SegmentContents
  ) -> Bool {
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
        guard let added = loader.detected(second.code) else { return false }
        if !added.languages.isEmpty {
          let joint = view.languages.adding(detected: added, asFirst: second.isCommonest)
          recordDetected(examine(view, in: joint), in: &contents)
          break
        }
      }
      let isNative = tally.isNative(view, looksClosely: fileFacts.hasSeemedForeign)
      record(first, isNative: isNative, in: &contents)
      if mayFindGrammar { addGrammar(after: first, to: &contents) }
    case .other(let language):
      let count = view.passage.words.count
      if let language { contents.languageCounts.detected[language.code, default: 0] += count }
      // A lone string is test data more often than a message, and not worth loading a dictionary for.
      let own = view.passage.kind == .string ? nil : language?.code
      // The detector takes a short passage for a related language now and then.
      for code in [own, fileFacts.secondLanguage?.code].compactMap(\.self) {
        guard let added = loader.detected(code) else { return false }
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
    let other = PassageView(view.passage, of: view.chunk, languages: languages)
    return Examination(of: words.doubtful, in: other, under: resolved)
  }

  private func recordDetected(_ examination: Examination, in contents: inout SegmentContents) {
    let view = examination.view
    contents.detectedPassages.append((view.passage.range.lowerBound, view.languages))
    record(examination, isNative: true, in: &contents)
    addGrammar(after: examination, to: &contents)
  }

  private func record(
    _ examination: Examination, isNative: Bool, in contents: inout SegmentContents
  ) {
    let view = examination.view
    let (tally, isIdentifier) = (examination.tally, view.passage.kind == .identifier)
    if isNative { contents.languageCounts.checked += tally.nativeWordCount }
    contents.languageCounts.terms += tally.terms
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
  }

  private func addGrammar(after examination: Examination, to contents: inout SegmentContents) {
    var view = examination.view
    let passage = view.passage
    guard let grammar = resolved.grammar, grammar.applies(to: passage) else { return }
    view.rankLanguages()
    guard let model = view.languages.languages.first?.sentenceModel else { return }
    let rejected = examination.pending.map(\.range)
    let (exact, learned) = model.checker.withLabels(for: passage, of: view.chunk) {
      grammar.findings(
        in: $0, escaping: passage.escaping, by: model, weighs: weighing != .deferred,
        rejected: rejected)
    }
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
