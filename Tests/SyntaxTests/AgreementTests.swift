import Foundation
import Syntax
import TestSupport
import Testing

private let commonMark = Repository.sharedData("commonmark/commonmark-examples.json")
private let pygmentsLabels = ProcessInfo.processInfo.environment["PYGMENTS_LABELS"]

@Suite struct AgreementTests {
  private struct Example: Decodable {
    var example: Int
    var section: String
    var markdown: String
    var html: String
  }

  /// The runs of letters that a reader of the page sees outside code and links' addresses.
  private func visibleWords(inHTML html: String) -> [String] {
    let hidden = [
      "<!--(?:-?>|.*?(?:-->|$))", "<\\?.*?\\?>", "<!\\[CDATA\\[.*?\\]\\]>",
      "<(code|pre|script|style|textarea)\\b.*?(?:</\\1>|$)",
      "<a href=[^>]*>[a-zA-Z][\\w+.-]+:[^<]*</a>", "<(?:[^>\"']|\"[^\"]*\"|'[^']*')*(?:>|$)",
      "[a-zA-Z]+://[^\\s\\[]+", "www\\.\\S+", "(?:mailto:)?[\\w.+-]+@[\\w.-]+\\.[a-zA-Z]{2,}",
      // Entities, and mathematical symbols that Unicode counts as letters.
      "&\\w+;", "[\u{2100}-\u{214F}]",
    ]
    let withAlt = html.replacingOccurrences(
      of: "<img [^>]*alt=\"([^\"]*)\"[^>]*>", with: " $1 ", options: .regularExpression)
    let text = hidden.reduce(withAlt) {
      $0.replacingOccurrences(of: "(?s)" + $1, with: " ", options: .regularExpression)
    }
    return letterRuns(in: text)
  }

  private func letterRuns(in text: String) -> [String] {
    text.split { !$0.isLetter }.map(String.init)
  }

  @Test(.enabled(if: commonMark != nil, "the shared data is absent"))
  func proseIsWhatCommonMarkRenders() throws {
    let data = try Data(contentsOf: URL(filePath: try #require(commonMark)))
    let examples = try JSONDecoder().decode([Example].self, from: data).filter {
      !$0.section.hasSuffix("(extension)")
    }
    let options = Reader.Options.with { $0.skipsCodeShapedTokens = false }
    let disagreements = examples.compactMap { example in
      let found = Findings(example.markdown, as: "markdown", options: options).found
      let ours = found.filter { $0.passage.kind == .prose }.flatMap { letterRuns(in: $0.spelling) }
      let theirs = visibleWords(inHTML: example.html)
      return ours == theirs
        ? nil : "\(example.example) \(example.markdown.debugDescription): \(ours), not \(theirs)"
    }
    print("CommonMark: \(examples.count - disagreements.count) of \(examples.count) agree")
    for disagreement in disagreements { print(disagreement) }
    #expect(disagreements.count * 100 <= examples.count)
  }

  /// For each byte: `-` in code, `c` or `s` where a comment or string is read, and `d` in the rest
  /// of comments and literals, such as examples and regular expressions.
  private func labels(of bytes: [UInt8], language: String) -> [Character] {
    let options = Reader.Options.with {
      ($0.skipsCodeShapedTokens, $0.readsIdentifiers) = (false, true)
    }
    var labels = [Character](repeating: "d", count: bytes.count)
    for passage in Findings(bytes, as: fileType(language), options: options).readings.flatMap(
      \.passages)
    {
      for offset in passage.range {
        labels[offset] = passage.kind == .identifier ? "-" : passage.kind == .comment ? "c" : "s"
      }
    }
    return labels
  }

  @Test(
    .enabled(if: pygmentsLabels != nil, "run scripts/pygments_labels.py and set PYGMENTS_LABELS"))
  func commentsAndStringsAreWherePygmentsFindsThem() throws {
    let root = try #require(pygmentsLabels)
    for language in try FileManager.default.contentsOfDirectory(atPath: root).sorted() {
      var (total, agreed) = (0, 0)
      let names = try FileManager.default.contentsOfDirectory(atPath: "\(root)/\(language)")
      for name in names.sorted() where !name.hasSuffix(".labels") {
        let path = "\(root)/\(language)/\(name)"
        let bytes = [UInt8](try Data(contentsOf: URL(filePath: path)))
        let theirs = Array(try String(contentsOfFile: path + ".labels", encoding: .utf8))
        let ours = labels(of: bytes, language: language)
        let checkedEnds = Set(
          Findings(bytes, as: fileType(language)).found.map(\.word.range.upperBound))
        // Words of three or more letters that are whole names.
        for name in bytes.indices.split(whereSeparator: { !isNameByte(bytes[$0]) })
        where name.count >= 3 && name.allSatisfy({ (bytes[$0] | 0x20) &- 0x61 < 26 }) {
          let offset = name.last!
          let pair = [ours[offset], theirs[offset]]
          if pair[1] == "?" { continue }
          total += 1
          let isUncheckedVariable = pair[1] == "v" && !checkedEnds.contains(offset + 1)
          if isUncheckedVariable || pair[0] == pair[1]
            || (pair.contains("d") && !pair.contains("-") && pair[1] != "v")
          {
            agreed += 1
          } else {
            print("differs: \(path) at byte \(name.first!): \(pair[0]), not \(pair[1])")
          }
        }
      }
      print("Pygments, \(language): \(agreed) of \(total) words agree")
      #expect(agreed * 1000 >= total * 995, "\(language)")
    }
  }

  private func isNameByte(_ byte: UInt8) -> Bool {
    (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F || byte >= 0x80
  }
}
