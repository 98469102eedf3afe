import Lexicon

/// A phonetic key in the manner of Metaphone: the consonant sounds of a word in Latin letters,
/// roughly as English reads them.
package enum SoundKey {
  private static let sounds = Array("$0bdfgjklmnprstv".utf8)

  package static func hash(_ key: some Sequence<UInt8>, after start: UInt64 = 0) -> UInt64 {
    key.reduce(start) { $0 &* 131 &+ UInt64($1) }
  }

  /// The hashes of the keys with one sound more, less, changed or moved.
  package static func forEachVariant(of key: [UInt8], _ body: (UInt64) -> Void) {
    for place in 0...key.count {
      let (head, tail) = (hash(key[..<place]), key[place...])
      for sound in sounds where sound != tail.first {
        let longer = hash(CollectionOfOne(sound), after: head)
        body(hash(tail, after: longer))
        if !tail.isEmpty { body(hash(tail.dropFirst(), after: longer)) }
      }
      if !tail.isEmpty { body(hash(tail.dropFirst(), after: head)) }
      if tail.count > 1 {
        body(hash(tail.dropFirst(2), after: hash(tail.prefix(2).reversed(), after: head)))
      }
    }
  }

  package static func of(_ letters: [Letter]) -> [UInt8] {
    let text = letters.map { letter -> Unicode.Scalar in
      let letterClass = LetterClass.of(letter)
      return LetterClass.isVowel(letterClass) && letterClass > 26
        ? "a" : Unicode.Scalar(letterClass + 0x60)
    }
    var key: [UInt8] = []
    key.reserveCapacity(text.count)
    var last: Unicode.Scalar = " "
    for (place, letter) in text.enumerated() {
      func at(_ offset: Int) -> Unicode.Scalar {
        text.indices.contains(place + offset) ? text[place + offset] : " "
      }
      let isSoftened = at(1) == "e" || at(1) == "i" || at(1) == "y"
      let isHushed = at(1) == "h" || (place > 0 && at(1) == "i" && (at(2) == "o" || at(2) == "a"))
      var sound: Unicode.Scalar
      switch letter {
      case "a", "e", "i", "o", "u", "y": sound = "a"
      case "c", "s", "t": sound = isHushed ? "$" : letter != "c" ? letter : isSoftened ? "s" : "k"
      case "g": sound = at(1) == "h" || at(1) == "n" ? last : isSoftened ? "j" : "g"
      case "d": sound = at(1) == "g" ? last : "d"
      case "p": sound = at(1) == "h" ? "f" : place == 0 && at(1) == "s" ? last : "p"
      case "k": sound = place == 0 && at(1) == "n" ? last : "k"
      case "h", "w": sound = place > 0 || at(1) == "r" ? last : letter
      case "q": sound = "k"
      case "z": sound = "s"
      case "{": sound = last  // The apostrophe's class.
      default: sound = letter
      }
      if letter == "t", at(1) == "h" { sound = "0" }
      if letter == "x" {
        if last != "k" { key.append(UInt8(ascii: "k")) }
        sound = "s"
      }
      if sound != last, sound != "a" || key.isEmpty { key.append(UInt8(sound.value)) }
      last = sound
    }
    return key
  }
}
