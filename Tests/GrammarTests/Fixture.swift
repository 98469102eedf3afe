import Grammar
import LanguageModels
import Syntax
import TextModel

let pack = try! LanguagePacks.embedded().pack(for: "en")
let model = try! SentenceModel(in: pack)!

func forEachPassage(
  in source: String, as type: FileType = .markdown, _ body: (LabelledPassage) -> Void
) {
  source.withBytes { text in
    var (reader, chunk, start) = (Reader(type), ProseChunk(), 0)
    while start < text.count {
      start = reader.read(text, from: start, into: &chunk).end
      chunk.withView(in: text) { words in
        for passage in chunk.passages { model.checker.withLabels(for: passage, of: words, body) }
      }
    }
  }
}

func sentences(in source: String, as type: FileType = .markdown, forHints: Bool = true)
  -> [Sentence]
{
  var found: [Sentence] = []
  forEachPassage(in: source, as: type) {
    found += model.sentences(in: $0, forHints: forHints).map(\.sentence)
  }
  return found
}

/// The text with every correction applied, those of hints too.
func corrected(_ source: String, as type: FileType = .markdown, without rules: Set<String> = [])
  -> String
{
  var issues: [GrammarIssue] = []
  forEachPassage(in: source, as: type) { passage in
    let exact = model.checker.issues(in: passage)
    issues += exact
    for placed in model.sentences(in: passage, forHints: true) {
      for var issue in model.proposals(for: placed.sentence, withHints: true).map(\.issue) {
        issue.range = issue.range.shifted(by: placed.offset)
        if !exact.contains(where: { $0.range.overlaps(issue.range) }) { issues.append(issue) }
      }
    }
  }
  let edits = issues.filter { !rules.contains($0.rule) }.map { TextEdit($0.range, $0.correction) }
  let ascending = edits.sorted { $0.range.lowerBound < $1.range.lowerBound }
  return String(decoding: Array(source.utf8).applying(ascending), as: UTF8.self)
}
