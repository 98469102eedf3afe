import JSONValue
import Testing
import TextModel

struct TypingTests {
  static let everything: JSON = [
    "autocorrect": true, "autocapitalize": "sentences", "smartQuotes": true, "smartDashes": true,
    "textReplacement": true, "replacements": ["omw": "on my way", "(c)": "©"], "profile": "prose",
  ]

  private func typed(_ keys: String, _ settings: JSON, named name: String = "a.md") -> String {
    var document = makeDocument("", named: name, settings: settings)
    document.type(keys)
    return document.string
  }

  @Test func everyTraitIsOffByDefault() {
    let keys = "we recieve \"it\" -- omw "
    #expect(typed(keys, ["replacements": ["omw": "on my way"]]) == keys)
    #expect(typed(keys, Self.everything) == "We receive “it” — on my way ")
  }

  @Test(arguments: [
    ("a.py", "# we recieve \"it\" -- omw "), ("a.unknown", "we recieve \"it\" -- omw "),
    ("a.md", "```\nwe recieve \"it\" -- omw "),
    ("a.md", "See `we recieve \"it\" -- omw "), ("a.md", "See $x recieve \"it\" -- omw "),
    ("a.md", "See <a href=\"recieve\" x='it' "),
    ("a.md", "See https://recieve.com/a--b?x='y' "), ("a.md", "See recieve.py and recieve:x "),
    ("a.md", "See [it](recieve \"it\" "),
    ("a.md", "See https://x.example/a?q=\"b\" "), ("a.html", "<a title=\"we recieve it\" "),
    ("a.adoc", "[source,sh]\n"), ("a.adoc", "image::a.png[alt=\"we recieve it\"]\n"),
    ("a.tex", "So ``a'' -- b "),
    ("a.md", "$$\nx\n\nwe recieve f' -- y "),
    ("COMMIT_EDITMSG", "fixup! thing "), ("robots.txt", "we recieve "),
    ("a.md", "---\ntitle: \"we recieve\" -- it "),
  ])
  func nothingActsInCodeEvenIfUnclosed(name: String, keys: String) {
    #expect(typed(keys, Self.everything, named: name) == keys)
  }

  @Test(arguments: [
    ("We recieve, becuase. ", "We receive, because. "), ("Recieve it\n", "Receive it\n"),
    ("We recieve\n", "We receive\n"), ("We use zxqvlorb ", "We use zxqvlorb "),
    ("We recieve", "We recieve"),
  ])
  func autocorrectFixesFinishedWordsWhenSure(keys: String, expected: String) {
    #expect(typed(keys, ["autocorrect": true]) == expected)
  }

  @Test(arguments: [
    ("So im here ", "So I'm here "), ("Im here ", "I'm here "), ("Thats all ", "That's all "),
    ("and youre right, theyve left ", "and you're right, they've left "),
    ("We like it alot ", "We like it a lot "), ("one ofthe best ", "one of the best "),
    ("come on monday ", "come on Monday "), ("THe end ", "The end "),
    ("it wasnt me ", "it wasn't me "),
    ("the one wich ran ", "the one which ran "),
  ])
  func autocorrectMendsEverydaySlips(keys: String, expected: String) {
    #expect(typed(keys, ["autocorrect": true]) == expected)
  }

  @Test(arguments: [
    "We were ill, and its id is well hidden ", "in Freiburg im Breisgau ", "take the im part ",
    "Two PCs and IDs or a GObject ", "see monday.com or `thats` and \"alot\" ", "we may march on ",
    "Notan said that it is for you, Notan. ",
  ])
  func whatOnlyLooksLikeAnEverydaySlipStays(keys: String) {
    #expect(typed(keys, ["autocorrect": true]) == keys)
  }

