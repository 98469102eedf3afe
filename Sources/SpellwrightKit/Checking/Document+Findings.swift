import Lexicon
import Platform
import TextModel

// From candidates to findings: the part of a check that looks at the whole file.
extension Document {
  /// Nil if the deadline passed first. The guesses made so far are kept.
  mutating func collectFindings(
    until deadline: ContinuousClock.Instant?, problems: inout [Problem]
  ) -> [Finding]? {
    let busy = (0..<(scan.firstUnread ?? scan.segments.count)).filter {
      scan.segments[$0].contents?.candidates.isEmpty == false
    }
    if !busy.isEmpty || rules.audience.makesEdits { scan.startCounting() }
    guard let counts = scan.counts else { return [] }
    let rules = rules
    let excused = busy.isEmpty ? RangeList() : excusedRanges(problems: &problems)
    let isNearEditsOnly =
      rules.audience == .editor && rules.configuration.settings[.checkScope] == "nearEdits"
    let isForeign = !busy.isEmpty && isInAnotherLanguage
    var found: [Finding] = []
    var (hasLanguageFinding, reportedNames) = (false, Set<[String]>())

    func code(for candidate: borrowing Candidate) -> FindingCode? {
      guard let suspect = candidate.suspect else { return candidate.report?.code }
      guard let code = Verdicts.code(for: suspect, counts: counts, rules: rules),
        rules.reportedCodes.contains(code), !isIgnored(suspect)
      else { return nil }
      let (accepted, total) = (
        suspect.evidence.passageAcceptedCount, suspect.evidence.passageWordCount
      )
      return isForeign && !PassageTally.isMostlyAccepted(accepted, of: total) ? nil : code
    }

    for index in busy {
      let origin = scan.segments[index].start
      // Taken out, so that changing a candidate copies nothing.
      var contents = scan.segments[index].contents.take() ?? SegmentContents()
      defer { scan.segments[index].contents = contents }
      for position in contents.candidates.indices {
        guard let code = code(for: contents.candidates[position]) else { continue }
        let range = contents.candidates[position].range.shifted(by: origin)
        let passage = contents.candidates[position].passage.shifted(by: origin)
        guard !excused.encloses(range), !marks.hides(range),
          !isNearEditsOnly || marks.isEdited(passage)
        else { continue }
        if code == .language {
          guard !(isForeign && hasLanguageFinding) else { continue }
          hasLanguageFinding = true
        } else if let suspect = contents.candidates[position].suspect, suspect.kind == .identifier {
          guard reportedNames.insert([suspect.whole ?? "", suspect.word]).inserted else { continue }
        }
        let searchCount = verdicts.searchCount
        let report = verdicts.report(
          code, for: &contents.candidates[position], counts: counts, rules: rules)
        if let report { found.append(Finding(range: range, report: report)) }
        if let deadline, verdicts.searchCount != searchCount,
          .now > deadline + grace(after: found.count)
        {
          return nil
        }
      }
      if rules.audience == .editor && found.count > Self.editorFindingLimit { break }
    }
    for range in marks.misspelled {
      guard let suspect = suspect(at: range)?.suspect else { continue }
      let guesses = Verdicts.ranked(suspect.guesses(under: rules), counts: counts)
      found.append(
        Finding(range: range, report: Report(.misspelling, about: suspect, guesses: guesses)))
    }
    return found.sorted { $0.range.lowerBound < $1.range.lowerBound }
  }

  /// Each attempt passes the earlier findings again, so it gets time in proportion, to stay linear.
  private func grace(after findingCount: Int) -> Duration { .nanoseconds(500 * findingCount) }

  /// Whether one `language` finding stands for the whole document.
  package var isInAnotherLanguage: Bool {
    var (foreign, native) = (0, 0)
    for index in scan.segments.indices {
      foreign += scan.segments[index].contents?.foreignWordCount ?? 0
      native += scan.segments[index].contents?.nativeWordCount ?? 0
    }
    return foreign > 4 * native
  }

  private func isIgnored(_ suspect: Suspect) -> Bool {
    func isListed(_ word: String) -> Bool {
      ignoredWords.accepts(word) || fileDirectives.ignoredWords.accepts(word)
    }
    return isListed(suspect.word) || suspect.whole.map(isListed) == true
  }

  /// The matches of `ignorePatterns`. They may span any length, so all of the text is searched.
  private mutating func excusedRanges(problems: inout [Problem]) -> RangeList {
    let patterns = rules.configuration.ignoredPatterns + fileDirectives.patterns
    guard !patterns.isEmpty else { return RangeList() }
    var ranges: [Range<Int>] = []
    // Each pattern has its own time, so that a slow one takes nothing from the rest; up to a point.
    let limit = Pattern.timeLimit(forByteCount: text.bytes.count)
    let end = Pattern.timeUsed + limit * 3
    for pattern in patterns {
      do {
        if fileDirectives.slowPatterns[pattern.source] == nil {
          ranges += try pattern.matches(in: text.bytes, before: min(end, Pattern.timeUsed + limit))
        }
      } catch {
        fileDirectives.slowPatterns[pattern.source] = Problem("\(name): \(error)")
      }
      if let problem = fileDirectives.slowPatterns[pattern.source] { problems.append(problem) }
    }
    return RangeList(ranges)
  }
}
