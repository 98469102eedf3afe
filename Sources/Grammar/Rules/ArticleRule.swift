import LanguageModels
import Syntax
import TextModel

/// "a" before a consonant's sound, and "an" before a vowel's.
enum ArticleRule: GrammarRule {
  static let name = "a-an"
  static let summary = "“a” or “an” does not suit the sound that follows."
  static let triggers: Keywords = "a an"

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

  static func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue? {
    guard let next = word.next, let isVowel = InitialSound.isVowel(next.bytes),
      isVowel != (word.bytes.count == 2),
      !next.isOne(of: Self.neverAfterArticle) || next.precedesHyphen,
      bigrams.cost(of: next.hash) < Self.highestCost
    else { return nil }
    let article = isVowel ? "an" : "a"
    return GrammarIssue(
      rule: name, range: word.range, message: "“\(next.spelling)” takes “\(article)”",
      correction: word.inItsCase(article))
  }
}

enum InitialSound {
  // The longest prefix that matches decides.
  private static let vowelPrefixes: Keywords = """
    hour honest honor honour heir unin unim oner un up ugl ush uh ul um urb urg urn utm utt udd
    """
  private static let consonantPrefixes: Keywords = """
    eu ewe one once ouija uni unanim unary ukr us ut ub ur uk
    """
  /// Speakers differ on these.
  private static let doubtfulPrefixes: Keywords = """
    herb histor homage hotel uniden url uri x sql faq ubu uma umo uli ulo uname u
    """
  private static let longestPrefix = 6
  /// Consonant clusters that can begin a word. Any other that starts with f, h, l, m, n, r or s
  /// suggests an abbreviation, which takes "an" when spelled out: "an ssh key".
  private static let onsets: Keywords = "fl fr rh sc sh sk sl sm sn sp sq st sw"

  /// Whether a word begins with a vowel's sound; nil where that is in doubt.
  static func isVowel(_ word: Bytes) -> Bool? {
    func isOne(_ letter: UInt8, of letters: StaticString) -> Bool {
      letters.withUTF8Buffer { $0.contains(letter | 0x20) }
    }
    // Letters, and abbreviations that are spelled out.
    guard word.count > 1, word[0] < 0x80, word.buffer.contains(where: { isOne($0, of: "aeiouy") })
    else { return nil }
    for length in (0..<(isOne(word[0], of: "efhosux") ? longestPrefix : 0)).reversed() {
      let prefix = FoldedHash.of(word[0..<length + 1])
      if doubtfulPrefixes.contains(hash: prefix) { return nil }
      if vowelPrefixes.contains(hash: prefix) { return true }
      if consonantPrefixes.contains(hash: prefix) { return false }
    }
    if isOne(word[0], of: "aeio") { return true }
    let mayBeSpelledOut = isOne(word[0], of: "fhlmnrs") && !isOne(word[1], of: "aeiouy")
    return mayBeSpelledOut && !onsets.contains(hash: FoldedHash.of(word[0..<2])) ? nil : false
  }
}
