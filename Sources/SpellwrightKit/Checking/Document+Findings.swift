import Lexicon
import Platform
import TextModel

/// A pass over the candidates. It is kept when time runs out, and dropped when anything changes.
struct FindingPass: Sendable {
  fileprivate var segment = 0
  fileprivate var position = 0
  fileprivate let segmentCount: Int
  fileprivate let excused: RangeList
  fileprivate let isForeign: Bool
  fileprivate let isNearEditsOnly: Bool
  fileprivate var found: [Finding] = []
  fileprivate var hasLanguageFinding = false
  fileprivate var reportedNames: Set<[String]> = []
}

// From candidates to findings: the part of a check that looks at the whole file.
extension Document {
  /// Nil if the deadline passed first; the next call goes on from there.
  mutating func collectFindings(until deadline: ContinuousClock.Instant?) -> [Finding]? {
    if scan.candidateCount > 0 || rules.audience.makesEdits { scan.startCounting() }
    guard let counts = scan.counts else { return [] }
    var pass = unfinishedPass.take() ?? startPass()
    let rules = rules
    let limit = rules.audience == .editor ? Self.editorFindingLimit : .max
    while pass.segment < pass.segmentCount, pass.found.count <= limit {
      guard advance(&pass, counts: counts, rules: rules, until: deadline) else {
        unfinishedPass = pass
        return nil
      }
      (pass.segment, pass.position) = (scan.segmentWithCandidates(from: pass.segment + 1), 0)
    }
    for range in marks.misspelled {
      guard let suspect = suspect(at: range)?.suspect, !isIgnored(suspect),
        rules.configuration.scopes(thatLearned: suspect.word).isEmpty
      else { continue }
      let guesses = Verdicts.ranked(suspect.guesses(under: rules), counts: counts)
      pass.found.append(
        Finding(range: range, report: Report(.misspelling, about: suspect, guesses: guesses)))
    }
    return pass.found.sorted { $0.range.lowerBound < $1.range.lowerBound }
  }

  private mutating func startPass() -> FindingPass {
    let hasCandidates = scan.candidateCount > 0
    return FindingPass(
      segmentCount: hasCandidates ? scan.firstUnread ?? scan.segments.count : 0,
      excused: hasCandidates ? excusedRanges() : RangeList(),
      isForeign: hasCandidates && isInAnotherLanguage,
      isNearEditsOnly: rules.audience == .editor
        && rules.configuration.settings[.checkScope] == "nearEdits")
  }

  /// Through the rest of one segment. False if time ran out.
  private mutating func advance(
    _ pass: inout FindingPass, counts: WordCounts, rules: Rules,
    until deadline: ContinuousClock.Instant?
  ) -> Bool {
    let origin = scan.segments[pass.segment].start
    // Taken out, so that changing a candidate copies nothing.
    var candidates = scan.segments[pass.segment].takeCandidates()
    defer { scan.segments[pass.segment].contents?.candidates = candidates }
    while pass.position < candidates.count {
      let index = pass.position
      pass.position += 1
      let hadReport = candidates[index].report != nil || candidates[index].code == nil
      let isNew = candidates[index].weigh(against: counts, rules: rules)
      if let code = candidates[index].code,
        isReported(candidates[index], as: code, at: origin, in: &pass),
        let report = verdicts.report(code, for: &candidates[index], counts: counts, rules: rules)
      {
        pass.found.append(
          Finding(range: candidates[index].range.shifted(by: origin), report: report))
      }
      // Only a new verdict or new guesses can have taken long.
      if isNew || !hadReport, let deadline, .now > deadline { return false }
    }
    return true
  }

  private func isReported(
    _ candidate: borrowing Candidate, as code: FindingCode, at origin: Int,
    in pass: inout FindingPass
  ) -> Bool {
    let range = candidate.range.shifted(by: origin)
    guard !pass.excused.encloses(range), !marks.hides(range),
      !pass.isNearEditsOnly || marks.isEdited(candidate.passage.shifted(by: origin))
    else { return false }
    guard let suspect = candidate.suspect else {
      defer { pass.hasLanguageFinding = pass.hasLanguageFinding || code == .language }
      return !(code == .language && pass.isForeign && pass.hasLanguageFinding)
    }
    guard !isIgnored(suspect), !pass.isForeign || candidate.isInNativePassage else { return false }
    return suspect.kind != .identifier
      || pass.reportedNames.insert([suspect.whole ?? "", suspect.word]).inserted
  }

  /// Whether one `language` finding stands for the whole document.
  package var isInAnotherLanguage: Bool { scan.foreignWordCount > 4 * scan.nativeWordCount }

  private func isIgnored(_ suspect: Suspect) -> Bool {
    func isListed(_ word: String) -> Bool {
      ignoredWords.accepts(word) || fileDirectives.ignoredWords.accepts(word)
    }
    return isListed(suspect.word) || suspect.whole.map(isListed) == true
  }

  /// The matches of `ignorePatterns`. They may span any length, so all of the text is searched.
  private mutating func excusedRanges() -> RangeList {
    let patterns = rules.configuration.ignoredPatterns + fileDirectives.patterns
    guard !patterns.isEmpty else { return RangeList() }
    var ranges: [Range<Int>] = []
    // Each pattern has its own time, so that a slow one takes nothing from the rest; up to a point.
    let limit = Pattern.timeLimit(forByteCount: text.bytes.count)
    let end = ProcessorTime.ofThread + limit * 3
    for pattern in patterns where !fileDirectives.slowPatterns.contains(pattern.source) {
      let deadline = min(end, ProcessorTime.ofThread + limit)
      if let matches = pattern.matches(in: text.bytes, before: deadline) {
        ranges += matches
      } else {
        fileDirectives.slowPatterns.insert(pattern.source)
      }
    }
    return RangeList(ranges)
  }
}

extension Segment {
  fileprivate mutating func takeCandidates() -> [Candidate] {
    defer { contents?.candidates = [] }
    return contents?.candidates ?? []
  }
}

extension Candidate {
  /// Brings `code` up to date. False if the file's facts about the word are as they were.
  fileprivate mutating func weigh(against counts: WordCounts, rules: Rules) -> Bool {
    let facts = suspect?.facts(in: counts) ?? WordCounts.Entry()
    guard facts != weighedAgainst else { return false }
    weighedAgainst = facts
    code = suspect.map { Verdicts.code(for: $0, counts: counts, rules: rules) } ?? report?.code
    if let found = code, !rules.reportedCodes.contains(found) { code = nil }
    return true
  }
}
