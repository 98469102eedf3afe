import LanguageModels
import Syntax

/// "could of" for "could have".
enum ModalOfRule: GrammarRule {
  static let name = "could-of"
  static let summary = "“of” stands for “have” after could, should, would, might or must."
  static let triggers: Keywords = "of"

  private static let modals: Keywords = """
    could should would might must couldn't shouldn't wouldn't mightn't mustn't
    """
  /// After these, "might" and "must" are nouns.
  private static let determiners: Keywords = "the a his her its their our your my full military"
  /// "could of course" is right.
  private static let adverbials: Keywords = "course necessity itself themselves late"

  static func issue(at word: WordInContext, bigrams: BigramModel) -> GrammarIssue? {
    var verb = word.previous
    if verb?.hash == "not".foldedHash { verb = verb?.previous }
    guard let modal = verb, modal.isOne(of: Self.modals), modal.standsAlone,
      modal.previous?.isOne(of: Self.determiners) != true,
      word.next?.isOne(of: Self.adverbials) != true
    else { return nil }
    return GrammarIssue(
      rule: name, range: word.range, message: "“\(modal.spelling)” takes “have”, not “of”",
      correction: "have")
  }
}
