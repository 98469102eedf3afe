import Platform

/// The languages that a project's folders are written in, besides those of the settings.
package struct LanguageSurvey: Sendable {
  package struct Folder: Sendable {
    package let path: String
    package let code: String
    /// Whether most of its words are in that language.
    package let isMain: Bool
  }

  private struct Tally {
    var (files, words) = (0, 0)
  }

  /// A shorter text says little about its language.
  private static let leastWords = 20
  /// A file is in a language that has this share of its words, and a folder in one of so many files.
  private static let shares = (ofWords: 0.3, ofFiles: 0.6)

  /// By folder, counting all below it.
  private var totals: [String: Tally] = [:]
  private var foreign: [String: [String: Tally]] = [:]

  package init() {}

  package mutating func add(_ document: CheckedDocument) {
    let counts = document.scan.languageCounts
    // Where its format or its path names the language, no setting is needed.
    guard let path = document.path, counts.total >= Self.leastWords,
      !document.fileType.isTranslation, document.fileType.pathLanguage == nil
    else { return }
    for folder in Path.lineage(of: path).dropFirst() {
      totals[folder, default: Tally()].files += 1
      totals[folder, default: Tally()].words += counts.total
      for (code, count) in counts.detected
      where Double(count) >= Self.shares.ofWords * Double(counts.total) {
        foreign[folder, default: [:]][code, default: Tally()].files += 1
        foreign[folder, default: [:]][code, default: Tally()].words += count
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
