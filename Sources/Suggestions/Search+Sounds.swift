import LanguageModels
import Lexicon

/// Candidates that sound like the typed word, however many edits lie between: "sicolagist".
extension Search {
  /// With fewer sounds, changing one reaches hundreds of words.
  private static let shortestVariedKey = 4

  /// Someone who spells by ear makes one mistake, though it takes many edits to describe. So they
  /// count half, on top of these.
  private static let byEarCost: Cost = 6 * .perNat
  private static let soundChangeCost: Cost = 3 * .perNat

  /// `sounds` lists common English words by their `SoundKey`.
  mutating func matchSounds(_ sounds: HashedTable, in index: WordIndex, roles: FormList.Roles) {
    let key = SoundKey.of(word.letters)
    match(SoundKey.hash(key), in: sounds, index, roles, surcharge: Self.byEarCost)
    guard key.count >= Self.shortestVariedKey, isUnsure else { return }
    SoundKey.forEachVariant(of: key) {
      match($0, in: sounds, index, roles, surcharge: Self.byEarCost + Self.soundChangeCost)
    }
  }

  private mutating func match(
    _ key: UInt64, in sounds: HashedTable, _ index: WordIndex, _ roles: FormList.Roles,
    surcharge: Cost
  ) {
    sounds.forEachText(under: key) { text in
      // Words of a very different length or with other letters never win, so spare their alignment.
      let classes = text.buffer.reduce(UInt64(0)) { $0 | 1 << ($1 & 31) }
      guard abs(text.count - word.letters.count) <= 4,
        (classes ^ word.classes).nonzeroBitCount <= 5,
        let node = index.graph.node(after: text.buffer.lazy.map(Letter.init)),
        let ending = index.graph.ending(at: node, roles: roles),
        Cost(ending.cost) + surcharge + 4 * .perNat <= bound
      else { return }
      let letters = text.buffer.map(Letter.init)
      guard letters != word.letters else { return }
      var candidate = Candidate(
        letters, capitals: ending.capitals, wordCost: Cost(ending.cost),
        origin: ending.roles.contains(.term) ? .term : .dictionary, for: word, errors: errors)
      candidate.cost -= max(0, candidate.editCost / 2 - surcharge)
      add(candidate)
    }
  }
}
