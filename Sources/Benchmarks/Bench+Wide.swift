import Configuration
import Dispatch
import Harness
import JSONValue
import Platform
import SpellwrightKit
import Syntax
import TextModel
import Workspace

// Everything else that a user waits for, at a usual size and at ten times that.
extension Bench {
  private static let sizes = [100_000, 1_000_000]

  func awkwardShapes() throws {
    let client = try startServer()
    for size in Self.sizes {
      let prose = try generatedProse(size: size)
      try reportEditing("one line", prose.replacing("\n", with: " "), with: client)
      try reportEditing("a fence opened at the top", prose, with: client, key: "```\n", at: 0)
      let paragraphs = prose.split(separator: "\n\n").enumerated().map {
        "\($1) We \(Self.typos[$0 % 8]) a \(Self.typos[$0 % 7]) one.\n\n"
      }
      try reportEditing("many findings", paragraphs.joined(), with: client)
    }
    let patterned = try startServer(settings: [
      "ignorePatterns": ["TICKET-\\w+", "\\b[a-f0-9]{12}\\b"]
    ])
    for size in Self.sizes {
      try reportEditing("two ignorePatterns", text("markdown", size: size), with: patterned)
    }
    let page = try text("markdown", size: 10_000)
    var opened = 0
    for total in [500, 5000] {
      let elapsed = try time {
        for uri in (opened..<total).map({ client.open("\($0 % 50)/\($0).md", text: page) }) {
          _ = try client.diagnostics(of: uri)
        }
      }
      report("\(total - opened) more documents of 10 KB", "open \(elapsed.ms)")
      try reportEditing("typing with \(total) open", page, with: client)
      opened = total
    }
    let large = client.open("large.md", text: try text("markdown", size: 30_000_000))
    _ = try client.request("spellwright/status", [:])
    try reportEditing("typing while 30 MB is checked", page, with: client)
    client.close(large)
  }

  func requests() throws {
    let client = try startServer(settings: [
      "autocorrect": true, "smartQuotes": true, "autocapitalize": "sentences",
      "inlinePrediction": true,
    ])
    for size in Self.sizes {
      let uri = client.open(
        "a.md",
        text: try text("markdown", size: size / 2) + "\n```\n\n```\n\nWe recieve the mail becau"
          + "\n\n" + text("markdown", size: size / 2))
      let sentence = try client.range(of: "We recieve the mail becau", in: uri)
      _ = try client.diagnostics(of: uri)
      let places = [
        ("textDocument/codeAction", sentence.lowerBound + 4),
        ("spellwright/guesses", sentence.lowerBound + 4),
        ("textDocument/completion", sentence.upperBound),
        ("textDocument/completion", sentence.upperBound - 4),
        ("textDocument/inlineCompletion", sentence.upperBound),
        ("textDocument/onTypeFormatting", sentence.lowerBound + 11),
        ("spellwright/nextMisspelling", 0), ("textDocument/documentLink", 0),
      ]
      for (method, offset) in places {
        let params = client.params(uri, at: offset..<offset)
        report(
          "\(Path.name(of: method)), \(Self.name(ofSize: size))",
          try time(rounds: 41) { _ in try client.request(method, params) }.ms)
      }
      client.close(uri)
    }
  }

  func languages() throws {
    for language in ["de", "pl", "hu"] {
      let client = try startServer(settings: ["languages": [.string(language)]])
      for size in Self.sizes {
        try reportEditing(
          "manual pages, \(language)", text(language, size: size), languageID: "plaintext",
          with: client)
      }
    }
  }

  func library() throws {
    let checker = SpellChecker(storage: .none)
    _ = try checker.rangeOfMisspelledWord(in: "warm")
    report(
      "rangeOfMisspelledWord, one word",
      try time(rounds: 1001) { _ in _ = try checker.rangeOfMisspelledWord(in: "recieve") }.ms)
    for size in [1000] + Self.sizes {
      let text = try text("markdown", size: size)
      let (name, sentence) = (Self.name(ofSize: size), text + "\nWe recieve")
      let word = sentence.utf16.count - 7..<sentence.utf16.count
      var (start, count) = (0, 0)
      let walk = try time {
        while let found = try checker.rangeOfMisspelledWord(in: sentence, startingAt: start) {
          (start, count) = (found.upperBound, count + 1)
        }
      }
      report("rangeOfMisspelledWord, \(name)", "\(walk.ms) for all \(count), one call each")
      report(
        "guesses, \(name)",
        try time(rounds: 11) { _ in _ = try checker.guesses(forWordRange: word, in: sentence) }.ms)
      report(
        "completions, \(name)",
        try time(rounds: 11) { _ in
          _ = try checker.completions(forPartialWordRange: word.prefix(3), in: sentence)
        }.ms)
      let all = time(rounds: 3) { round in
        let done = DispatchSemaphore(value: 0)
        Task.detached {
          _ = try? await checker.requestChecking(of: "\(round) " + text + "\(round)", types: .all)
          done.signal()
        }
        done.wait()
      }
      report("requestChecking for all types, \(name)", all.ms)
    }
  }

  /// On the example files that come with Pygments, joined and repeated to size.
  func syntaxes() throws {
    var samples: [String: [UInt8]] = [:]
    for file in FileWalk(
      [Path.join(inputs, "examples")], workspace: Workspace(user: UserFolders(environment: [:]))
    )
    .files where !file.path.hasSuffix(".output") {
      let bytes = try File.read(file.path, limit: .max)
      samples[
        bytes.withBytes { FileType.detect(languageID: nil, path: file.path, text: $0) }.name,
        default: []] += bytes + [0x0a]
    }
    let client = try startServer()
    for type in FileType.all where type.isKnown {
      for size in Self.sizes {
        let text =
          try samples[type.name].map { Self.repeating($0, size: size) }
          ?? text("markdown", size: size)
        try reportEditing(
          type.name + (samples[type.name] == nil ? " (on Markdown text)" : ""), text,
          languageID: type.languageIDs.first ?? "", with: client)
      }
    }
  }
}
