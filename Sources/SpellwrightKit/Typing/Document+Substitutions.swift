import Syntax
import TextModel

// The typing traits that rewrite text.
extension Document {
  /// The keys after which a substitution may be due.
  package static let substitutionTriggers = [
    " ", "\n", ",", ";", "!", "?", ")", "\"", "'", ".", ":",
  ]

  /// The findings, less any on the word that the last keystroke ended in.
  package var findingsApartFromWordBeingTyped: [Finding] {
    guard let cursor = typing.keystrokeEnd else { return findings }
    // After "doesn'" the word goes on.
    let end =
      typing.lastKey == "'" || typing.lastKey == "’" ? cursor - typing.lastKey.utf8.count : cursor
    return findings.filter {
      $0.range.lowerBound >= cursor || $0.range.upperBound < end || $0.code == .language
    }
  }

  /// The substitutions due in what was just typed, with any that the editor dropped before.
  ///
  /// `trigger` is where an editor says that a key was typed. It vouches for the word before it,
  /// even if that word arrived as one edit.
  package mutating func takeSubstitutions(trigger: Int?) -> [TextEdit] {
    if let trigger, trigger > 0 {
      let gap = text.bytes[..<trigger].suffix(80).reversed().prefix { $0 <= 0x20 }.count
      let start = text.token(around: trigger - gap..<trigger - gap).lowerBound
      typing.extendRun(to: start..<trigger)
    }
    guard let run = typing.run else { return [] }
    let edits = substitutions(in: run, traits: TypingTraits(rules), isTyping: true).map(\.edit)
      .filter {
        !typing.wasSubstituted(at: $0.range.lowerBound)
          && !typing.refusedWords.contains(text[$0.range])
      }
    for edit in edits { typing.offer(edit, replacing: text[edit.range]) }
    return edits
  }

  /// Ascending and disjoint. While `isTyping`, the text at the end of `region` is unfinished.
  func substitutions(in region: Range<Int>, traits: TypingTraits, isTyping: Bool) -> [Substitution]
  {
    guard !traits.isEmpty else { return [] }
    var found: [Substitution] = []
    var rewritable: [Range<Int>] = []
    forEachPassage(near: region) { view in
      if rewritable.last != view.reading.rewritableRanges.last {
        rewritable += view.reading.rewritableRanges
      }
      let part = region.clamped(to: text.token(around: view.passage.range))
      guard view.passage.kind == .prose, !part.isEmpty else { return }
      let finder = SubstitutionFinder(
        document: self, view: view, region: part, traits: traits,
        typingEnd: isTyping ? region.upperBound : nil)
      found += finder.replacements() + finder.wordChanges() + finder.punctuation()
    }
    let allowed = RangeList(rewritable)
    var end = 0
    // The sort is stable, so a replacement wins over what else starts at its place.
    return found.filter { allowed.encloses($0.edit.range) }
      .sorted { $0.edit.range.lowerBound < $1.edit.range.lowerBound }
      .filter { substitution in
        guard substitution.edit.range.lowerBound >= end else { return false }
        end = substitution.edit.range.upperBound
        return true
      }
  }
}

/// Finds each kind of substitution in one passage.
private struct SubstitutionFinder {
  let document: Document
  let view: PassageView
  let region: Range<Int>
  let traits: TypingTraits
  let typingEnd: Int?

  private var text: LinedText { document.text }

  /// Whether what follows `offset` shows a word there to be finished. A dot or a colon alone does
  /// not: "exmaple." may go on as an address, so it waits for the space.
  private func isFinished(_ offset: Int) -> Bool {
    let rest = text[offset..<min(offset + 24, typingEnd ?? .max).atLeast(offset)]
    let tail = rest.drop { ".:\"'”’»“*_]…".contains($0) }
    return tail.first.map { $0.isWhitespace || ",;!?)—–".contains($0) } ?? (typingEnd == nil)
  }

