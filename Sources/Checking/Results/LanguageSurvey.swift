import Platform
import Syntax
import TextModel

/// The languages that a project's folders are written in, besides those of the settings.
package struct LanguageSurvey: Sendable {
  package struct Folder: Sendable {
    package let path: String
    package let code: String
    /// Whether most of its words are in that language.
    package let isMain: Bool
  }

  /// What one file tells.
  package struct Text: Sendable {
    fileprivate let path: String
    fileprivate let wordCount: Int
    /// By the code of each language that was detected in it.
    fileprivate let foreignWordCounts: [String: Int]

    package init?(_ document: CheckedDocument) {
      // Where its format or its path names the language, no setting is needed.
      guard let path = document.path, !document.fileType.isTranslation,
        document.fileType.pathLanguage == nil
      else { return nil }
      let counts = document.scan.languageCounts
      (self.path, foreignWordCounts) = (path, counts.detected)
      // Identifiers are English whatever the comments are in.
      wordCount = counts.total - document.identifierWordCount
      guard wordCount >= LanguageSurvey.leastWords else { return nil }
    }
  }

  private struct Tally {
    private(set) var files = 0
    private(set) var words = 0

    mutating func addFile(words count: Int) { (files, words) = (files + 1, words + count) }
  }

  /// A shorter text says little about its language.
  private static let leastWords = 20
  /// A file is in a language with this share of its words, and a folder with this share of its files.
  private static let shares = (ofWords: 0.3, ofFiles: 0.6)

  /// By folder, counting all below it.
  private var totals: [String: Tally] = [:]
  private var foreign: [String: [String: Tally]] = [:]

  package init(_ texts: [Text]) {
    for text in texts {
      let languages = text.foreignWordCounts.filter {
        Double($0.value) >= Self.shares.ofWords * Double(text.wordCount)
      }
      for folder in Path.lineage(of: text.path).dropFirst() {
        totals[folder, default: Tally()].addFile(words: text.wordCount)
        for (code, count) in languages {
          foreign[folder, default: [:]][code, default: Tally()].addFile(words: count)
        }
      }
    }
  }

  /// From `root` down, each where its language begins.
  package func folders(from root: String) -> [Folder] {
    var (found, begun): ([Folder], [String: Set<String>]) = ([], [:])
    for path in foreign.keys.sorted() where Path.relative(path, to: root) != nil {
      let total = totals[path] ?? Tally()
      for (code, tally) in (foreign[path] ?? [:]).sorted(by: { $0.key < $1.key })
      where Double(tally.files) >= Self.shares.ofFiles * Double(total.files)
        && !Path.lineage(of: path).contains(where: { begun[$0]?.contains(code) == true })
      {
        begun[path, default: []].insert(code)
        found.append(Folder(path: path, code: code, isMain: 2 * tally.words > total.words))
      }
    }
    return found
  }
}

extension CheckedDocument {
  /// Of the words that were checked. It reads the text again, since the check does not keep it.
  fileprivate var identifierWordCount: Int {
    guard settings.checkIdentifiers else { return 0 }
    var count = 0
    text.bytes.withBytes { bytes in
      scan.forEachChunk(over: 0..<bytes.count, in: bytes) { chunk in
        for passage in chunk.passages where passage.kind == .identifier {
          count += passage.words.count
        }
      }
    }
    return count
  }
}
