import Checking
import JSONValue
import Testing
import TextModel

func expectMarked(
  _ marked: String, named name: String = "a.md", settings: JSON = [:],
  sourceLocation: SourceLocation = #_sourceLocation
) {
  let text = marked.filter { $0 != "«" && $0 != "»" }
  #expect(
    makeDocument(text, named: name, settings: settings).marked == marked,
    sourceLocation: sourceLocation)
}

struct CheckingTests {
  @Test func listedWordsPassInAnyCaseAndAsPossessives() {
    expectMarked(
      "RECIEVE the Recieve’s smal-wierd «smal» hat", settings: ["words": ["recieve", "smal-wierd"]])
  }

  @Test func straySpacesAndDotsInSettingsDoNoHarm() {
    expectMarked(
      "We recieve a smal. «wierd» hat",
      settings: ["words": [" recieve ", "smal."], "languages": [" en"]])
  }

  @Test func flaggedWordsAreReportedWithTheirNamedCorrection() {
    let document = makeDocument(
      "Utilize the e-mail, not mail.", settings: ["flagWords": ["utilize->use", "e-mail"]])
    #expect(document.marked == "«Utilize» the «e-mail», not mail.")
    #expect(document.findings[0].guesses.map(\.word) == ["Use"])
  }

  @Test func listsReachCompoundsWithDigitsAndPossessives() {
    expectMarked(
      "The k8s-seperate «whitelist's» end",
      settings: ["words": ["k8s-seperate"], "flagWords": ["whitelist"]])
    #expect(makeDocument("", settings: ["flagWords": ["black list"]]).problems.count == 1)
  }

  @Test func aMissingDictionaryIsAnErrorUnlessForAPhrase() {
    let phrase = "<p>A note.</p><p lang=\"la\">et cetera</p>"
    #expect(makeDocument(phrase, named: "a.html").problems.map(\.isError) == [false])
    let more = phrase + "<p lang=\"la\">Gallia est omnis divisa in partes tres quarum unam</p>"
    #expect(makeDocument(more, named: "a.html").problems.map(\.isError) == [true])
  }

  @Test func aProgrammingLanguageInFrontMatterIsNoDictionary() {
    expectMarked("---\nlanguage: go\n---\nWe «recieve» it.")
  }

  @Test func aMarkGoesWhenItsWordIsChangedOrIgnored() {
    var document = makeDocument("the form of the horse")
    for range in [4..<8, 16..<21] { document.checker.mark(range, misspelled: true) }
    document.apply(TextEdit(5..<6, "a"))
    document.check()
    #expect(document.marked == "the farm of the «horse»")
    document.checker.ignore("horse")
    document.check()
    #expect(document.findings.isEmpty)
  }

  @Test func patternsMaySpanLines() {
    expectMarked(
      "BEGIN smal\n\nwierd END «smal»", settings: ["ignorePatterns": ["/begin.*?end/is"]])
  }

  @Test func profilesSetTheDefaults() {
    expectMarked("We use «zxqvlorb» for it.")
    expectMarked("We use zxqvlorb for it.", settings: ["profile": "code"])
    expectMarked("# We use zxqvlorb for it.", named: "a.py")
    expectMarked("# We use «zxqvlorb» for it.", named: "a.py", settings: ["profile": "prose"])
    expectMarked(
      "x = 'we recieve it' # we «recieve» it", named: "a.py", settings: ["checkStrings": false])
  }

  @Test func aSureMisspellingStaysWhateverTheFileSays() {
    expectMarked(
      "recieve()\n" + String(repeating: "# We «recieve» the mail.\n", count: 6), named: "a.py")
  }

  @Test func identifiersAreReportedOnceForEachName() {
    expectMarked(
      "«recieve»Mail(recieveMail, «seperate»_tray, cnt)", named: "a.js",
      settings: ["checkIdentifiers": true])
  }

  @Test func severalLanguagesAndUncoveredScripts() {
    expectMarked(
      "Das Wetter ist «wunderbarr», usw. and we «recieve» it. Привет", named: "a.txt",
      settings: ["languages": ["en", "de"]])
  }

  @Test func aBareLanguageCodeKeepsTheUsersRegion() {
    expectMarked("---\nlang: en\n---\nThe colour or «color»", settings: ["languages": ["en-GB"]])
  }

