import Syntax
import Testing
import TextModel

@Suite struct DirectiveTests {
  private func ignored(_ text: String, as language: String) -> [String] {
    Findings(text, as: language).readings.flatMap(\.ignoredWords)
  }

  @Test(arguments: [
    "spellwright:ignore", "cspell:words", "cSpell: ignore", "spell-checker::word",
    "spellchecker:ignoreWords",
    "spell:ignore-word", "LocalWords:",
  ])
  func acceptsWords(directive: String) {
    let text = "/* \(directive) qq, Zorblat */ x // a"
    #expect(ignored(text, as: "c") == ["qq", "Zorblat"])
    expectWords(text, as: "c", "a")
  }

  @Test func flagsWordsAndIgnoresPatterns() {
    let readings = Findings("# cspell:forbid qq\n# cspell:ignoreRegExp /a b\\/c/g why", as: "sh")
      .readings
    #expect(readings.flatMap(\.flaggedWords) == ["qq"])
    #expect(readings.flatMap(\.ignoredPatterns) == ["/a b\\/c/g"])
  }

  @Test func disablesRegionsAndLines() {
    expectWords(
      "a <!-- cspell:disable --> qq\n\nqq <!-- cspell:enable --> b", as: "markdown", "a b")
    expectWords("a\nspellwright:disable\n\nqq", "a")
    expectWords("// a\n\"qq qq\" // spellwright:disable-line\n// b", as: "c", "a b")
    expectWords("// cspell:disable-next-line\n\"qq qq\"\n// a", as: "c", "a")
    expectWords("<!-- spellwright:disable-next-line -->\n\nqq\na", as: "markdown", "a")
  }

  @Test func aQuotedDirectiveDoesNothing() {
    expectWords("`cspell:disable` a\n```\n<!-- cspell:disable -->\n```\nb", as: "markdown", "a b")
    expectWords("\"cspell:disable\"; spell: disable // `cspell:disable` a\n// b", as: "c", "a b")
  }

  private func inserting(into text: String, as type: FileType, before: Int? = nil) -> String? {
    text.withBytes { bytes in
      type.insertion(ofDirective: "spellwright:ignore teh", in: bytes, before: before).map {
        bytes[0..<$0.offset].string + $0.text + bytes[$0.offset..<bytes.count].string
      }
    }
  }

  private static let typesWithoutComments = [
    "json", "unknown", "mail", "notebook", "xcstrings", "json-messages", "subtitles", "diff",
  ]

  @Test(arguments: Sample.all.filter { !typesWithoutComments.contains($0.languageID) })
  func anInsertedDirectiveIsReadAndChangesNothingElse(sample: Sample) throws {
    let text = sample.languageID == "php" ? "<?php\n?>" + sample.text : sample.text
    let edited = try #require(inserting(into: text, as: fileType(sample.languageID)))
    #expect(Set(ignored(edited, as: sample.languageID)) == ["teh"])
    #expect(Findings(edited, as: sample.languageID).words == sample.words)
  }

  @Test func insertionKeepsTheFileValid() {
    #expect(
      inserting(into: "#!/bin/sh\r\nx", as: fileType("sh"))
        == "#!/bin/sh\r\n# spellwright:ignore teh\r\nx")
    #expect(
      inserting(into: "x\n  // a", as: fileType("go"), before: 7)
        == "x\n  // spellwright:ignore teh\n  // a")
    #expect(inserting(into: "`\na b`", as: fileType("go"), before: 2) == nil)
    #expect(inserting(into: "{}", as: fileType("json")) == nil)
  }
}
