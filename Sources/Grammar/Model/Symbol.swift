import Syntax
import TextModel

/// A token's place in the network's vocabulary.
typealias TokenNumber = UInt16

// `training/vocabulary.py` lists these first, in this order.
extension TokenNumber {
  /// Beyond a sentence.
  static let boundary: Self = 0
  /// Beyond a piece of one: anything may follow.
  static let cut: Self = 1
  static let unknown: Self = 2
  static let code: Self = 3
  static let numeral: Self = 4
  static let dash: Self = 5
  static let quote: Self = 6
  static let period: Self = 7
  static let comma: Self = 8
  static let semicolon: Self = 9
  static let colon: Self = 10
  static let questionMark: Self = 11
  static let exclamationMark: Self = 12
  static let openingParenthesis: Self = 13
  static let closingParenthesis: Self = 14
  static let hyphen: Self = 15
  static let slash: Self = 16
  /// After a plural: "the users' files".
  static let apostrophe: Self = 17
  static let firstWord: Self = 18

  var isStop: Bool { self == .period || self == .questionMark || self == .exclamationMark }
}

enum LetterCase: UInt8, CaseIterable {
  case lower, capitalized, upper

  init(of word: Bytes) {
    self = !word[0].isUpper ? .lower : word[1].isUpper ? .upper : .capitalized
  }
}

/// All that the network sees of a token.
struct Symbol: Hashable {
  var number: TokenNumber
  var letterCase: LetterCase

  init(_ number: TokenNumber, _ letterCase: LetterCase = .lower) {
    (self.number, self.letterCase) = (number, letterCase)
  }
}
