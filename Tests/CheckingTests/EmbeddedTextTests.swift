import TestSupport
import Testing
import TextModel

/// Texts that stand inside files of another format.
struct EmbeddedTextTests {
  /// Each has a place for a text, and its own way to write "isn't" there.
  static let files: [(name: String, text: String, isnt: String)] = [
    ("a.ipynb", #"{"cells": [{"cell_type": "markdown", "source": ["TEXT"]}]}"#, "isn't"),
    ("a.ipynb", ##"{"cells": [{"cell_type": "code", "source": "x = 'TEXT'"}]}"##, #"isn\\'t"#),
    ("a.pot", "msgid \"TEXT\"\nmsgstr \"\"\n", "isn't"),
    ("values/strings.xml", "<resources><string name=\"a\">TEXT</string></resources>", #"isn\'t"#),
    ("locales/en.yml", "en:\n  a: 'TEXT'\n", "isn''t"),
    ("a.html.erb", "<%= a %><img alt='TEXT'>", "isn&#39;t"),
    ("a.f90", "print *, 'TEXT'\n", "isn''t"),
  ]

  @Test(arguments: files.indices) func aCorrectionIsEscapedForEveryFormatAroundIt(index: Int) throws
  {
    let file = Self.files[index]
    let document = makeDocument(
      file.text.replacing("TEXT", with: "The file isnt here yet."), named: file.name)
    let finding = try #require(document.findings.first)
    let edit = try #require(document.result.fixes(for: finding, limit: 1).first).edit
    #expect(
      String(decoding: document.text.bytes.applying([edit]), as: UTF8.self)
        == file.text.replacing("TEXT", with: "The file \(file.isnt) here yet."))
  }

  @Test(arguments: files.indices) func anIncrementalCheckEqualsAFreshOne(index: Int) throws {
    var chance = SeededGenerator(seed: UInt64(index))
    let (name, text, _) = Self.files[index]
    let entry = text.replacing("TEXT", with: "We recieve a smal note on the the desk.")
    var document = makeDocument(String(repeating: entry + "\n", count: 60), named: name)
    let pieces = ["\"", "'", "\\", "\\n", "{", "}", "[", "]", "<", ">", "\n", "`", "%", "wierd "]
    for _ in 0..<15 {
      let start = Int.random(in: 0..<document.text.bytes.count - 3, using: &chance)
      let end = start + .random(in: 0...3, using: &chance)
      document.apply(TextEdit(start..<end, pieces.randomElement(using: &chance)!))
      document.check()
      try #require(document.marked == makeDocument(document.string, named: name).marked)
    }
  }

  @Test func aWordCutAtTheEndOfAFortranLineIsNoTypo() {
    let text =
      "      PRINT *, 'We recieve a controllabl',\n     $   'e and obser',\n     $ 'vable system'"
    #expect(makeDocument(text, named: "a.f").findings.map(\.word) == ["recieve"])
  }

  @Test(arguments: [
    ("seperate", true), ("send the adress now", true), ("lenght = 1", true),
    ("teh first one", true),
    ("skicka din adress hit", false), ("zorblat_count smal frob", false),
  ])
  func aSureTypoIsReportedUnlessItIsAnotherLanguagesWord(text: String, isReported: Bool) {
    #expect(makeDocument(text, named: "a.unheard").findings.count == (isReported ? 1 : 0))
  }

  @Test func aFeatureInAnUnnamedLanguageIsNotReadAsEnglish() {
    let text = "Característica: Suma\n  Per evitar fer errors tontos\n"
    #expect(makeDocument(text, named: "a.feature").findings.isEmpty)
  }
}
