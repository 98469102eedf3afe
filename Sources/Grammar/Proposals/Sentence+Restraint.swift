import Syntax

/// What is never blamed, whatever the network says.
extension Sentence {
  /// Comments and headings do without these: "Returns pointer to next node."
  private static let optionalInNotes: Keywords = "the a an is are it we"
  /// With these begin the entries of changelogs, and the titles of commits and tests.
  private static let noteOpeners: Keywords = """
    fix fixes fixed add adds added remove removes removed avoid avoids prevent prevents test tests
    """
  private static let determiners: Keywords = """
    the a an all both these those some many several few multiple various other more two three its our
    their that which it
    """

  /// Not beside a word that is only mentioned, nor at the end of what may still be typed.
  func mayChange(near index: Int) -> Bool {
    guard tokens[index].entry != nil, index < tokens.count - 1 || isFinished else { return false }
    // Repeats have a rule of their own, which the user may have turned off.
    let isRepeated = [index - 1, index + 1].contains { number(at: $0) == number(at: index) }
    return !isRepeated
      && !tokens[max(0, index - 1)..<min(tokens.count, index + 2)].contains(where: \.isMentioned)
  }

  func mayReplace(at index: Int) -> Bool {
    let isJoined = [number(at: index - 1), number(at: index + 1)].contains {
      $0 == .hyphen || $0 == .slash
    }
    guard !isJoined, tokens[index].symbol.letterCase != .upper else { return false }
    let opens = index == 0 || index == 1 && number(at: 0) < .firstWord && number(at: 0) != .code
    // A comment often opens with the name of what it describes.
    if opens { return isProse || startsWithCapital(at: index) }
    // There "a" is a variable as often as it is a slip.
    if !isProse, tokens[index].range.count == 1 { return false }
    return !startsWithCapital(at: index) || spelling(at: index) == "Im"
  }

  /// Not at the start, where notes and lists leave out their subject, nor within a compound.
  func mayInsert(before index: Int) -> Bool {
    index > 0
      && ![number(at: index - 1), number(at: index)].contains { $0 == .hyphen || $0 == .slash }
  }

  func mayOmit(_ word: WordTable.Entry) -> Bool {
    !(isProse && isFinished) && Self.optionalInNotes.contains(hash: word.hash)
  }

  /// "Fix false positive for lambdas" leaves out an article, and not the `s` of a plural.
  func mayLackArticle(before index: Int) -> Bool {
    let before = tokens[..<index].lazy.compactMap { $0.entry?.hash }
    return before.first.map(Self.noteOpeners.contains(hash:)) == true
      && !before.contains(where: Self.determiners.contains(hash:))
  }

  /// The network knows spelling, not sound, and may pick the wrong one of "a" and "an".
  func suitsSound(_ word: String, before index: Int) -> Bool {
    guard word == "a" || word == "an", tokens.indices.contains(index),
      let isVowel = spelling(at: index).withBytes(InitialSound.isVowel)
    else { return true }
    return isVowel == (word == "an")
  }

  /// The fix needs a neighbor to take in.
  func mayDelete(at index: Int) -> Bool {
    isSpacedFromNext(at: index) || isSpacedFromNext(at: index - 1)
  }
}
