import Checking
import JSONValue
import TestSupport
import Testing
import TextModel

struct GrammarStageTests {
  static let sure = "The length of the path must be less then the limit."
  static let likely = "This is part of the pubic API."

  private func codes(_ text: String, named name: String = "a.md", _ settings: JSON = [:])
    -> [String]
  {
    makeDocument(text, named: name, settings: settings).findings.map(\.code.rawValue)
  }

  @Test func eachTierHasItsCodeAndItsSwitch() {
    let text = "\(Self.sure) \(Self.likely)"
    #expect(codes(text) == ["grammar", "unlikely-word"])
    #expect(codes(text, ["unlikelyWords": false]) == ["grammar"])
    #expect(codes(text, ["disabledGrammarRules": ["then-than"]]) == ["unlikely-word"])
    #expect(codes(text, ["dismissedPhrases": ["Less  then the"]]) == ["unlikely-word"])
    #expect(codes(text, ["grammar": false]) == [])
  }

  @Test func commentsGetOnlySureFindingsAndStringsOnlyOnRequest() {
    let text = "// \(Self.sure) \(Self.likely)\nvar a = \"\(Self.sure)\"\n"
    #expect(codes(text, named: "a.go") == ["grammar"])
    #expect(codes(text, named: "a.go", ["grammar": true]) == ["grammar", "grammar"])
  }

  @Test func aWordIsReportedOnce() {
    #expect(codes("We meet on monday.") == ["grammar"])
    #expect(codes("We saw the the cat.", ["disabledGrammarRules": ["repeated-word"]]) == [])
  }

  private func deferring(_ text: String) -> IncrementalChecker {
    var options = CheckOptions.interactive
    options.defersWeighing = true
    var checker = makeWorkspace().makeChecker(
      for: Document(Array(text.utf8), path: nil, name: "a.md"), options: options)
    checker.check()
    return checker
  }

  /// Returns the number of weighings.
  @discardableResult private func finish(_ checker: inout IncrementalChecker) -> Int {
    checker.check()
    guard let weighing = checker.nextWeighing() else { return 0 }
    _ = checker.take(weighing.run())
    return 1 + finish(&checker)
  }

  private func places(_ checker: IncrementalChecker) -> [String] {
    checker.result.findings.map { "\($0.range) \($0.code) \($0.message)" }
  }

  @Test func spellingComesFirstAndAFindingStaysWhileItIsWeighedAgain() {
    var checker = deferring("We recieve it. \(Self.sure)")
    #expect(checker.result.findings.map(\.word) == ["recieve"])
    finish(&checker)
    checker.apply(TextEdit(0..<2, "They"))
    checker.check()
    #expect(checker.result.findings.map { checker.document.text[$0.range] } == ["recieve", "then"])
    checker.reconfigure(checker.configuration)
    checker.check()
    #expect(checker.result.findings.map(\.word) == ["recieve", "then"])
  }

  @Test func anEditHasOnlyItsSurroundingsWeighed() {
    var checker = deferring(String(repeating: "\(Self.sure)\n\n", count: 600))
    #expect(finish(&checker) > 5)
    checker.apply(TextEdit(15_000..<15_000, "x"))
    #expect(finish(&checker) == 1)
  }

  @Test func deferredWeighingEndsAsAFreshCheckDoes() throws {
    let pieces = [
      Self.sure, Self.likely, "We need to able to go.", " ", "\n\n", "\n\n", "`", "teh ",
    ]
    var chance = SeededGenerator(seed: 3)
    func text(_ count: Int) -> String {
      (0..<count).map { _ in pieces.randomElement(using: &chance)! + " " }.joined()
    }
    var checker = deferring(text(300))
    for _ in 0..<25 {
      // A weighing that the edit overtakes.
      let overtaken = checker.nextWeighing()
      let start = Int.random(in: 0..<checker.document.text.bytes.count, using: &chance)
      checker.apply(TextEdit(start..<start + .random(in: 0...40, using: &chance), text(1)))
      checker.check()
      if let overtaken { #expect(checker.take(overtaken.run()) == false) }
      guard Bool.random(using: &chance) else { continue }
      finish(&checker)
      let fresh = makeDocument(String(decoding: checker.document.text.bytes, as: UTF8.self))
      try #require(places(checker) == places(fresh.checker))
    }
  }
}

struct CompletionInContextTests {
  @Test(arguments: [
    ("It is neither the client n", "nor"), ("It is much faster on Linux th", "than"),
  ])
  func wordsFurtherBackCount(typed: String, expected: String) {
    let completions = makeDocument(typed).result.completions(at: typed.utf8.count, limit: 5)
    #expect(completions.map(\.word).first { !["the", "this", "that"].contains($0) } == expected)
  }
}
