import Harness
import JSONValue
import Platform
import TextModel

// What the model of context costs, and what it gains in completion.
extension Bench {
  private func book() throws -> String? {
    guard let path = environment["SPELLWRIGHT_BOOK"], !path.isEmpty else {
      report("a book", "skipped: needs `make bench BOOK=FILE`, a novel in Markdown")
      return nil
    }
    return String(decoding: try File.read(path, limit: .max), as: UTF8.self)
  }

  func grammarAgainstHarper() throws {
    guard let text = try book() else { return }
    let paths = [try write(text, to: "book.md"), try write("We recieve mail.\n", to: "line.md")]
    let commands = ["\"$0\" check", "\"$0\" check --strict", "harper lint"]
    let all = try times(
      of: commands.flatMap { command in paths.map { "\(command) '\($0)'" } }, rounds: 3)
    let words = "\(text.split(whereSeparator: \.isWhitespace).count) words"
    compare("check, \(words)", ours: all[0] - all[1], with: "Harper", all[4] - all[5])
    compare("check --strict", ours: all[2] - all[3], with: "Harper", all[4] - all[5])

    let client = try startServer()
    let uri = client.open("book.md", text: text)
    _ = try client.diagnostics(of: uri)
    let middle =
      Array(text.utf8)[(text.utf8.count / 2)...].firstRange(of: "\n\n".utf8)?.upperBound ?? 0
    let delays = try (0..<21).map { round in
      // The number makes each a sentence that no cache has seen.
      let edit = TextEdit(middle..<middle, "We need to able to restart it in \(round) days.\n\n")
      defer { client.edit(uri, [TextEdit(edit.insertedRange, "")]) }
      client.forgetReceived()
      return try time {
        client.edit(uri, [edit])
        _ = try client.wait(for: "the finding") {
          try? client.diagnostics(of: uri).first {
            $0["code"] == "grammar"
              && client.offsets(of: $0["range"], in: uri).overlaps(edit.insertedRange)
          }
        }
      }
    }
    report("from an edit to its finding", Timing(delays).ms)
  }

  /// Types the first letters of words in running text, and counts how often the word is offered.
  func completion() throws {
    let texts = [("Node.js docs", try text("markdown", size: 1_000_000)), ("the book", try book())]
    let client = try startServer(settings: ["inlinePrediction": true, "grammar": false])
    for case (let name, let text?) in texts {
      let places = Self.placesToComplete(in: text)
      for typedCount in 0...3 {
        var (tried, first, shown, shownRightly) = (0, 0, 0, 0)
        for (before, word) in places where word.count > typedCount + 1 {
          let typed = before + word.prefix(typedCount)
          let uri = client.open("typed.md", text: typed)
          let params = client.params(uri, at: typed.utf8.count..<typed.utf8.count)
          let menu = try client.request("textDocument/completion", params)["items"].array
          let ghost = try client.request("textDocument/inlineCompletion", params)["items"].array?
            .first
          client.close(uri)
          client.forgetReceived()
          tried += 1
          first += menu?.first?["label"].string == word ? 1 : 0
          shown += ghost == nil ? 0 : 1
          shownRightly += ghost?["insertText"].string == word ? 1 : 0
        }
        func share(_ part: Int, _ whole: Int) -> String {
          (100 * Double(part) / Double(max(1, whole))).rounded + "%"
        }
        report(
          "\(name), \(typedCount) letters of \(tried) words",
          "first \(share(first, tried)); predicted \(share(shown, tried)), of them right \(share(shownRightly, shown))"
        )
      }
    }
  }

  /// A plain word from each of up to 1,000 paragraphs, with all that stands before it there.
  private static func placesToComplete(in text: String) -> [(before: String, word: String)] {
    srand48(1)
    let paragraphs = Set(text.split(separator: "\n\n")).filter { $0.first?.isUppercase == true }
    return paragraphs.sorted().compactMap { paragraph in
      let words = paragraph.split(separator: " ")
      let plain = words.indices.dropFirst().filter {
        words[$0].allSatisfy(\.isLowercase) && words[$0 - 1].allSatisfy(\.isLetter)
      }
      guard plain.count > 3 else { return nil }
      let word = words[plain[Int(drand48() * Double(plain.count))]]
      return (String(paragraph[..<word.startIndex]), String(word))
    }.prefix(1000).map { $0 }
  }
}
