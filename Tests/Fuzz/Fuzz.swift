import Checking
import Configuration
import JSONValue
import LanguageServerProtocol
import Lexicon
import Platform
import Suggestions
import Syntax
import TestSupport
import TextModel
import Typing
import Workspace

/// libFuzzer's entry point. `SPELLWRIGHT_FUZZ` names the target; `scripts/fuzz` runs each in turn.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> Int32 {
  try! target(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

/// Gives the targets that read files a sample of each type to start from.
@_cdecl("LLVMFuzzerInitialize")
public func writeSamples() -> Int32 {
  guard let corpus = Subprocess.environment["SPELLWRIGHT_FUZZ_SAMPLES"] else { return 0 }
  for sample in Sample.all {
    let type = FileType.all.firstIndex { $0.languageIDs.contains(sample.languageID) }!
    // Only a typo leads on to the code that fixes it.
    let text = sample.text.replacing("two", with: "we recieve the two")
    try! File.rewrite("\(corpus)/\(sample.languageID)", limit: .max) { _ in
      [UInt8(type), 0, 0, 0] + text.utf8
    }
  }
  return 0
}

private let targets: [String: @Sendable ([UInt8]) throws -> Void] = [
  "framing": fuzzFraming, "syntax": fuzzSyntax, "document": fuzzDocument, "affixes": fuzzAffixes,
  "cache": fuzzCache, "settings": fuzzSettings,
]
private let target = targets[Subprocess.environment["SPELLWRIGHT_FUZZ"] ?? ""]!
private let folder = try! ScratchFolder()

/// The same messages come out however the stream is cut.
private func fuzzFraming(_ bytes: [UInt8]) {
  var (whole, halves) = (MessageFramer(), MessageFramer())
  let messages = whole.add(bytes)
  let again =
    halves.add(Array(bytes[..<(bytes.count / 2)])) + halves.add(Array(bytes[(bytes.count / 2)...]))
  precondition(messages.map(\.json.description) == again.map(\.json.description))
  for case .request(_, _, let params) in messages {
    _ = (params.documentURI?.path, params["range"].range)
  }
}

/// A file of any type. Four bytes before its text make the choices.
private struct FileInput {
  /// They give a template its inner type, and a translation its language.
  private static let paths = [
    nil, "locales/de/messages.md.j2", "en.lproj/a.yaml.erb", "values-fr/a.py.j2", "a.tex.hbs",
  ]

  let languageID: String
  let path: String?
  /// Two bytes for the target's own use.
  let choices: (first: Int, second: Int)
  let text: [UInt8]

  init?(_ bytes: [UInt8]) {
    guard bytes.count > 4 else { return nil }
    languageID = FileType.all[Int(bytes[0]) % FileType.all.count].name
    path = Self.paths[Int(bytes[1]) % Self.paths.count]
    choices = (Int(bytes[2]), Int(bytes[3]))
    text = Array(bytes.dropFirst(4))
  }
}

/// Every reader makes progress, and finds words that ascend within their step. Any of them can be
/// surveyed and replaced.
private func fuzzSyntax(_ bytes: [UInt8]) {
  guard let input = FileInput(bytes) else { return }
  var options = Reader.Options()
  (options.readsIdentifiers, options.detects, options.findsRewritableRanges) = (true, true, true)
  // Repeats take a short input past the ends of steps, and of the pieces of a long line.
  let cut = input.text.count * input.choices.first / 256
  let tail = input.text[cut...]
  let repeats = input.choices.second < 240 ? 0 : 8000 / tail.count
  (input.text + repeatElement(tail, count: repeats).joined()).withBytes { text in
    let type = FileType.identify(
      chosen: FileType(languageID: input.languageID), languageID: nil, path: input.path, text: text
    ).type
    let survey = ProseSurvey(text, type: type)
    var (reader, chunk, offset) = (Reader(type, options: options), ProseChunk(), 0)
    while offset < text.count {
      let step = reader.read(text, from: offset, into: &chunk)
      precondition(step.end > offset && step.end <= text.count && step.lookaheadEnd >= step.end)
      for word in chunk.words {
        precondition(word.range.lowerBound >= offset && word.range.upperBound <= step.end)
        offset = word.range.upperBound
      }
      if let passage = chunk.passages.last {
        let word = chunk.words[passage.words.upperBound - 1].range
        _ = survey.obstacle(to: "word", at: word, in: passage, text: text)
        _ = passage.escaping.source(for: "l'été", replacing: text[word].string)
      }
      offset = step.end
    }
  }
}

private let workspace = {
  let workspace = Workspace(
    user: UserFolders(environment: ["XDG_CACHE_HOME": Repository.cacheHome]))
  var settings: JSON = ["autocapitalize": "sentences", "replacements": ["(c)": "©"]]
  for setting in Setting.allCases {
    if case .toggle = setting.kind { settings[setting.rawValue] = true }
  }
  workspace.withSettings { $0.setEditorSettings(settings) }
  return workspace
}()

/// Directives, grammar, guesses and typing help; and an incremental check equals a fresh one.
private func fuzzDocument(_ bytes: [UInt8]) {
  guard let input = FileInput(bytes) else { return }
  func open(_ text: String) -> IncrementalChecker {
    let document = Document(Array(text.utf8), path: nil, languageID: input.languageID)
    var checker = workspace.makeChecker(for: document, options: .interactive)
    checker.check()
    return checker
  }
  let scalars = Array(String(decoding: input.text, as: UTF8.self).unicodeScalars)
  let cut = scalars.count * input.choices.first / 256
  let end = min(cut + input.choices.second % 16, scalars.count)
  let parts = [scalars[..<cut], scalars[cut..<end], scalars[end...]].map {
    String(String.UnicodeScalarView($0))
  }
  // The padding puts a checkpoint at the start of the input's text.
  let padding = input.choices.second < 128 ? "" : String(repeating: "\n\n", count: 500)
  var (checker, typing) = (open(padding + parts[0] + parts[2]), TypingSession())
  let offset = padding.utf8.count + parts[0].utf8.count
  let edit = TextEdit(offset..<offset, parts[1])
  typing.record(checker.apply(edit), in: checker.document.text)
  checker.check()
  let (document, fresh) = (checker.result, open(padding + parts.joined()).result)
  precondition(
    document.findings.map { "\($0.range) \($0.message)" }
      == fresh.findings.map { "\($0.range) \($0.message)" })
  let cursor = edit.insertedRange.upperBound
  _ = (
    document.completions(at: cursor, limit: 3), document.prediction(at: cursor),
    document.edit(addingDirective: "x")
  )
  for edits in [
    FixRun(root: nil).decisions(in: document).compactMap { $1.fix?.edit },
    document.spacingEdits(around: edit.insertedRange),
    typing.takeSubstitutions(in: document, trigger: cursor),
  ] {
    precondition(String(validating: document.text.bytes.applying(edits), as: UTF8.self) != nil)
  }
}

private func writeDictionary(affixes: [UInt8], words: [UInt8]) throws -> DictionaryFiles? {
  try folder.write(bytes: affixes, to: "xx_XX.aff")
  try folder.write(bytes: words, to: "xx_XX.dic")
  return try? DictionaryFiles.find("xx_XX", in: [folder.path])
}

/// A NUL parts the `.aff` file from the `.dic` file.
private func fuzzAffixes(_ bytes: [UInt8]) throws {
  let parts = bytes.split(separator: 0, maxSplits: 1, omittingEmptySubsequences: false).map(
    Array.init)
  guard parts.count == 2, let files = try writeDictionary(affixes: parts[0], words: parts[1]) else {
    return
  }
  guard let list = try? FormList(expanding: files) else { return }
  // A graph only borrows its index's edges.
  withExtendedLifetime(WordIndex(list, costs: list.forms.map(\.count))) {
    _ = $0.graph.ending(of: "foo".utf16, roles: .word)
  }
}

private let cachedDictionary = try! writeDictionary(
  affixes: Array("SET UTF-8\n".utf8), words: Array("3\nalpha\nalphas\nbravo\n".utf8))!

/// The input is mixed into a good cache file, and sets its length. The guesses never change.
private func fuzzCache(_ bytes: [UInt8]) throws {
  let cache = folder.path + "/cache"
  func guesses() throws -> [Guess] {
    try Language(cachedDictionary, packs: .embedded(), cacheFolder: cache).suggester
      .guesses(for: Suggester.Query("alpah", usesVocabulary: false), neighbors: Neighbors())
  }
  let expected = try guesses()
  for (name, _) in try File.entries(in: cache) {
    let good = try File.read("\(cache)/\(name)", limit: .max)
    try folder.write(bytes: zip(bytes, good + bytes).map { $0 ^ $1 }, to: "cache/" + name)
  }
  let found = try guesses()
  precondition(found == expected)
}

private func fuzzSettings(_ bytes: [UInt8]) throws {
  guard let choice = bytes.first else { return }
  let names = [
    ".spellwright.json", "cspell.json", "cspell.yaml", ".spellwright-words.txt", "_typos.toml",
    ".codespellrc", ".pre-commit-config.yaml", ".spellwright-baseline.json",
  ]
  let number = Int(choice) % names.count
  try folder.write(bytes: Array(bytes.dropFirst()), to: "\(number)/\(names[number])")
  let path = "\(folder.path)/\(number)/docs/a.md"
  let configuration = Workspace(user: UserFolders(environment: [:])).configuration(forFile: path)
  _ = (
    configuration.ignores(path), configuration.baseline?[path],
    ImportedSettings.carriedOver(configuration.imported, to: folder.path)
  )
}
