import Lexicon
import Platform
import Suggestions
import Syntax
import TextModel

/// A word as its dictionary sees it, with what the reader parted from it.
extension PassageView {
  /// Hunspell breaks a word at no more than nine hyphens.
  private static let compoundPartLimit = 10
  /// In bytes, for a part that is no word.
  private static let longestOtherPart = 40
  /// In letters: `th` in `$n$-th`, `ое` in `2-ое`, `ons` in `add-ons`; `trices` in `lecteur·trices`.
  private static let longestEnding = (afterHyphen: 3, afterMiddleDot: 6)

  /// Whether what touches a rejected word makes it right after all.
  func isRightAsAWhole(
    _ word: String, at index: Int, compound: String?, under resolved: ResolvedSettings
  ) -> Bool {
    func isRight(_ whole: String) -> Bool {
      resolved.configuration.accepts(whole) || languages.accepts(whole)
        || resolved.usesVocabulary && whole.withBytes(languages.lookUp) == .term
    }
    if compound.map(isRight) == true { return true }
    let (range, traits) = (chunk.words[index].range, chunk.words[index].traits)
    if traits.contains(.precedesDot), languages.accepts(word + ".") { return true }
    let (before, after) = (joined(before: range.lowerBound), joined(after: range.upperBound))
    guard !before.isEmpty || !after.isEmpty else { return false }
    // Some forms are right only beside a mark: `Arbeits- und Freizeit`, `Unix-achtige`, `po'`.
    let wholes: Set = [
      before.suffix(1) + word, word + after.prefix(1), before + word + after,
      before.drop(while: Self.isMark) + word
        + String(after.reversed().drop(while: Self.isMark).reversed()),
    ]
    if wholes.subtracting([word]).contains(where: languages.accepts)
      || isEnding(word, after: before, followsWord: traits.contains(.followsHyphen))
    {
      return true
    }
    if isCompoundPart(word, before: before, after: after) { return true }
    return !traits.contains(.isQuoted) && isElided(word, before: before, after: after)
  }

  /// Whether it is half of a word that a hyphen and a line break divide.
  func isDividedRightly(at index: Int) -> Bool {
    [index - 1, index].contains { first in
      guard first >= passage.words.lowerBound, first + 1 < passage.words.upperBound else {
        return false
      }
      let end = chunk.words[first].range.upperBound
      guard text[end] == UInt8(ascii: "-") else { return false }
      let gap = text[end + 1..<max(end + 1, chunk.words[first + 1].range.lowerBound)].buffer
      return [0x0A, 0x0D].contains(gap.first { $0 != 0x20 && $0 != 0x09 })
        && languages.accepts(
          chunk.spelling(ofWordAt: first) + chunk.spelling(ofWordAt: first + 1))
    }
  }

  /// Dictionaries list these inside words: `pel·lícula`, `'s-Hertogenbosch`, `EU:s`.
  private static func isMark(_ character: Character) -> Bool { "-'·:".contains(character) }

  private func isJoined(at offset: Int) -> Bool {
    text[offset] >= 0x80
      || [UInt8(ascii: "-"), UInt8(ascii: "'"), UInt8(ascii: ":")].contains(text[offset])
  }

  private static func isInWord(_ character: Character) -> Bool {
    character.isLetter || character.isNumber || isMark(character)
  }

  /// The letters, digits and marks that a mark joins to a word.
  private func joined(before start: Int) -> String {
    guard isJoined(at: start - 1) else { return "" }
    let near = text[start - Self.longestOtherPart..<start].string.plainSpelling
    let run = String(near.reversed().prefix(while: Self.isInWord).reversed())
    // Code or a formula stands in for a word: `$n$-th`.
    return run == "-" && near.dropLast().last?.isWhitespace == false ? "x-" : run
  }

  private func joined(after end: Int) -> String {
    guard isJoined(at: end) else { return "" }
    let near = text[end..<end + Self.longestOtherPart].string.plainSpelling
    return String(near.prefix(while: Self.isInWord))
  }

