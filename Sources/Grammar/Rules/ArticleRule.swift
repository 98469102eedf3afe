import LanguageModels
import Syntax

/// "a" before a consonant's sound, and "an" before a vowel's.
struct ArticleRule: GrammarRule {
  let name = "a-an"
  let summary = "“a” or “an” does not suit the sound that follows."
  let triggers = ["a".foldedHash, "an".foldedHash]

  /// Before these, "a" is a name or a letter, and "an" is a slip for "and": neither is an article.
  private static let neverAfterArticle: Keywords = """
    a an and or is are as at in into if of on onto it its after against also always else equals
    exists ends instead only over under until unless up using other each either any all about
    the then that this these those there they to we you for from with was were will would can
    has have had not but by so be when which while
    """
  /// In nats: one word in 9 million. Rarer ones may be names or abbreviations, whose sound we
  /// cannot tell.
  private static let highestCost = 16.0

  func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue? {
    guard let next = word.next, !next.isOne(of: Self.neverAfterArticle) || next.precedesHyphen,
      bigrams.cost(of: next.hash) < Self.highestCost,
      let isVowel = InitialSound.isVowel(next.spelling.lowercased())
    else { return nil }
    let article = isVowel ? "an" : "a"
    guard word.hash != article.foldedHash else { return nil }
    return GrammarIssue(
      rule: name, range: word.range, message: "“\(next.spelling)” takes “\(article)”",
      correction: word.inItsCase(article))
  }
}

enum InitialSound {
  /// The first prefix that matches decides. `isVowel` is nil where speakers differ.
  private static let prefixes: [(prefixes: [String], isVowel: Bool?)] = [
    (["herb", "histor", "homage", "hotel", "uniden", "url", "uri", "x", "sql", "faq", "ubu"], nil),
    (["hour", "honest", "honor", "honour", "heir", "unin", "unim", "oner"], true),
    (["eu", "ewe", "one", "once", "ouija", "uni", "unanim", "unary", "ukr"], false),
    (["un", "up", "ugl", "ush", "uh", "ul", "um", "urb", "urg", "urn", "utm", "utt", "udd"], true),
    (["us", "ut", "ub", "ur", "uk"], false),
    (["u"], nil),
  ]
  private static let firstLetters = Array(
    Set(prefixes.flatMap(\.prefixes).compactMap(\.utf8.first)))
  /// Consonant clusters that can begin a word. Any other that starts with f, h, l, m, n, r or s
  /// suggests an abbreviation, which takes "an" when spelled out: "an ssh key".
  private static let onsets = [
    "fl", "fr", "rh", "sc", "sh", "sk", "sl", "sm", "sn", "sp", "sq", "st", "sw",
  ]

  /// Whether a word in lower case begins with a vowel's sound; nil where that is in doubt.
  static func isVowel(_ word: String) -> Bool? {
    let letters = Array(word.utf8)
    let isVowel = { (letter: UInt8) in "aeiouy".utf8.contains(letter) }
    // Letters, and abbreviations that are spelled out.
    guard letters.count > 1, letters[0] < 0x80, letters.contains(where: isVowel) else { return nil }
    if firstLetters.contains(letters[0]),
      let match = prefixes.first(where: { $0.prefixes.contains(where: word.hasPrefix) })
    {
      return match.isVowel
    }
    if "aeio".utf8.contains(letters[0]) { return true }
    let mayBeSpelledOut = "fhlmnrs".utf8.contains(letters[0]) && !isVowel(letters[1])
    return mayBeSpelledOut && !onsets.contains(where: word.hasPrefix) ? nil : false
  }
}
