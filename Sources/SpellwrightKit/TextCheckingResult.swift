/// The kinds of result that `requestChecking` can give.
public struct TextCheckingTypes: OptionSet, Hashable, Sendable {
  /// A bit for each type.
  public let rawValue: Int

  /// The types whose bits are set.
  public init(rawValue: Int) { self.rawValue = rawValue }

  /// A word that no dictionary or word list has.
  public static let spelling = Self(rawValue: 1 << 0)
  /// A slip in English grammar, such as a repeated word.
  public static let grammar = Self(rawValue: 1 << 1)
  /// A correction sure enough to make without asking.
  public static let correction = Self(rawValue: 1 << 2)
  /// A capital at the start of a sentence.
  public static let capitalization = Self(rawValue: 1 << 3)
  /// A curly quotation mark or apostrophe for a straight one.
  public static let quote = Self(rawValue: 1 << 4)
  /// A dash for two or three hyphens.
  public static let dash = Self(rawValue: 1 << 5)
  /// The text that a shortcut stands for.
  public static let replacement = Self(rawValue: 1 << 6)
  /// A web or e-mail address.
  public static let link = Self(rawValue: 1 << 7)
  /// A phone number, with a `tel` URL.
  public static let phoneNumber = Self(rawValue: 1 << 8)
  /// A calendar date.
  public static let date = Self(rawValue: 1 << 9)
  /// A street address.
  public static let address = Self(rawValue: 1 << 10)

  /// The types that change the text.
  public static let substitutions: Self = [
    .correction, .capitalization, .quote, .dash, .replacement,
  ]
  /// The types that only point something out.
  public static let detections: Self = [.link, .phoneNumber, .date, .address]
  /// Every type.
  public static let all: Self = [.spelling, .grammar, .substitutions, .detections]
}

/// One thing that `requestChecking` found.
public struct TextCheckingResult: Hashable, Sendable {
  /// A single type.
  public let type: TextCheckingTypes
  /// In UTF-16 units.
  public let range: Range<Int>
  /// What to put in its place, best first. A substitution has one, a detection none.
  public internal(set) var replacements: [String] = []
  /// For spelling and grammar.
  public internal(set) var message: String?
  /// For links and phone numbers.
  public internal(set) var url: String?

  /// The range in the text that was checked; nil if `text` is too short to be that one.
  public func range(in text: String) -> Range<String.Index>? { try? text.indexRange(range) }
}
