import Checking
import Configuration
import JSONValue
import TestSupport
import Testing
import TextModel
import Workspace

struct EveryEnglishTests {
  private func findings(_ text: String, _ settings: JSON = [:]) -> [String] {
    makeDocument(text, settings: settings).findings.map {
      "\($0.code.rawValue) \($0.word) \($0.guesses.first?.word ?? "")"
    }
  }

  @Test(arguments: [
    "The colour of my neighbour's jewellery is grey, and we realise it.",
    "The color of my neighbor's jewelry is gray, and we realize it.",
    "Oxford would organize the colour of the centre.", "Canada would analyze the colour of a tire.",
    "The Labour Party is at the center of the color wheel.", "The color is `colour` or \"colour\".",
  ])
  func oneNationsSpellingIsSilent(text: String) { #expect(findings(text) == []) }

  @Test(arguments: [("en_US", "colour", "color"), ("en_GB", "color", "colour")])
  func aRegionStillMeansOne(language: String, word: String, right: String) throws {
    let document = makeDocument(
      "We like the \(word) here.", settings: ["languages": [.string(language)]])
    let finding = try #require(document.findings.first)
    #expect(finding.code == .misspelling)
    #expect(finding.guesses.first?.word == right)
    #expect(document.result.isOtherSpelling(finding))
  }

  @Test func theRarerKindGetsAHint() {
    #expect(
      findings("The colour and flavour of its behavior.") == ["mixed-spelling behavior behaviour"])
    #expect(findings("Colour has a flavor and a behavior.") == ["mixed-spelling Colour Color"])
    #expect(findings("Colour has a flavor and a behavior.", ["words": ["colour"]]) == [])
  }

  @Test(arguments: [
    ("The colour of my nieghbor is odd.", "neighbour"),
    ("The color of my nieghbor is odd.", "neighbor"),
    ("We saw the nieghbour today.", "neighbour"), ("The colour is what we orgnaize.", "organize"),
    ("The colour is what we chekc.", "check"), ("My neighbor saw the nieghbour.", "neighbor"),
  ])
  func guessesAndFixesFollowTheDocument(text: String, right: String) {
    let document = makeDocument(text).result
    #expect(document.findings.map { $0.guesses.first?.word } == [right])
    #expect(document.findings.map { document.fixes(for: $0, limit: 1).first?.word } == [right])
  }

  @Test func completionsFollowTheDocument() {
    let text = "The colour of the neighb"
    let words = makeDocument(text).result.completions(at: text.utf8.count, limit: 5).map(\.word)
    #expect(words.contains("neighbourhood"))
    #expect(!words.contains("neighborhood"))
  }

  @Test(arguments: [
    ("My nieghbor is odd.", "neighbour"), ("The color of my nieghbor.", "neighbor"),
  ])
  func theLocaleDecidesWhereTheDocumentDoesNot(text: String, right: String) {
    let user = UserFolders(environment: [
      "XDG_CACHE_HOME": Repository.cacheHome, "LANG": "en_GB.UTF-8",
    ])
    let document = Document(Array(text.utf8), path: nil, name: "a.md")
    let findings = Workspace(user: user).check(document, options: CheckOptions()).findings
    #expect(findings.map { $0.guesses.first?.word } == [right])
  }
}
