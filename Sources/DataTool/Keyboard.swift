import Lexicon

/// Slips of the finger.
enum Keyboard {
  /// QWERTY, and the usual Russian layout.
  private static let layouts = [
    ["qwertyuiop", "asdfghjkl", "zxcvbnm"], ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  ].map { $0.map { Array($0.utf16) } }

  /// The keys that touch each key.
  static let neighbors: [Letter: [Letter]] = {
    var neighbors: [Letter: [Letter]] = [:]
    for rows in layouts {
      for (row, keys) in rows.enumerated() {
        for (column, key) in keys.enumerated() {
          neighbors[key] = [(0, -1), (0, 1), (-1, 0), (-1, 1), (1, -1), (1, 0)].compactMap {
            let (row, column) = (row + $0, column + $1)
            return rows.indices.contains(row) && rows[row].indices.contains(column)
              ? rows[row][column] : nil
          }
        }
      }
    }
    return neighbors
  }()

  /// A letter dropped, doubled or swapped, or a key beside it struck instead or as well.
  static func slip(in word: String, using generator: inout RepeatableGenerator) -> String {
    var letters = Array(word.utf16)
    let place = Int.random(in: letters.indices, using: &generator)
    let beside = neighbors[letters[place]]?.randomElement(using: &generator) ?? letters[place]
    switch Int.random(in: 0..<9, using: &generator) {
    case 0, 1: letters.remove(at: place)
    case 2, 3: letters.insert(letters[place], at: place)
    case 4, 5: letters.swapAt(place, place == 0 ? min(1, letters.count - 1) : place - 1)
    case 6, 7: letters[place] = beside
    default: letters.insert(beside, at: place + Int.random(in: 0...1, using: &generator))
    }
    return String(decoding: letters, as: UTF16.self)
  }
}