  @Test func aForeignParagraphGetsOneFinding() {
    expectMarked(
      "We «recieve» the mail every day of the week.\n\n«Nous sommes dans le jardin et il fait très beau pour la saison».",
      settings: ["detectLanguages": false])
    expectMarked("«Tänään on kaunis päivä ja me menemme yhdessä ulos kävelemään metsään».")
  }

  @Test(arguments: [
    "We «recieve» «teh» mail «evry» day.", "«Teh» «seperate» files are «wierd» today.",
    "We «recieve» mail.", "# «Retrun» the «vlaue»", "- «seperate» files",
  ])
  func aForeignParagraphHidesNoSlipBesideIt(english: String) {
    expectMarked(
      english + "\n\n«Das Wetter ist heute sehr schön und wir gehen in den Garten».",
      settings: ["detectLanguages": false])
  }

  @Test func aForeignDocumentGetsOneFindingHeadingsAndAll() {
    expectMarked(
      """
      # Installation du client local

      «Nous sommes dans le jardin et il fait très beau pour la saison».

      - Une table pour les options

      Vous pouvez choisir une autre langue dans les réglages de votre éditeur.
      """, settings: ["detectLanguages": false])
  }

  @Test func aListOfSymbolsIsNoLanguage() {
    let text = "// vmulesb vmulosb vmuleub vmuloub vmulosh vmulouh vmulesw vmulosw vmuleuw"
    #expect(makeDocument(text, named: "a.go").findings.allSatisfy { $0.code != .language })
    expectMarked(
      "// «Tänään on kaunis päivä ja me menemme yhdessä ulos kävelemään metsään».", named: "a.go")
  }

  @Test(arguments: [
    "Matthias Klose", "Chris Lattner", "Moshe Atlow", "D. Hedden", "Russell Haering",
  ])
  func aPersonIsNoMisspelling(name: String) {
    let findings = makeDocument("The patch from \(name) is in.").findings
    #expect(findings.allSatisfy { $0.code == .unknownWord })
  }

  @Test func aSlipInATitleIsOne() {
    let text = "# Address Authetication Code\n\n# Instalation Langauge\n\n# Linux Seperate Files"
    let slips = makeDocument(text).findings.filter { $0.code == .misspelling }
    #expect(slips.map(\.word) == ["Authetication", "Instalation", "Langauge", "Seperate"])
  }

  @Test func aRunOfTyposIsNoLanguage() {
    expectMarked(
      "«recieve» «seperate» «langauge» «paramter» «occured» «wierd» «becuase» «definately» «untill»"
    )
  }

  @Test func aCorrectionFollowsTheWritersApostrophes() {
    func fixed(_ text: String, named name: String = "a.md") -> String? {
      let document = makeDocument(text, named: name)
      return document.findings.first.flatMap {
        document.result.fixes(for: $0, limit: 1).first?.edit.text
      }
    }
    #expect(fixed("It’s true that it doesnt work") == "doesn’t")
    #expect(fixed("It's true that it doesnt work") == "doesn't")
    #expect(fixed("x = 'so it doesnt work'", named: "a.py") == #"doesn\'t"#)
  }

  @Test func limitsAreAnnounced() {
    let many = makeDocument(
      String(
        repeating: "We recieve the mail.\n\n", count: CheckOptions.interactive.findingLimit + 1))
    #expect(many.findings.count == CheckOptions.interactive.findingLimit)
    #expect(many.problems.count == 1)
    var endless = makeDocument(
      String(repeating: "zxqv ", count: 230_000), named: "a.txt", settings: ["spelling": false])
    #expect(
      endless.problems.map(\.message) == [
        "The document has more than 200000 unknown words, so the rest is not checked"
      ])
    endless.apply(TextEdit(0..<500_000, ""))
    endless.check()
    #expect(endless.problems == [])
    let flagged = String(repeating: "the the the the the\n\n", count: 45_000)
    #expect(makeDocument(flagged + "<!-- spellwright:flag the -->").isCutShort)
    var huge = EditedDocument(
      Document(Array(repeating: 0x20, count: Document.sizeLimit + 1), path: nil))
    huge.check()
    #expect(
      huge.problems.map(\.message) == [
        "The document is larger than the limit of 64 MB, so it is not checked"
      ])
  }
}
