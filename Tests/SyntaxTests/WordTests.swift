import Syntax
import Testing
import TextModel

@Suite struct WordTests {
  @Test func apostrophesInsideAWordBelongToIt() {
    expectWords("She said 'we can't' and ‘they won’t’", "She said we can't and they won't")
    expectWords(
      "the teachers’ O'Brien l'Europe qu'aujourd'hui",
      "the teachers O'Brien l'Europe qu'aujourd'hui")
  }

  @Test func aRangeCoversTheRawSource() {
    let cases = [
      ("plaintext", "👩‍🔬 ☂️ ¿Vo\u{308}gell?", "V\u{F6}gell", "Vo\u{308}gell"),
      ("plaintext", "a val\u{AD}ley.", "valley", "val\u{AD}ley"),
      ("markdown", "a beau&shy;ti&shy;ful one", "beautiful", "beau&shy;ti&shy;ful"),
      ("html", "<p>&Eacute;t&#xE9;&hellip;", "Été", "&Eacute;t&#xE9;"),
      ("html", "&lsquo;isn&rsquo;t&rsquo;", "isn't", "isn&rsquo;t"),
      ("latex", #"die V\"ogell"#, "Vögell", #"V\"ogell"#),
      ("latex", #"und gro\ss{}, aber"#, "groß", #"gro\ss{}"#),
      ("latex", #"\"{U}ber S\o ren"#, "Über", #"\"{U}ber"#),
      ("c", #""third\nwrnog\n""#, "wrnog", "wrnog"),
      ("java", #""un caf\u00e9 noir""#, "café", #"caf\u00e9"#),
      ("js", #"'a \'cited\' one'"#, "cited", "cited"),
    ]
    for (language, text, spelling, source) in cases {
      let found = Findings(text, as: language)[spelling]
      #expect(found?.source.utf8.elementsEqual(source.utf8) == true, "\(text)")
      #expect(found?.spelling.utf8.elementsEqual(spelling.utf8) == true, "\(text)")
    }
  }

  @Test(arguments: [
    "https://qq.org/a,b(c)", "www.qq.org", "qq@qq.org", "/usr/qq", "./qq", "~/qq", "qq/qq/qq",
    "qq/",
    #"C:\qq"#, "qq.txt", "dbf31ae", "550e8400-e29b-41d4-a716-abcdefabcdef", "aGVsbG8+d29y/bGQ=",
    "v1.2.3-beta", "utf-8", "camelCase", "snake_case", "_qq", "__qq__", "qq()", "qq::qq", "--qq",
    "-qq",
    "$qq", "@qq", "#qq", "<qq>", "qq=qq", "HTTP", "URLs", "API's", "e.g.", "2nd", ":qq:", "*.qq",
  ])
  func skipsWhatIsShapedLikeCode(token: String) { expectWords("one \(token) two", "one two") }

  @Test func keepsWordsThatOnlyLookUnusual() {
    expectWords(
      "and/or 32-bit non-ASCII file(s) pre- (one) _two_ *three*",
      "and or bit non file pre one two three")
    expectWords("one--two—three...four…five,six", "one two three four five six")
    expectWords("THe end. HEllo RLock IDs", "THe end HEllo")
    expectWords("DO NOT REMOOVE THIS, but HTTPS POSIX ASCII", "REMOOVE but")
  }

  @Test func splitsAtScriptChanges() {
    expectWords("このserverはconfigurtionを読み込みます。 ภาษาthai", "server configurtion thai")
    expectWords("server를 словоword हिन्दी", "server 를 слово word हिन्दी")
  }

  @Test func skipsATokenThatTouchesInvalidUTF8() {
    let bytes = Array("one gr".utf8) + [0xFC] + Array("n two ab".utf8) + [0xE2, 0x80]
    #expect(Findings(bytes, as: .plainText).words == "one two")
  }

  @Test func dictionaryOnlyModeReadsEveryRunOfLetters() {
    let options = Reader.Options.with { $0.skipsCodeShapedTokens = false }
    #expect(
      Findings("aB c_d e2f GHI j.k", as: "text", options: options).words == "aB c d e f GHI j k")
  }

  @Test func traitsTellHowWordsStand() {
    let found = Findings(
      "One *two*, `x` three e.g. four. Five Dr. Six well-known “seven” eight", as: "markdown")
    #expect(found.words(with: .startsSentence) == "One Five")
    #expect(found.words(with: .followsWord) == "two Dr well")
    #expect(found.words(with: .followsHyphen) == "known")
    #expect(found.words(with: .precedesDot) == "four Dr")
    #expect(found.words(with: .isQuoted) == "seven")
    let comment = Findings("// one\n// two\n//\n// three\nx // four\n// five", as: "c")
    #expect(comment.words(with: .followsWord) == "two")
    #expect(comment.words(with: .startsSentence) == "one three four five")
  }

  @Test func identifierPartsComeFromAllButCheckedWords() {
    let found = Findings("// checked someName\nparseHTTPReply(max_size, ab)", as: "c")
    let expected = [
      "some", "Name", "someName", "parse", "HTTP", "Reply", "parseHTTPReply", "max", "size",
    ]
    #expect(found.identifierParts.sorted() == expected.sorted())
  }

  @Test(arguments: [
    ("ab", ""), ("abc", "abc"), ("Abcdefghi", "Abcdefghi"), ("aB", ""), ("aBc", "aBc"),
    ("abcDef", "abc Def abcDef"), ("URLOf", "URL URLOf"), ("toURL", "URL toURL"),
    ("Abcdefgh", "Abcdefgh"), ("abcdefghi", "abcdefghi"),
    (String(repeating: "x", count: 70), String(repeating: "x", count: 70)),
  ])
  func identifierPartsDoNotDependOnAlignment(name: String, parts: String) {
    for indent in 0..<70 {
      let text = String(repeating: "+", count: indent) + name + "(x);"
      #expect(Findings(text, as: "c").identifierParts.joined(separator: " ") == parts)
    }
  }

  @Test(arguments: ["x", "X"]) func aVeryLongPartIsOneWord(letter: String) {
    let options = Reader.Options.with { $0.readsIdentifiers = true }
    for length in 60..<135 {
      let part = String(repeating: letter, count: length)
      #expect(Findings(part + "Name();", as: "c", options: options).words == part + " Name")
    }
  }

  @Test func aVeryLongNameKeepsEachPartWhole() {
    let options = Reader.Options.with { $0.readsIdentifiers = true }
    for length in 1..<12 {
      let parts = [String(repeating: "x", count: length)] + repeatElement("Segment", count: 20)
      let found = Findings(parts.joined() + "();", as: "c", options: options)
      #expect(found.words == parts.joined(separator: " "))
      #expect(found.identifierParts.count { $0 == "Segment" } == 20)
    }
  }

  @Test func identifiersArePassagesOnRequest() {
    let options = Reader.Options.with { ($0.readsIdentifiers, $0.readsStrings) = (true, false) }
    let found = Findings("remaningCnt = \"qq qq\" + 0xFF // one", as: "swift", options: options)
    #expect(found.words == "remaning Cnt one")
    #expect(found["Cnt"].map { found.source($0.passage.range) } == "remaningCnt")
    #expect(found["Cnt"]?.passage.kind == .identifier)
  }

  @Test(
    arguments: [
      ("js", "'it isnt'", #"isn\'t"#), ("js", "\"it isnt\"", "isn't"),
      ("sql", "'it isnt'", "isn''t"),
      ("sh", "'it isnt'", #"isn'\''t"#), ("toml", "a = 'it isnt'", nil),
      ("yaml", "a: 'it isnt'", "isn''t"),
      ("html", "<img alt='it isnt'>", "isn&#39;t"), ("js", "'it ins’t'", "isn’t"),
      ("html", "it ins&rsquo;t", "isn&rsquo;t"), ("c", "// it isnt", "isn't"),
    ] as [(String, String, String?)])
  func aCorrectionStaysValidWhereItLands(language: String, text: String, expected: String?) throws {
    let found = try #require(Findings(text, as: language).found.last)
    #expect(found.passage.escaping.source(for: "isn't", replacing: found.source) == expected)
  }

  @Test func aLaTeXCorrectionWritesAccentsAsTheOriginalDoes() {
    #expect(Escaping.latex.source(for: "Größe", replacing: #"Gr\"osse"#) == #"Gr\"o\ss{}e"#)
    #expect(Escaping.latex.source(for: "Größe", replacing: "Grösse") == "Größe")
    #expect(Escaping.identifier.source(for: "a lot", replacing: "alot") == nil)
  }
}
