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

  @Test(arguments: [
    ("ca", "Hem vist una pel·lícula."), ("da", "Der er børne- og ungdomsbøger."),
    ("hu", "Az EU-ban élünk."),
    ("nl", "In 's-Hertogenbosch is het groeps-ID van Unix-achtige systemen."),
    ("bn", "সময\u{9BC} হয\u{9BC}"), ("bn", "সম\u{9DF} হ\u{9DF}"),
    ("fr", "Les développeur·euse·s parlent d'async."), ("it", "Un po' vicino all'«Italia»."),
    ("ru", "Это 2-ое число commit'ов."), ("de", "Die Auf\u{200C}lage der Ver-\nwaltung ist gut."),
    ("de", "Die Ver- \r\nwaltung ist gut."),
    ("de", "Der Daemon läuft als root und hat den Branch ausgecheckt und gestaged."),
    ("de", "Die Zertifizierungs- und Erzwingungs-Regeln gelten für amd und andere."),
    ("it", "Controlla il log del server."), ("pl", "Ten framework ma kilka pluginów."),
    ("pt_BR", "Use o tar para criar o backup."),
  ])
  func rightTextGetsNoMisspelling(language: String, text: String) {
    #expect(misspellings(text, in: language) == [])
  }

  @Test func aLearnedTurkishWordPassesWithItsCapital() {
    let text = "İzmirspor ve Işıkspor bugün geldi."
    #expect(makeDocument(text, settings: ["languages": ["tr"]]).findings.count == 2)
    let settings: JSON = ["languages": ["tr"], "words": ["izmirspor", "ışıkspor"]]
    #expect(makeDocument(text, settings: settings).findings.isEmpty)
  }

  @Test(arguments: [
    ("ru", "Это очень хoрошая книга.", "хорошая"), ("ru", "Это зависит от контекстa.", "контекста"),
    ("ru", "Вот список команд и все командs.", "команды"),
    ("pt_BR", "Isso acontece automáticamente.", "automaticamente"),
    ("pt_BR", "Use este protoclo aqui.", "protocolo"),
    ("pl", "To jest nasze rozwiazanie.", "rozwiązanie"),
    ("de", "Unsere Fussballmannschaft spielt.", "Fußballmannschaft"),
    ("de", "Alle Hoffungen sind dahin.", "Hoffnungen"), ("de", "Die Busline fährt.", "Buslinie"),
    ("ko", "그는 도서괸 에", "도서관"),
    ("es", "Son las casas blancs.", "blancas"), ("es", "Son los libros blancs.", "blancos"),
  ])
  func theFirstGuessIsRight(language: String, text: String, expected: String) throws {
    let document = makeDocument(text, settings: ["languages": [.string(language)]]).result
    let finding = try #require(document.findings.first)
    #expect(finding.guesses.first?.word == expected)
    #expect(document.fixes(for: finding, limit: 1).first?.word == expected)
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
