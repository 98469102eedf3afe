// Prints the evidence on each edit that the model of context considers in some files, so that
// `training/` teaches the judge with the very features that users get. Users never run it.

import Grammar
import LanguageModels
import Platform
import Syntax
import TextModel

let help = """
  Usage: spellwright-proposals TABLES FILE...

  TABLES is a folder with the files sentence-*.bin. Each line of the output has, parted by tabs:
  the file's number, the start and end in bytes, the fix, the rule,
  whether the gate passed it, the judge's score, and the evidence. What the exact rules find
  has an infinite score, and no evidence.

  """

func contents(of path: String) throws -> [UInt8] { try File.read(path, limit: 1 << 30) }

func printLine(
  file: Int, _ issue: GrammarIssue, offset: Int, _ rest: [any CustomStringConvertible]
) {
  let range = issue.range.shifted(by: offset)
  let place: [any CustomStringConvertible] = [file, range.lowerBound, range.upperBound]
  print((place + [issue.correction, issue.rule] + rest).map(\.description).joined(separator: "\t"))
}

func printCandidates(in passage: LabelledPassage, ofFile file: Int, model: SentenceModel) {
  for issue in model.checker.issues(in: passage) {
    printLine(file: file, issue, offset: 0, [1, Float.infinity, -1])
  }
  let isProse = passage.kind == .prose
  for placed in model.sentences(in: passage, forHints: isProse) {
    for candidate in model.candidates(in: placed.sentence, withHints: isProse) {
      let evidence = candidate.evidence
      let verdict: [any CustomStringConvertible] = [
        candidate.passedGate ? 1 : 0, model.score(candidate), evidence.kindNumber,
      ]
      printLine(
        file: file, candidate.issue, offset: placed.offset,
        verdict + evidence.tokens + evidence.measures)
    }
  }
}

func printCandidates(inFile file: Int, at path: String, model: SentenceModel) throws {
  try contents(of: path).withBytes { text in
    let type = FileType.detect(languageID: nil, path: path, text: text)
    var (reader, chunk, start) = (Reader(type), ProseChunk(), 0)
    while start < text.count {
      start = reader.read(text, from: start, into: &chunk).end
      chunk.withView(in: text) { words in
        for passage in chunk.passages where passage.kind == .prose || passage.kind == .comment {
          model.checker.withLabels(for: passage, of: words) {
            printCandidates(in: $0, ofFile: file, model: model)
          }
        }
      }
    }
  }
}

do {
  let arguments = CommandLine.arguments
  guard arguments.count > 2 else { throw Failure(help) }
  func table(_ name: String) throws -> ByteTable {
    try ByteTable(copying: contents(of: "\(arguments[1])/sentence-\(name).bin"))
  }
  guard let bigrams = try LanguagePacks.embedded().pack(for: "en").bigrams else {
    throw Failure("The English pack has no word pairs")
  }
  let model = try SentenceModel(
    network: table("network"), words: table("words"), gate: table("gate"), judge: table("judge"),
    bigrams: bigrams)
  for (number, path) in arguments[2...].enumerated() {
    try printCandidates(inFile: number, at: path, model: model)
  }
} catch {
  Descriptor.standardError.write("\(error)\n")
  exit(2)
}
