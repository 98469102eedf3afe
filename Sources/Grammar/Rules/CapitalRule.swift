import LanguageModels
import Syntax

/// "i'm", "monday", and "i" before a verb that no variable takes. The model weighs every other "i".
enum CapitalRule: GrammarRule {
  static let name = "missing-capital"
  static let summary = "“I”, a day or a month lacks its capital."
  /// "march", "may" and "august" are plain words too.
  static let triggers: Keywords = """
    i i'm i've i'll i'd monday tuesday wednesday thursday friday saturday sunday january february \
    april june july september october november december
    """

  private static let verbs: Keywords = """
    am think thought know knew believe guess hope suppose wonder love hate feel felt don't didn't
    haven't wouldn't
    """

  static func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue? {
    guard !word.isCapitalized else { return nil }
    // Alone, or in a list, a day may be the name of a value.
    let isInUse =
      word.spelling == "i"
      ? word.next.map { $0.isOne(of: Self.verbs) && !$0.precedesHyphen } == true
      : word.previous != nil || word.next != nil
    guard isInUse else { return nil }
    let correction = word.spelling.capitalizedFirst
    return GrammarIssue(
      rule: name, range: word.range, message: "“\(correction)” is written with a capital",
      correction: correction)
  }
}
