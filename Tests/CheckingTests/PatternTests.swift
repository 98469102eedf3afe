import JSONValue
import Testing

struct PatternTests {
  @Test(arguments: [
    #"\x{72}ecieve"#, #"\x72ecieve"#, #"\u0072ecieve"#, #"/\u{72}ecieve/u"#, #"(*UCP)\w+ieve"#,
    #"(*UTF)(*UCP)rec\w+"#, #"[\x{4e00}-\x{9fff}] \w+"#, #"\Qrecieve"#,
    #"(?x) recieve # a comment"#,
    #"r[^]cieve"#, #"(?:\\u0072)?recieve"#,
  ])
  func bothSpellingsOfAPatternMatch(pattern: String) {
    let document = makeDocument(
      "We 文 recieve a smal note", settings: ["ignorePatterns": [.string(pattern)]])
    #expect(document.problems == [])
    #expect(document.findings.map(\.word) == ["smal"])
  }
}