  /// An ending that a mark joins to a number, a symbol, an abbreviation or another word.
  private func isEnding(_ word: String, after before: String, followsWord: Bool) -> Bool {
    guard before.count > 1, word.first?.isLowercase == true else { return false }
    if before.last == "·" { return word.count <= Self.longestEnding.afterMiddleDot }
    return before.last == "-" && word.count <= Self.longestEnding.afterHyphen
      && (!followsWord || word.last == "s" && languages.accepts(String(word.dropLast())))
  }

  /// A form that only compounds have, joined to a name or a loan that Hunspell does not know.
  private func isCompoundPart(_ word: String, before: String, after: String) -> Bool {
    var roles: FormList.Roles = before.last == "-" ? .compoundEnd : []
    if after.first == "-" { roles.insert(.compoundStart) }
    return languages.languages.contains { language in
      let index = language.speller.index
      // Dictionaries list the linking `s` for their commonest words only.
      let hasLink = roles.contains(.compoundStart) && word.last == "s"
      return index.graph.ending(of: TypedWord(word).letters, roles: roles) != nil
        || hasLink && index.traits.contains(.hasCompounds)
          && language.speller.confirms(String(word.dropLast()))
    }
  }

  /// Whether an apostrophe stands for letters at its edge: `all'«Italia»`, `goin'`, `'pon`, `'Tis`.
  private func isElided(_ word: String, before: String, after: String) -> Bool {
    let letters = TypedWord(word).letters
    return languages.languages.contains { language in
      let graph = language.speller.index.graph
      func isWord(_ letters: [Letter]) -> Bool { graph.ending(of: letters, roles: .word) != nil }
      if after.first == "'", graph.ending(of: letters + [.apostrophe], roles: .elision) != nil {
        return true
      }
      guard passage.kind == .prose, language.pack.language == "en" else {
        return false
      }
      if after == "'", word.hasSuffix("in"), isWord(letters + "g".utf16) { return true }
      return before == "'"
        && (letters.first == Letter(ascii: "t") && isWord(Array(letters.dropFirst()))
          || ["a", "be", "e", "h", "th", "u", "un"].contains { isWord($0.utf16 + letters) })
    }
  }

  /// The hyphenated compound that the word is part of, if any.
  package func compound(around index: Int) -> (indices: Range<Int>, spelling: String)? {
    func isJoined(_ index: Int) -> Bool { chunk.words[index].traits.contains(.followsHyphen) }
    let near = (index - Self.compoundPartLimit..<index + Self.compoundPartLimit).clamped(
      to: passage.words)
    var (first, end) = (index, index + 1)
    while first > near.lowerBound, isJoined(first) { first -= 1 }
    while end < near.upperBound, isJoined(end) { end += 1 }
    // Parts that are no words, as in "k8s-native", belong to it too.
    func isInCompound(_ offset: Int) -> Bool {
      text[offset] == UInt8(ascii: "-") || text[offset] < 0x80 && isalnum(Int32(text[offset])) != 0
    }
    let words = chunk.words[first].range.union(chunk.words[end - 1].range)
    let head = (1...Self.longestOtherPart).prefix { isInCompound(words.lowerBound - $0) }.count
    let tail = (0..<Self.longestOtherPart).prefix { isInCompound(words.upperBound + $0) }.count
    let before =
      text[words.lowerBound - 1] == UInt8(ascii: "-")
      ? text[words.lowerBound - head..<words.lowerBound].string : ""
    let after =
      text[words.upperBound] == UInt8(ascii: "-")
      ? text[words.upperBound..<words.upperBound + tail].string : ""
    let parts = (first..<end).map { chunk.spelling(ofWordAt: $0) }
    let ends = [before, after].map { $0.contains(where: \.isNumber) ? $0 : "" }
    guard parts.count > 1 || ends != ["", ""] else { return nil }
    return (first..<end, ends[0] + parts.joined(separator: "-") + ends[1])
  }
}
