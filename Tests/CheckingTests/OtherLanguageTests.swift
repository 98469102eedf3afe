import JSONValue
import TestSupport
import Testing
import TextModel

struct OtherLanguageTests {
  private func misspellings(_ text: String, in language: String) -> [String] {
    makeDocument(text, settings: ["languages": [.string(language)]]).findings
      .filter { $0.code == .misspelling }.map(\.word)
  }

  @Test(arguments: [
    ("de", "Die Arbeits- und Freizeit ist uns wichtg.", ["wichtg"]),
    ("de", "Wir kaufen ein Zeitungs-Abo für die Kindre.", ["Kindre"]),
    ("ru", "Это зависит от контекстa и от погоды.", ["контекстa"]),
    ("ru", "Это очень хoрошая и простая cистема.", ["хoрошая", "cистема"]),
    ("ru", "Там стои\u{301}т большо\u{301}й за\u{301}мок, а тут ошыбка.", ["ошыбка"]),
    ("ru", "Мы пишем на Swiftе и в n-ом случае.", []),
  ])
  func wordsAreTakenAsTheDictionarySeesThem(language: String, text: String, expected: [String]) {
    #expect(misspellings(text, in: language) == expected)
  }

  @Test func aStrayLatinLetterGetsItsTwinAsFirstGuess() {
    let findings = makeDocument("Это очень хoрошая книга.", settings: ["languages": ["ru"]])
      .findings
    #expect(findings.first?.guesses.first?.word == "хорошая")
  }

  @Test func theFormsOfATermVouchForEachOtherAsTheyAreTyped() {
    let settings: JSON = ["languages": ["ru"]]
    let filler = String(repeating: "Это простая строка из обычных слов.\n\n", count: 60)
    let start = "Мы ждём рендера здесь, и после рендера идём домой.\n\n" + filler
    var document = makeDocument(start, settings: settings)
    #expect(misspellings(start, in: "ru") == ["рендера", "рендера"])
    let end = document.text.bytes.count
    document.apply(TextEdit(end..<end, "При рендере мы видим рендеры и думаем о рендерах.\n"))
    document.check()
    #expect(!document.findings.contains { $0.word == "рендера" && $0.code == .misspelling })
    #expect(document.marked == makeDocument(document.string, settings: settings).marked)
  }
}
