import TextModel

/// Tries each edit that the table of words lists, and keeps those that have a chance.
struct EditFinder {
  /// In log odds. Below this the judge accepts next to nothing, so it is not asked.
  private static let floor: Float = -4.5
  /// No word is left out so often that a gap with lower odds than this reaches `floor`.
  private static let leastPresence: Float = 1
  /// A word that the network lacks has about this log frequency.
  private static let rareWord: Float = -15.5

  let sentence: Sentence
  let reading: Reading
  let table: WordTable

  /// The best edit of the word, of the gap before it, and of a gap after it that has no next word.
  func edits(atWord index: Int) -> [Edit] {
    guard sentence.mayChange(near: index) else { return [] }
    var edits = [replacement(at: index), insertion(before: index)]
    if sentence.tokens.indices.contains(index + 1), sentence.tokens[index + 1].entry == nil {
      edits.append(insertion(before: index + 1))
    }
    return edits.compactMap { $0 }
  }

  private func best(of edits: [Edit]) -> Edit? {
    let ranked = edits.filter { edit in
      edit.logOdds > Self.floor
        && edit.replacement.suffix(1).allSatisfy {
          sentence.suitsSound(table.spelling(of: $0), before: edit.tokens.upperBound)
        }
    }.sorted { $0.logOdds > $1.logOdds }
    guard var best = ranked.first else { return nil }
    best.lead = best.logOdds - (ranked.count > 1 ? ranked[1].logOdds : Self.floor)
    return best
  }

  private func insertion(before index: Int) -> Edit? {
    guard sentence.mayInsert(before: index) else { return nil }
    let gap = reading.blank(for: index..<index)
    guard gap.presence > Self.leastPresence else { return nil }
    let best = best(
      of: table.omissions.map {
        Edit(
          kind: .missing, tokens: index..<index, replacement: [$0.number], logRate: $0.logRate,
          margin: gap.presence + reading.score(of: $0.number, in: gap))
      })
    return best.flatMap { sentence.mayOmit(table.entry(of: $0.replacement[0])) ? nil : $0 }
  }

  private func replacement(at index: Int) -> Edit? {
    guard let entry = sentence.tokens[index].entry, sentence.mayReplace(at: index)
    else { return nil }
    let rivals = table.rivals(of: entry)
    guard !rivals.isEmpty else { return nil }
    let slot = reading.blank(for: index..<index + 1)
    var written = reading.score(of: entry.number, in: slot)
    if table.isUnknown(entry.number) {
      written += min(0, Self.rareWord - table.logFrequency(of: entry.number))
    }
    var edits: [Edit] = []
    for rival in rivals where rival.kind != .droppedS || !sentence.mayLackArticle(before: index) {
      func consider(_ replacement: [TokenNumber], from first: Int = index, margin: Float) {
        guard margin + rival.logRate > Self.floor else { return }
        edits.append(
          Edit(
            kind: rival.kind, tokens: first..<index + 1, replacement: replacement,
            logRate: rival.logRate, margin: margin))
      }
      switch rival.kind {
      case .extra:
        guard sentence.mayDelete(at: index) else { continue }
        consider([], margin: -slot.presence - written)
      case .capital:
        guard !sentence.startsWithCapital(at: index) else { continue }
        // The letter is the pronoun where a name or a number would not fit.
        let symbol = max(reading.score(of: .code, in: slot), reading.score(of: .numeral, in: slot))
        consider([rival.number], margin: written - symbol)
      case .joined:
        guard let parts = parts(ofWordAt: index, startingWith: rival.number) else { continue }
        let apart = reading.replacing(index..<index + 1, with: parts.map { Symbol($0) })
        consider(parts, margin: pairScore(at: index, in: apart, second: parts[1]) - written)
      case .split:
        guard isSplit(rival.number, endingAt: index) else { continue }
        let whole = reading.score(of: rival.number, in: reading.blank(for: index - 1..<index + 1))
        let apart = pairScore(at: index - 1, in: reading, second: entry.number)
        consider([rival.number], from: index - 1, margin: whole - apart)
      default:
        consider([rival.number], margin: reading.score(of: rival.number, in: slot) - written)
      }
    }
    return best(of: edits)
  }

  /// Comparable with one word's score in their place: the second word's there, and then the odds
  /// that the first stands before it.
  private func pairScore(at first: Int, in reading: Reading, second: TokenNumber) -> Float {
    reading.score(of: second, in: reading.blank(for: first..<first + 2))
      + reading.blank(for: first..<first + 1).presence + reading.fit(at: first)
  }

  private func parts(ofWordAt index: Int, startingWith first: TokenNumber) -> [TokenNumber]? {
    let rest = sentence.spelling(at: index).dropFirst(table.spelling(of: first).count)
    return table.listed(String(rest).foldedHash).map { [first, $0.number] }
  }

  private func isSplit(_ whole: TokenNumber, endingAt index: Int) -> Bool {
    guard sentence.isSpacedFromNext(at: index - 1) else { return false }
    var hash = FoldedHash()
    for token in sentence.tokens[index - 1...index] {
      for byte in sentence.source[token.range] { hash.add(byte) }
    }
    return hash.value == table.entry(of: whole).hash
      && sentence.mayReplace(at: index - 1)
  }
}
