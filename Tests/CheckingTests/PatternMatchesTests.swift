import Configuration
import Platform
import TestSupport
import Testing
import TextModel

struct PatternMatchesTests {
  static let pieces = [
    "a", "b", "ab", "é", "😀", " ", " ", " ", "\n", "\r\n", "`", "``", "<", ">", "1", "-",
  ]

  @Test(arguments: [
    #"a\w+"#, #"\bab?\b"#, #"/`[\s\S]*?`/"#, #"/^a.*$/m"#, #"a\n^b"#, #"(?<=a )b"#, #"(?<!. )a"#,
    #"(?<=(?<=[ab]). )\w"#, #"a(?=. .)"#, #"a(?![^<]*>)"#, #"/<.*>/s"#, #"/b[^a]*$/"#, #"\Aa.*"#,
    ".*1",
    #"(?<=a\s+)b"#, #"(`+).*?\1"#, " *", #"\G[^<]"#, #"a(*COMMIT) "#, #"\Ba\B|b \z"#, #"[^]{5}"#,
  ])
  func afterAnyEditsTheyAreThoseOfAWholeSearch(source: String) throws {
    var generator = SeededGenerator(seed: 7)
    func random(_ counts: ClosedRange<Int>) -> [String] {
      (0..<Int.random(in: counts, using: &generator)).map { _ in
        Self.pieces.randomElement(using: &generator)!
      }
    }
    func update(_ matches: inout PatternMatches) -> [Range<Int>]? {
      let deadline = ProcessorTime.ofThread + .seconds(60)
      return matches.update(in: Array(text.joined().utf8), before: deadline) ? matches.ranges : nil
    }
    let pattern = try Pattern(written: source)
    var text = random(300...300)
    var kept = PatternMatches(of: pattern, checkpointSpacing: 5)
    var hasMatched = false
    for _ in 0..<400 {
      let start =
        Int.random(in: 0...20, using: &generator) == 0
        ? 0 : text.indices.randomElement(using: &generator)!
      let old = start..<min(start + random(0...4).count, text.count)
      let (new, offset) = (random(0...4), text[..<start].joined().utf8.count)
      kept.follow(TextEdit(offset..<offset + text[old].joined().utf8.count, new.joined()))
      text.replaceSubrange(old, with: new)
      guard Int.random(in: 0..<3, using: &generator) > 0 else { continue }
      var whole = PatternMatches(of: pattern, checkpointSpacing: nil)
      let expected = try #require(update(&whole))
      try #require(update(&kept) == expected, "\(text.joined().debugDescription)")
      hasMatched = hasMatched || !expected.isEmpty
    }
    #expect(hasMatched)
  }
}
