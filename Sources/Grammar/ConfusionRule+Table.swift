import Syntax

extension ConfusionRule {
  private static let prepositions: Keywords = "of on in by with from into at for to under through"
  /// What follows "it's" or "you're", and never a possessive.
  private static let predicates: Keywords = """
    a an the not been going gonna because about too always never probably really okay ok welcome
    sure able in on at my your our
    """
  private static let modals: Keywords = """
    will would might may can could should not never don't doesn't didn't won't can't you we they i
    """
  private static let comparatives: Keywords = """
    more less fewer better worse rather other greater larger smaller bigger higher lower longer
    shorter faster slower older newer younger taller easier harder stronger cheaper simpler safer
    """
  private static let objects: Keywords =
    "the a an my your his her its our their any all this it them you"

  private static func contraction(_ written: String, for possessive: String, _ threshold: Double)
    -> Confusion
  {
    Confusion(
      written, for: possessive, threshold, before: prepositions, after: "own",
      isContractionForPossessive: true)
  }

  static let all = [
    ConfusionRule(
      "its", Confusion("its", for: "it's", 6, after: predicates),
      contraction("it's", for: "its", 4.2)),
    ConfusionRule(
      "their-there",
      Confusion("their", for: "there", 3.5),
      Confusion("their", for: "they're", 3.5, after: predicates),
      Confusion("there", for: "their", 4, after: "own"),
      Confusion("there", for: "they're", 4, after: "going gonna"),
      contraction("they're", for: "their", 3.5),
      Confusion("they're", for: "there", 4)),
    ConfusionRule(
      "your", Confusion("your", for: "you're", 4, after: predicates),
      contraction("you're", for: "your", 3.5)),
    ConfusionRule(
      "then-than", Confusion("then", for: "than", 4, before: comparatives),
      Confusion("than", for: "then", 4, before: "and but")),
    ConfusionRule(
      "lose-loose", Confusion("loose", for: "lose", 3.5, before: modals, after: objects),
      Confusion("lose", for: "loose", 4), Confusion("looses", for: "loses", 3),
      Confusion("loosing", for: "losing", 3)),
    ConfusionRule(
      "affect-effect", Confusion("affect", for: "effect", 3.5),
      Confusion("affects", for: "effects", 3.5),
      Confusion("effect", for: "affect", 5, before: modals),
      Confusion("effects", for: "affects", 4.2)),
    ConfusionRule(
      "to-too",
      Confusion(
        "to", for: "too", 4.5, before: "is are was were it's way far be",
        after: "much late early big"),
      Confusion("too", for: "to", 4.5)),
    ConfusionRule(
      "form-from", Confusion("form", for: "from", 7), Confusion("from", for: "form", 3.5)),
    ConfusionRule(
      "whose", Confusion("whose", for: "who's", 4, after: predicates),
      Confusion("who's", for: "whose", 3.5)),
    ConfusionRule(
      "were-where", Confusion("were", for: "where", 5), Confusion("were", for: "we're", 4),
      Confusion("where", for: "were", 4.2), Confusion("we're", for: "were", 5)),
    ConfusionRule(
      "accept-except", Confusion("accept", for: "except", 5), Confusion("except", for: "accept", 5)),
    ConfusionRule("weather-whether", Confusion("weather", for: "whether", 5.5)),
    ConfusionRule("quiet-quite", Confusion("quiet", for: "quite", 6)),
    ConfusionRule("choose-chose", Confusion("chose", for: "choose", 4.5)),
    ConfusionRule(
      "advice-advise", Confusion("advice", for: "advise", 4), Confusion("advise", for: "advice", 4)),
    ConfusionRule(
      "know-now", Confusion("now", for: "know", 4.5), Confusion("know", for: "now", 4.5)),
    ConfusionRule(
      "though-through", Confusion("though", for: "through", 4.5),
      Confusion("thought", for: "through", 5),
      Confusion("thought", for: "though", 5)),
    ConfusionRule(
      "missing-apostrophe", Confusion("cant", for: "can't", 3), Confusion("wont", for: "won't", 4),
      Confusion("lets", for: "let's", 5)),
  ]
}
