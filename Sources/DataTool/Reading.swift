import Suggestions
import Syntax
import TextModel

/// Reads a whole file as the checker does.
func forEachChunk(
  of text: [UInt8], named name: String = "plain.txt", _ body: (ProseChunk, Bytes) -> Void
) {
  text.withBytes { text in
    var reader = Reader(FileType.detect(languageID: nil, path: name, text: text))
    var (chunk, offset) = (ProseChunk(), 0)
    while offset < text.count {
      offset = reader.read(text, from: offset, into: &chunk).end
      body(chunk, text)
    }
  }
}

extension ProseChunk {
  func spellings(in text: Bytes) -> [String] {
    words.indices.map { spelling(ofWordAt: $0, in: text) }
  }

  func neighbors(ofWordAt index: Int, among spellings: [String]) -> Neighbors {
    func isJoined(_ index: Int) -> Bool {
      index > 0 && index < words.count && words[index].traits.contains(.followsWord)
    }
    return Neighbors(
      previous: isJoined(index) ? spellings[index - 1] : nil,
      next: isJoined(index + 1) ? spellings[index + 1] : nil,
      startsSentence: words[index].traits.contains(.startsSentence))
  }
}
