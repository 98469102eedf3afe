import Testing

struct CapitalsTests {
  @Test(arguments: [
    ("fr", "Etat", "État"), ("nl", "IJzre", "IJzer"), ("tr", "İçeirk", "İçerik"),
    ("tr", "Işıkk", "Işık"), ("de", "Übunng", "Übung"), ("en", "RECIEVE", "RECEIVE"),
  ])
  func aGuessKeepsTheWordsCapitals(language: String, word: String, expected: String) throws {
    #expect(try systemLanguage(language).guesses(in: word).first?.word == expected)
  }
}
