import Syntax
import TestSupport
import Testing
import TextModel

/// One step, with its ranges counted from its start.
private struct Checkpoint: Equatable {
  var start: Int
  var reader: Reader
  var length: Int
  var lookahead: Int
  var numbers: [Int] = []
  var strings: [String] = []

  init(reader: inout Reader, text: Bytes, start: Int, chunk: inout ProseChunk) {
    (self.start, self.reader) = (start, reader)
    let step = reader.read(text, from: start, into: &chunk)
    (length, lookahead) = (step.end - start, step.lookaheadEnd - start)
    let lists = [
      chunk.words.map(\.range), chunk.passages.map(\.range), chunk.detections.map(\.range),
      chunk.rewritableRanges,
    ]
    var isOrdered = length > 0 && step.end <= text.count && step.lookaheadEnd >= step.end
    for ranges in lists {
      let bounds = ranges.flatMap { [$0.lowerBound - start, $0.upperBound - start] }
      isOrdered = isOrdered && zip([0] + bounds, bounds + [length]).allSatisfy(<=)
      numbers += bounds + [-1]
    }
    #expect(isOrdered, "\(text[start..<step.end].string.debugDescription)")
    numbers += chunk.words.map { Int($0.traits.rawValue) }
    numbers += chunk.identifierParts(in: text).flatMap { [$0.lowerBound - start, $0.count] }
    numbers += chunk.decodedBytes.map(Int.init)
    strings = chunk.ignoredWords + chunk.passages.flatMap(\.languages)
  }
}

/// Reads as the engine does: from the first step that saw the edit, until an old state recurs.
private func reread(
  _ bytes: [UInt8], as type: FileType, old: [Checkpoint] = [], edit: Range<Int> = 0..<0,
  shift: Int = 0
) -> (steps: [Checkpoint], stepsRead: Int) {
  bytes.withBytes { text in
    var steps = Array(old.prefix { $0.start + $0.lookahead <= edit.lowerBound })
    let kept = steps.count
    var reader = kept < old.count ? old[kept].reader : Reader(type, options: .everything)
    var (start, chunk) = (kept < old.count ? old[kept].start : 0, ProseChunk())
    while start < text.count {
      if let met = old.firstIndex(where: {
        $0.start >= edit.upperBound && $0.start + shift == start
      }),
        old[met].reader == reader
      {
        let stepsRead = steps.count - kept
        for var step in old[met...] {
          step.start += shift
          steps.append(step)
        }
        return (steps, stepsRead)
      }
      steps.append(Checkpoint(reader: &reader, text: text, start: start, chunk: &chunk))
      start += steps[steps.count - 1].length
    }
    return (steps, steps.count - kept)
  }
}

private let fragments: [[UInt8]] =
  ([
    "\n", "\n\n", "\r", "\r\n", " ", "    ", "\t", "word", "é", "\u{FEFF}", "```", "~~~", "`", "$$",
    "$",
    "\"", "'", "\"\"\"", "/*", "*/", "//", "#", "--", "<!--", "-->", "<<QQ\n", "\nQQ\n", "${",
    "\\(", "{",
    "}", "(", ")", "[", "]", "<", ">", "</", "\\", "---\n", "- ", "> ", "|", "::", ".. ", "&amp;",
    "@", "%",
    "\\begin{verbatim}", "<script>", "<p lang=\"fr\">", " cspell:disable ", " cspell:enable ",
    "5 May",
    " spellwright:disable-next-line", " spellwright:language de ", "http://a.b", ":", "=",
    "{{", "}}", "{%", "%}", "<%", "%>", "\\n", "\\u00", "\",\"", "\nmsgstr \"", "\n.", "\\f",
    "=cut",
    "<![CDATA[", "]]>", "</string>", "\\\n", "-->\n",
  ] as [String]).map { Array($0.utf8) } + [[0], [1], [4], [0xFF], [0xC3], [0xE2, 0x80]]

@Suite struct ResumptionTests {
  @Test(arguments: Sample.all) func resumingEqualsAFreshRead(sample: Sample) {
    var random = SeededGenerator(seed: UInt64(sample.text.utf8.count))
    let type = fileType(sample.languageID)
    var bytes = Array((sample.text + "\n\n" + sample.text).utf8)
    var steps = reread(bytes, as: type).steps
    for _ in 0..<40 {
      let start = Int.random(in: 0...bytes.count, using: &random)
      let removed = Bool.random(using: &random) ? 0 : Int.random(in: 1...6, using: &random)
      let edit = start..<min(bytes.count, start + removed)
      let inserted = fragments.randomElement(using: &random)!
      bytes.replaceSubrange(edit, with: inserted)
      steps =
        reread(bytes, as: type, old: steps, edit: edit, shift: inserted.count - edit.count).steps
      #expect(steps == reread(bytes, as: type).steps)
    }
  }

  @Test(arguments: Sample.all) func survivesTruncatedAndRandomBytes(sample: Sample) {
    var random = SeededGenerator(seed: 7)
    let whole = Array(sample.text.utf8)
    let truncated = stride(from: 1, to: whole.count, by: 1 + whole.count / 60).map {
      Array(whole[..<$0])
    }
    let noise = (0..<1000).map { _ in UInt8.random(in: 0...255, using: &random) }
    let soups = (0..<12).map { _ in
      (0..<60).flatMap { _ in fragments.randomElement(using: &random)! }
    }
    for bytes in truncated + soups + [noise] {
      let steps = reread(bytes, as: fileType(sample.languageID)).steps
      #expect(steps.map(\.length).reduce(0, +) == bytes.count)
    }
  }

  @Test(arguments: [
    ("markdown", "", " "), ("markdown", "```\n", "\n"), ("markdown", "- ", "\n- "),
    ("c", "/*", "\n"),
    ("plaintext", "", ","),
  ])
  func aKeystrokeInAHugeBlockRereadsLittle(languageID: String, opener: String, separator: String) {
    var random = SeededGenerator(seed: 3)
    let words = (0..<6000).map { _ in
      String(
        (0..<7).map { _ in Character(Unicode.Scalar(UInt8.random(in: 97...122, using: &random))) })
    }
    var bytes = Array((opener + words.joined(separator: separator)).utf8)
    let type = fileType(languageID)
    let before = reread(bytes, as: type).steps
    #expect(before.allSatisfy { $0.length < 5000 })
    if opener != "```\n" { #expect(Findings(bytes, as: type).found.map(\.spelling) == words) }
    bytes.insert(0x78, at: 9000)
    let after = reread(bytes, as: type, old: before, edit: 9000..<9000, shift: 1)
    #expect(after.stepsRead <= 3)
    #expect(after.steps == reread(bytes, as: type).steps)
  }

  /// A step's work depends only on the bytes that it sees, so this bound keeps reading linear.
  @Test(arguments: Sample.all) func aStepSeesBoundedTextHoweverUnbalanced(sample: Sample) {
    let bytes = Array(String(repeating: "[({<a `$\"/*", count: 1200).utf8)
    #expect(reread(bytes, as: fileType(sample.languageID)).steps.allSatisfy { $0.lookahead < 9300 })
  }

  @Test(arguments: ["plaintext", "handlebars"], ["a", "é"])
  func aTokenLongerThanAStepIsNoWord(languageID: String, letter: String) {
    expectWords("one " + String(repeating: letter, count: 9000) + " two", as: languageID, "one two")
  }
}