  func replacements() -> [Substitution] {
    guard !traits.replacements.isEmpty else { return [] }
    var found: [Substitution] = []
    var offset = region.lowerBound
    while offset < region.upperBound {
      let token = text.token(around: offset..<offset)
      offset = token.upperBound + 1
      let typed = text[
        token.lowerBound..<min(token.upperBound, typingEnd ?? .max).atLeast(token.lowerBound)]
      // The shortcut may hold punctuation itself, as "(c)" does, so the longest reading goes first.
      let openers = typed.prefix { "(\"'“‘„«[*_".contains($0) }.count
      let closers = typed.reversed().prefix(while: \.isPunctuation).count
      search: for lead in 0...openers {
        for trail in 0...closers {
          let shortcut = String(typed.dropFirst(lead).dropLast(trail))
          let start = token.lowerBound + typed.prefix(lead).utf8.count
          let range = start..<start + shortcut.utf8.count
          guard !shortcut.isEmpty, isFinished(range.upperBound),
            var expansion = traits.replacements[shortcut]
              ?? traits.replacements[shortcut.lowercased()]?.matchingCase(of: shortcut)
          else { continue }
          let word = view.passage.words.first { view.reading.words[$0].range.lowerBound == start }
          if let word, !expansion.contains("@"), !expansion.contains("/") {
            expansion = capitalized(expansion, wordAt: word)
          }
          found.append(Substitution(kind: .replacement, edit: TextEdit(range, expansion)))
          break search
        }
      }
    }
    return found
  }

  /// Corrections and capitals, as one edit for each word.
  func wordChanges() -> [Substitution] {
    view.passage.words.compactMap { index in
      let range = view.reading.words[index].range
      guard range.overlaps(region) else { return nil }
      let compound = view.compound(around: index)?.indices
      let end = compound.map { view.reading.words[$0.upperBound - 1].range } ?? range
      guard isFinished(end.upperBound) else { return nil }
      let correction = traits.corrects ? correction(at: range) : nil
      let original = text[range]
      let isRefused = document.typing.refusedWords.contains(original)
      let changed = capitalized((isRefused ? nil : correction) ?? original, wordAt: index)
      guard changed != original else { return nil }
      return Substitution(
        kind: correction == nil ? .capitalization : .correction, edit: TextEdit(range, changed))
    }
  }

  private func correction(at range: Range<Int>) -> String? {
    let findings = document.findings
    let next = findings.dropFirst(
      findings.partitionPoint { $0.range.lowerBound >= range.lowerBound })
    guard
      let finding = next.prefix(2).first(where: { $0.range == range && $0.code == .misspelling }),
      let correction = document.sureCorrection(for: finding), !correction.contains(" ")
    else { return nil }
    return document.fix(for: finding, with: correction)?.edit.text
  }

  private func capitalized(_ source: String, wordAt index: Int) -> String {
    let word = view.reading.words[index]
    // Markup inside a word, such as an entity, has a case of its own.
    guard !source.contains("&"), !source.contains("\\") else { return source }
    let isLowercase = !source.prefix { $0 != " " }.contains(where: \.isUppercase)
    switch traits.capitalization {
    case .none: return source
    case .allCharacters: return source.uppercased()
    case .words:
      return isLowercase && !word.traits.contains(.followsHyphen) ? source.capitalizedFirst : source
    case .sentences:
      let isPronoun =
        view.languages.baseLanguage == "en" && ["i", "i'", "i’"].contains(source.prefix(2))
        && text.character(before: word.range.lowerBound)?.isWhitespace != false
        && text.character(at: word.range.upperBound).map { $0 != "." && $0 != ")" } != false
      return isLowercase && (isPronoun || opensSentence(wordAt: index))
        ? source.capitalizedFirst : source
    }
  }

  private func opensSentence(wordAt index: Int) -> Bool {
    let word = view.reading.words[index]
    guard word.traits.contains(.startsSentence) else { return false }
    let start = max(view.passage.range.lowerBound, word.range.lowerBound - 60)
    let before = text[min(start, word.range.lowerBound)..<word.range.lowerBound]
    return SentenceBoundary.follows(before) {
      view.languages.accepts($0 + ".") && !view.languages.accepts($0)
    }
  }

  func punctuation() -> [Substitution] {
    let smart = SmartPunctuation(text: text)
    let language = view.languages.codes.first ?? ""
    return region.compactMap { offset in
      if traits.curlsQuotes,
        let edit = smart.quote(
          at: offset, language: language, passageStart: min(offset, view.passage.range.lowerBound))
      {
        return Substitution(kind: .quote, edit: edit)
      }
      guard traits.joinsDashes,
        let edit = smart.dash(at: offset, language: language, isFinished: isFinished),
        edit.range.upperBound < typingEnd ?? .max
      else { return nil }
      return Substitution(kind: .dash, edit: edit)
    }
  }
}

extension Int {
  fileprivate func atLeast(_ floor: Int) -> Int { Swift.max(self, floor) }
}