  @Test func aLearnedWordIsNoEverydaySlip() {
    #expect(
      typed("so im on monday ", ["autocorrect": true, "words": ["im", "monday"]])
        == "so im on monday ")
  }

  @Test(arguments: [
    ("We met", false), ("It is over ther", false), ("The", false), ("It was unfortun", true),
  ])
  func anUnaskedMenuOpensOnlyWhereItSavesTyping(text: String, opens: Bool) {
    let offered = makeDocument(text).result.unaskedCompletions(at: text.utf8.count, limit: 12)
    #expect(offered.isEmpty != opens)
  }

  @Test(arguments: [("We met", false), ("Use stdin, stdout, stderr and a metac", true)])
  func technicalTermsAreOfferedOnlyInTechnicalText(text: String, offersTerm: Bool) {
    let offered = makeDocument(text).result.completions(at: text.utf8.count, limit: 50)
    #expect(offered.contains { $0.word == "metaclass" } == offersTerm)
  }

  @Test func typingHelpResumesAfterMathWithABlankLine() {
    let math = "$$\nx\n\ny\n$$\n"
    #expect(
      typed(math + "We recieve ", ["autocorrect": true], named: "a.md") == math + "We receive ")
  }

  @Test func anUndoneCorrectionIsNotMadeAgain() {
    var document = makeDocument("", settings: ["autocorrect": true])
    document.type("We recieve ")
    #expect(document.string == "We receive ")
    document.apply(TextEdit(6..<8, "ie"))
    document.type("and recieve becuase ")
    #expect(document.string == "We recieve and recieve because ")
  }

  @Test func anotherWordInThePlaceOfACorrectedOneIsCorrected() {
    var document = makeDocument("", settings: ["autocorrect": true])
    document.type("We recieve ")
    document.apply(TextEdit(3..<11, ""))
    document.type("left becuase ")
    document.apply(TextEdit(8..<16, ""))
    document.type("recieve ")
    #expect(document.string == "We left receive ")
  }

  @Test func textPastedIntoTypedTextIsLeftAlone() {
    var document = makeDocument("", settings: Self.everything)
    document.type("Say  now ")
    document.apply(TextEdit(4..<4, "we recieve \"it\" omw"))
    document.type("becuase ")
    #expect(document.string == "Say we recieve \"it\" omw now because ")
  }

  @Test(arguments: [" ", "\n"]) func aKeyOnABlankLineLeavesTheParagraphAbove(key: String) {
    var document = makeDocument("- we recieve\n\n", settings: Self.everything)
    document.type(key)
    #expect(document.string == "- we recieve\n\n" + key)
  }

  @Test func pairsThatTheEditorClosesAreCurled() {
    var document = makeDocument("", settings: Self.everything)
    document.type("Say ")
    document.apply(TextEdit(4..<4, "\"\""))
    for (index, key) in "hi".enumerated() {
      document.apply(TextEdit(5 + index..<5 + index, String(key)))
    }
    document.apply(TextEdit(8..<8, " "))
    document.check()
    #expect(
      document.takeSubstitutions(trigger: nil) == [TextEdit(4..<5, "“"), TextEdit(7..<8, "”")])
  }

  @Test func pastedTextIsLeftAlone() {
    var document = makeDocument("", settings: ["autocorrect": true, "smartQuotes": true])
    document.type("So ")
    document.apply(TextEdit(3..<3, "we recieve \"the\" mail"))
    document.type(" becuase ")
    #expect(document.string == "So we recieve \"the\" mail because ")
  }

  @Test(arguments: [
    (
      "sentences", "one. two? i think so, e.g. this, etc. and Dr. who. iPhone is ",
      "One. Two? I think so, e.g. this, etc. and Dr. who. iPhone is "
    ),
    ("sentences", "a line\ngoes on...  and on\n\n- item ", "A line\ngoes on...  and on\n\n- Item "),
    ("sentences", "\"why?\" she said. ", "\"Why?\" she said. "),
    ("words", "a well-known tale ", "A Well-known Tale "),
    ("allCharacters", "so loud ", "SO LOUD "),
  ])
  func capitals(mode: String, keys: String, expected: String) {
    #expect(typed(keys, ["autocapitalize": .string(mode)]) == expected)
  }

  @Test(arguments: [
    ("en", #"It's "a 'b' c" (*"d"*) 5" "#, #"It’s “a ‘b’ c” (*“d”*) 5" "#),
    ("de", #"Er sagt "a 'b' geht's" "#, "Er sagt „a ‚b‘ geht’s“ "),
    ("fr", #"Il dit "c'est" "#, "Il dit «\u{a0}c’est\u{a0}» "),
  ])
  func quotesFollowTheLanguage(language: String, keys: String, expected: String) {
    #expect(typed(keys, ["smartQuotes": true, "languages": [.string(language)]]) == expected)
  }

  @Test(arguments: [
    ("so--that is ", "so—that is "), ("so -- that ", "so — that "), ("pages 3--5 ", "pages 3–5 "),
    ("use --flag now ", "use --flag now "),
    ("a\n\n---\n", "a\n\n---\n"), ("| a | b |\n| -- | --- |\n", "| a | b |\n| -- | --- |\n"),
    ("a <!-- b --> ", "a <!-- b --> "), ("-- \n", "-- \n"),
  ])
  func dashes(keys: String, expected: String) {
    #expect(typed(keys, ["smartDashes": true]) == expected)
  }

  @Test(arguments: [
    ("Get 'em in the '90s, 'tis said ", "Get ’em in the ’90s, ’tis said "),
    ("Rock 'n' roll ", "Rock ’n’ roll "), ("An 'em' and '90' here ", "An ‘em’ and ‘90’ here "),
    ("Just 'cause I can ", "Just 'cause I can "), ("An 'empty' one ", "An ‘empty’ one "),
  ])
  func aLeadingApostropheOpensNoQuotation(keys: String, expected: String) {
    #expect(typed(keys, ["smartQuotes": true]) == expected)
  }

  @Test(arguments: [
    "be right back (brb)", "brb now", "the BRB", "git commit -m \"wip\" -- file", "we recieve omw",
    "one. two",
  ])
  func anExpansionIsNotTakenForTyping(expansion: String) {
    var settings = Self.everything
    settings["replacements"] = ["brb": .string(expansion), "omw": "on my way"]
    #expect(typed("So brb and we recieve it ", settings) == "So \(expansion) and we receive it ")
  }

  @Test(arguments: [
    "We are goin' home ", "'Tis the day ", "It is s'posed to be ", "Thanks to Anny Teh for it ",
    "Type \"recieve\" there ", "We use the sinc function ",
  ])
  func autocorrectHeedsThePolicy(keys: String) {
    #expect(typed(keys, ["autocorrect": true]) == keys)
  }

  @Test func shortcutsExpand() {
    #expect(typed("(c) \"", Self.everything) == "© “")
    #expect(typed("So--\"no\"--and ", Self.everything) == "So—“no”—and ")
    #expect(typed("omw ", Self.everything) == "On my way ")
    #expect(
      typed("Omw, (omw) (c) 2027 omwx ", Self.everything) == "On my way, (on my way) © 2027 omwx ")
  }

  /// Brackets mark what was just pasted, or where a word was deleted.
  @Test(arguments: [
    ("the [big]dog", "the big dog"), ("the[big] dog", "the big dog"),
    ("a dog[big ].", "a dog big."), ("the [ big ] dog", "the big dog"),
    ("the [] dog", "the dog"), ("the [].", "the."), ("[] dog", "dog"), ("the []dog", "the dog"),
    ("a `b[c]d` e", "a `bcd` e"),
  ])
  func spacing(marked: String, expected: String) throws {
    let bytes = Array(marked.utf8)
    let range =
      try #require(bytes.firstIndex(of: 0x5b))..<(try #require(bytes.firstIndex(of: 0x5d))) - 1
    let document = makeDocument(
      marked.filter { !"[]".contains($0) }, settings: ["smartInsertDelete": true])
    #expect(
      String(
        decoding: document.text.bytes.applying(document.result.spacingEdits(around: range)),
        as: UTF8.self)
        == expected)
  }
}
