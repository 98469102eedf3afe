import Checking
import JSONValue
import Testing
import TextModel

struct DocumentTermTests {
  private func story(of name: String, times: Int = 5) -> String {
    String(repeating: "At dawn we saw \(name) ride across the field.\n\n", count: times)
  }

  private func reports(_ text: String, named name: String = "a.md", settings: JSON = [:])
    -> [String]
  {
    makeDocument(text, named: name, settings: settings).findings.map {
      "\($0.code) \($0.word) \($0.guesses.first?.word ?? "")"
    }
  }

  @Test(arguments: [
    ("Kaelith", "Kealith"), ("Kaelith", "Kaelth"), ("Kaelith", "Kaellith"), ("Kaelith", "Kaelyth"),
    ("Tharks", "Thakrs"), ("quorblax", "quorbalx"),
  ])
  func aNearMissGetsTheTermAsItsFirstGuess(term: String, slip: String) {
    #expect(
      reports(story(of: term) + "Then \(slip) was gone.\n") == ["misspelling \(slip) \(term)"])
  }

  @Test func itKeepsItsPossessiveAndItsCapital() {
    #expect(
      reports(story(of: "Kaelith") + "We took Kealith's horse.\n")
        == ["misspelling Kealith's Kaelith's"])
    #expect(
      reports(story(of: "quorblax") + "Quorbalx is here.\n") == ["misspelling Quorbalx Quorblax"])
  }

  @Test(arguments: ["Kaeliths", "Kaelithian", "Gaelith"])
  func anotherFormOrNameIsNoMisspelling(word: String) {
    let found = makeDocument(story(of: "Kaelith") + "Then we saw \(word) there.\n").findings
    #expect(found.allSatisfy { $0.code != .misspelling })
  }

  @Test func twoSpellingsThatBothRecurAreTwoTerms() {
    #expect(reports(story(of: "Kaelith") + story(of: "Kealith", times: 3)) == [])
  }

  @Test func aListedNameIsDoubtedWhereTheDocumentHasTheWordBesideIt() {
    let slip = "We also ship the Prometeus module here.\n"
    #expect(reports(slip) == [])
    #expect(reports("It reports to Prometheus.\n\n" + slip) == ["misspelling Prometeus Prometheus"])
  }

  @Test func aTermThatCodeDefinesCounts() {
    let text = "// The qourblax is ready for use.\nfunc newQuorblax() {}\n"
    #expect(reports(text, named: "a.go") == ["misspelling qourblax quorblax"])
  }

  @Test func aSureSlipIsNoTermHoweverOftenItRecurs() {
    let text = String(repeating: "We recieve the mail.\n\n", count: 40) + "We recieev it.\n"
    let found = makeDocument(text).findings
    #expect(found.count { $0.code == .misspelling } == 41)
    #expect(found.last?.guesses.first?.word == "receive")
  }

  @Test func inAnotherLanguage() {
    let text = String(repeating: "Am Morgen ritt Kaelith über das Feld.\n\n", count: 5)
    #expect(
      reports(text + "Dann war Kealith fort.\n", settings: ["languages": ["de"]])
        == ["misspelling Kealith Kaelith"])
  }

  @Test func theVerdictFollowsEditsFarAway() {
    let start = "Then Kealith was gone.\n\n" + story(of: "them", times: 100)
    var document = makeDocument(start)
    let end = start.utf8.count
    document.apply(TextEdit(end..<end, story(of: "Kaelith")))
    document.check()
    #expect(document.findings.map(\.guesses.first?.word) == ["Kaelith"])
    document.apply(TextEdit(end..<document.text.bytes.count, ""))
    document.check()
    #expect(document.findings.map(\.message) == makeDocument(start).findings.map(\.message))
  }

  @Test func aTermCompletes() {
    let text = story(of: "Kaelith") + "We met Kae"
    let completions = makeDocument(text).result.completions(at: text.utf8.count, limit: 5)
    #expect(completions.first?.word == "Kaelith")
  }

  @Test(arguments: [
    "* Cheuk Ting", "Leahy said so.", "Add-ons are listed here.", "They ran helter-skelter.",
    "Oh, c'mon now.", "But nobody'll know.", "Take the $n$-th item.", "We are goin' home.",
    "You are s'posed to go.", "'Tis a pity.", "It is true, 'pon my word.",
    "The mitochondrion and the isotherm of a chordate.",
    "Read it with readr and dplyr as a tibble.",
  ])
  func namesElisionsAndSubjectsAreNoMisspellings(text: String) {
    #expect(makeDocument(text).findings.filter { $0.code == .misspelling }.map(\.word) == [])
  }

  @Test(arguments: [
    ("We do'nt know it.", "do'nt"), ("Use a `,`-seperated list.", "seperated"),
    ("Use a \"|\"-seperated list.", "seperated"), ("It is UTF-8-encodded text.", "encodded"),
    ("It was sent seperately.Then it came.", "seperately"), ("Recieve the mail.", "Recieve"),
  ])
  func slipsBesideMarksAreStillCaught(text: String, slip: String) {
    #expect(makeDocument(text).findings.filter { $0.code == .misspelling }.map(\.word) == [slip])
  }

  @Test(arguments: [
    ("/// Returns the lenght[^note] of it.\n", "a.rs", ["lenght"]),
    ("// The names are '\\0'-delimeted here.\n", "a.c", ["delimeted"]),
    ("// It calls promise.Then on the ubuntu-22-jammmy image.\n", "a.c", []),
  ])
  func andInComments(text: String, name: String, slips: [String]) {
    #expect(makeDocument(text, named: name).findings.map(\.word) == slips)
  }
}
