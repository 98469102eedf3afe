import Foundation
import LanguageModels
import Platform
import Syntax
import TestSupport
import Testing

@testable import Grammar

struct SentenceModelTests {
  static let mistakes = """
    We need to able to restart it. The file dose not exist, and these function are not safe.
    I think your right, but it takes less that a second to setup the server it self.
    """

  private func symbols(in source: String, as name: String = "markdown") -> [[Symbol]] {
    sentences(in: source, as: FileType.all.first { $0.name == name }!).map {
      $0.tokens.map(\.symbol)
    }
  }

  /// `training/reference.py` wrote the file, from the weights before they were rounded.
  @Test func inferenceAgreesWithTheTrainingCode() throws {
    let path = "\(Repository.root)/data/sentence-reference.tsv"
    var errors: [Float] = []
    for line in try String(contentsOfFile: path, encoding: .utf8).split(separator: "\n") {
      let fields = line.split(separator: "\t")
      let (codes, scores, gaps) = (numbers(fields[1]), numbers(fields[2]), numbers(fields[3]))
      let read = try #require(symbols(in: String(fields[0])).first)
      try #require(read.map { Float($0.number) * 4 + Float($0.letterCase.rawValue) } == codes)
      let reading = Reading(read, end: .boundary, network: model.network)
      errors += scores.indices.map { abs(reading.fit(at: $0) - scores[$0]) }
      errors += gaps.indices.map { abs(reading.blank(for: $0..<$0).presence - gaps[$0]) }
    }
    // In nats. Rounding to seven and eight bits accounts for this much.
    #expect(errors.count > 150)
    #expect(errors.max()! < 0.8)
    #expect(errors.reduce(0, +) / Float(errors.count) < 0.12)
  }

  private func numbers(_ field: Substring) -> [Float] {
    field.split(separator: " ").compactMap { Float($0) }
  }

  @Test(.enabled(if: Arithmetic.fastest == .avx2, "The processor has no AVX2"))
  func scoresAreTheSameToTheBitWithoutAVX2() throws {
    let portable = try #require(try SentenceModel(in: pack, arithmetic: .portable))
    let all = sentences(in: Self.mistakes)
    let expected = all.flatMap { model.proposals(for: $0, withHints: true) }
    #expect(expected.count >= 4)
    #expect(all.flatMap { portable.proposals(for: $0, withHints: true) } == expected)
  }

  @Test func sureFindingsAreTheSameWithHintsAndWithout() {
    let gated = sentences(in: Self.mistakes, forHints: false)
      .flatMap { model.proposals(for: $0, withHints: false) }
    let all = sentences(in: Self.mistakes).flatMap { model.proposals(for: $0, withHints: true) }
    #expect(!gated.isEmpty)
    #expect(all.filter(\.isSure) == gated)
  }

  @Test func anEditedReadingEqualsAFreshOne() throws {
    let tokens = try #require(symbols(in: "We need to able to restart it.").first)
    let original = Reading(tokens, end: .boundary, network: model.network)
    original.readAll()
    for start in 0...tokens.count {
      for range in [start..<start, start..<min(start + 1, tokens.count)] {
        for replacement in [[], [Symbol(.code)]] {
          var changed = tokens
          changed.replaceSubrange(range, with: replacement)
          let fresh = Reading(changed, end: .boundary, network: model.network)
          let edited = original.replacing(range, with: replacement)
          #expect(changed.indices.map(edited.fit) == changed.indices.map(fresh.fit))
        }
      }
    }
  }

  @Test(arguments: [
    ("markdown", "> We **read the** [whole file](a.md \"A\")\n> with `open(a, b)`, don’t we?"),
    ("markdown", "We <em>read the</em> [whole file][a] with https://example.com/a, don't we?"),
    ("latex", "We \\emph{read the} whole~file with $f(a, b)$, don't we?"),
  ])
  func markupIsNoPartOfASentence(type: String, source: String) {
    #expect(
      symbols(in: source, as: type) == symbols(in: "We read the whole file with `x`, don't we?"))
  }

  @Test func aListOfWordsIsNoSentence() {
    let list = "Tags apple river parse window green linker stone compile bread socket horse paint."
    #expect(sentences(in: list).isEmpty)
  }

  @Test func aPassageIsCutIntoSentences() {
    let text = "Mr. Lee ran it, e.g. twice. (It was too slow.) \"Why is that so?\" We do not know"
    let found = sentences(in: text)
    #expect(
      found.map { $0.spelling(at: $0.tokens.firstIndex { !$0.range.isEmpty }!) } == [
        "Mr", "It", "Why", "We",
      ])
    #expect(found.map(\.isFinished) == [true, true, true, false])
  }

  @Test func anyMixOfWordsAndMarksGivesFixesThatFit() {
    let marks = """
      the to able dose it self setup i Im your a 1 é 😀 ` `` $ * _ [ ] ]( ) ( < > <em> \\emph{ } " ' \
      “ ’ -- — - / . , : ?
      """
    let pieces: [String] =
      marks.components(separatedBy: " ") + [" ", " ", " ", " ", "\n", "\u{A0}"]
    var chance = SeededGenerator(seed: 1)
    var count = 0
    for _ in 0..<300 {
      let text = (0..<24).map { _ in
        pieces.randomElement(using: &chance)! + (Bool.random(using: &chance) ? " " : "")
      }.joined()
      for sentence in sentences(in: text, as: .plainText) {
        for issue in model.candidates(in: sentence, withHints: true).map(\.issue) {
          count += 1
          #expect(!issue.range.isEmpty && issue.range.upperBound <= sentence.source.count)
          #expect(!issue.correction.isEmpty && !issue.message.contains("“”"), "\(text)")
        }
      }
    }
    #expect(count > 0)
  }

  @Test func aTableOfAnotherLayoutIsRefused() throws {
    let whole = try #require(pack.table(.sentenceJudge))
    for length in [0, 3, 64, whole.bytes.count - 1] {
      let cut = ByteTable(copying: Array(whole.bytes.buffer.prefix(length)))
      #expect(throws: Failure.self) { try Judge(cut) }
    }
  }

  @Test func theModelHasAtMostTwelveMegabytes() {
    let sizes = LanguagePack.TableName.ofSentenceModel.compactMap { pack.table($0)?.bytes.count }
    #expect(sizes.count == 4 && sizes.reduce(0, +) <= 12_000_000)
  }
}
