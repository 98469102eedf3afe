import Syntax
import Testing
import TextModel

func fileType(_ languageID: String) -> FileType {
  FileType.all.first { $0.languageIDs.contains(languageID) }!
}

extension Reader.Options {
  static func with(_ change: (inout Reader.Options) -> Void) -> Reader.Options {
    var options = Reader.Options()
    change(&options)
    return options
  }

  static let everything = with {
    ($0.readsIdentifiers, $0.detects, $0.findsRewritableRanges) = (true, true, true)
  }
}

/// Everything that a reader finds in a whole text.
struct Findings {
  struct Found {
    var spelling: String
    var source: String
    var word: Word
    var passage: Passage
  }

  let bytes: [UInt8]
  var found: [Found] = []
  var readings: [ProseChunk] = []

  init(_ text: String, as languageID: String, options: Reader.Options = Reader.Options()) {
    self.init(Array(text.utf8), as: fileType(languageID), options: options)
  }

  init(_ bytes: [UInt8], as type: FileType, options: Reader.Options = Reader.Options()) {
    self.bytes = bytes
    bytes.withBytes { text in
      var (reader, chunk, start) = (Reader(type, options: options), ProseChunk(), 0)
      while start < text.count {
        start = reader.read(text, from: start, into: &chunk).end
        readings.append(chunk)
        for passage in chunk.passages {
          for index in passage.words {
            let (word, spelling) = (chunk.words[index], chunk.spelling(ofWordAt: index, in: text))
            found.append(
              Found(
                spelling: spelling, source: text[word.range].string, word: word, passage: passage))
          }
        }
      }
    }
  }

  var words: String { found.map(\.spelling).joined(separator: " ") }

  var identifierParts: [String] {
    bytes.withBytes { text in readings.flatMap { $0.identifierParts(in: text) }.map(source) }
  }

  subscript(spelling: String) -> Found? { found.first { $0.spelling == spelling } }

  func source(_ range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

  func words(with trait: Word.Traits) -> String {
    found.filter { $0.word.traits.contains(trait) }.map(\.spelling).joined(separator: " ")
  }
}

/// Expects exactly `words` to be checked, however the file's lines end.
func expectWords(
  _ text: String, as languageID: String = "plaintext", _ words: String,
  sourceLocation: SourceLocation = #_sourceLocation
) {
  let clean = Findings(text, as: languageID).words
  #expect(clean == words, sourceLocation: sourceLocation)
  let variants = [
    "\u{FEFF}" + text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "\r"), text + "\n",
  ]
  for variant in variants {
    #expect(Findings(variant, as: languageID).words == clean, sourceLocation: sourceLocation)
  }
}
