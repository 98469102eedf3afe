import JSONValue
import Testing
import TextModel

struct TextModelTests {
  static let sample = "a\r\n😀\ré\n\n"
  static let boundaries =
    Array(
      sample.unicodeScalars.indices.map { sample.utf8.distance(from: sample.startIndex, to: $0) })
    + [sample.utf8.count]

  private func lines(_ text: LinedText) -> [Range<Int>] { (0..<text.lineCount).map(text.range) }

  @Test func everyEditLeavesTheLinesOfAFreshText() {
    #expect(lines(LinedText(Self.sample)) == [0..<1, 3..<7, 8..<10, 11..<11, 12..<12])
    for start in Self.boundaries {
      for end in Self.boundaries where end >= start {
        for inserted in ["", "x", "\r", "\n", "\r\n", "\n😀\r"] {
          var text = LinedText(Self.sample)
          text.apply(TextEdit(start..<end, inserted))
          #expect(lines(text) == lines(LinedText(text.bytes)))
          let difference = Self.sample.withBytes { old in
            text.bytes.withBytes { TextEdit(from: old, to: $0) }
          }
          #expect(Array(Self.sample.utf8).applying([difference]) == text.bytes)
        }
      }
    }
  }

  @Test(arguments: PositionEncoding.allCases) func positionsRoundTripOnALongLine(
    encoding: PositionEncoding
  ) {
    let text = LinedText("x\n" + String(repeating: "aé😀", count: 1000))
    var locator = LinedText.Locator(text, encoding)
    for offset in [2, 3, 5, 9, 4097, 7002, 0, 65] {
      #expect(text.offset(of: locator.position(of: offset), in: encoding) == offset)
    }
  }

  @Test func positionsOutsideTheTextOrInsideAScalarAreRoundedIn() {
    let text = LinedText("😀b\r\nc")
    let positions = [(0, 1), (0, 99), (9, 0), (-1, 5), (1, -3), (0, Int.max)]
    #expect(
      positions.map { text.offset(of: TextPosition(line: $0, column: $1), in: .utf16) } == [
        0, 5, 8, 0, 7, 5,
      ])
  }

  @Test func jsonKeepsTextAsText() throws {
    let value: JSON = ["a\"": ["\\\n\u{0}\u{1b}\u{9b}é😀", -12, .double(0.5), .null, true]]
    #expect(value.description == #"{"a\"":["\\\n\u0000\u001b\u009bé😀",-12,0.5,null,true]}"#)
    #expect(try JSON(parsing: value.fileText) == value)
    #expect(throws: JSONSyntaxError.self) { try JSON(parsing: "{} x") }
  }

  @Test func aQuickHashSeesAllOfItsWordAndNothingElse() {
    var seen: Set<WordHash> = []
    for length in 1...40 {
      for changed in 0..<length {
        let word = String((0..<length).map { $0 == changed ? "b" : "a" })
        let inText = ("Zz" + word.uppercased() + "qqqqqqqqqqqqqqqqq").withBytes {
          WordHash(in: $0, at: 2, count: length)
        }
        #expect(inText == WordHash(word))
        #expect(seen.insert(inText).inserted)
      }
    }
  }

  @Test(arguments: ["\n", "\r", "\r\n"]) func lineEndsAreFoundAtEveryAlignment(end: String) {
    for length in 0..<140 {
      let text = LinedText(String(repeating: "a", count: length) + end + "b" + end)
      #expect(text.lineCount == 3)
      #expect(text[text.range(ofLine: 1)] == "b")
    }
  }
}
