import LanguageModels
import Suggestions
import TextModel

/// How many words of a file are spelled as only one side of the Atlantic does.
struct NationalStyle: Equatable, Sendable {
  /// They are counted like words. The space keeps them apart from any.
  static func tally(for variety: NationalSpellings.Variety) -> WordHash {
    variety == .british ? britishTally : americanTally
  }

  private static let britishTally = WordHash("british ")
  private static let americanTally = WordHash("american ")

  /// Whether the file has both.
  let isMixed: Bool
  /// The commoner; where neither is, the user's.
  let prefersBritish: Bool

  init(_ counts: WordCounts, userPrefersBritish: Bool) {
    let (british, american) = (counts[Self.britishTally].asWord, counts[Self.americanTally].asWord)
    isMixed = british > 0 && american > 0
    prefersBritish = british == american ? userPrefersBritish : british > american
  }

  /// `guesses` are from the American dictionary. A British twin takes the place of one if that is the
  /// file's spelling, or nearer to what was typed.
  func respelled(
    _ guesses: [Guess], of typed: String, by national: NationalSpellings, counts: WordCounts
  )
    -> [Guess]
  {
    func distance(_ word: String) -> Int {
      Array(word.lowercased().utf8).editDistance(to: Array(typed.lowercased().utf8))
    }
    return guesses.map { guess in
      guard let entry = national[guess.word], entry.isAmericanForm else { return guess }
      let (own, twin) = (distance(guess.word), distance(entry.twin))
      // Oxford writes `colour`, and yet `organize`.
      let isOxford = entry.variety == .shared && (counts.uses(guess.word) || typed.contains("iz"))
      // A shorter twin, such as `fulfil`, is nearer to any slip that drops a letter.
      let isNearer = twin < own && entry.twin.count >= guess.word.count && !counts.uses(guess.word)
      guard twin > 0, prefersBritish && !isOxford || isNearer else { return guess }
      var respelled = guess
      respelled.word = entry.twin.matchingCase(of: guess.word)
      return respelled
    }
  }
}
