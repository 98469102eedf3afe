import JSONValue
import LanguageModels
import Platform
import TextModel

/// Builds the word frequencies of the languages other than English.
enum OtherFrequencies {
  typealias Counts = [UInt32: Double]

  /// In nats. With rarer words, the packs would pass 32 MB in all.
  private static let rarestWord = 17.2
  /// The table `names` has those that are rarer, which no guess needs.
  private static let rarestName = 15.0
  /// A small source would make each of its words look common, so a full share takes a million.
  private static let fullSourceSize = 1e6

  static func build(_ folders: BuildFolders) throws {
    let languages = try folders.store.packs().languages.filter { $0 != "en" }
    let webs = try languages.map { try WebWords($0, in: folders) }
    let names = try Names(webs, in: folders)
    try folders.store.save(Table(LanguagePacks.fallback, .names, names.table))
    for (language, web) in zip(languages, webs) {
      let translations = try Translations(language, in: folders)
      try folders.store.save(
        Table(language, .agreement, Agreement.table(from: translations.pages(heldOut: false))))
      var sources = [(counts: probabilities(of: web.entries), share: 0.65)]
      for (counts, share) in [
        (try subtitles(language, folders), 0.1),
        (counts(in: translations), 0.25),
      ] {
        let total = counts.values.reduce(0, +)
        sources.append((counts.mapValues { $0 / total }, share * min(1, total / fullSourceSize)))
      }
      var mixed = Counts()
      let total = sources.filter { !$0.counts.isEmpty }.reduce(0) { $0 + $1.share }
      for (counts, share) in sources {
        mixed.merge(counts.mapValues { $0 * share / total }, uniquingKeysWith: +)
      }
      let kept = mixed.filter { -log($1) < (names.contains($0) ? rarestName : rarestWord) }
      try folders.store.save(Table(language, .words, kept.isEmpty ? [] : wordTable(kept)))
    }
  }

  /// Whatever their letter case.
  static func probabilities(of entries: some Sequence<WebWords.Entry>) -> Counts {
    Counts(entries.map { (FoldedHash.of($0.word), $0.probability) }, uniquingKeysWith: +)
  }

  /// pyspellchecker's counts. Words that it did not count at all are listed at 50.
  private static func subtitles(_ language: String, _ folders: BuildFolders) throws -> Counts {
    let folder = folders.folder(of: "pyspellchecker") + "/spellchecker/resources"
    let path = "\(folder)/\(language).json.gz"
    let members = FileStamp(path) == nil ? [] : try JSON(parsing: read(path)[...]).members ?? []
    let counts = members.map { (FoldedHash.of($0.key), Double($0.value.int ?? 0)) }
    return Counts(counts.filter { $0.1 > 50 }, uniquingKeysWith: +)
  }

  /// These know the terms that the web does not. Translators make slips too, so a word counts only
  /// if two projects have it, or one has it often.
  private static func counts(in translations: Translations) -> Counts {
    var uses: [UInt32: (count: Double, projects: Set<String>)] = [:]
    for page in translations.pages(heldOut: false) {
      forEachChunk(of: page.text) { chunk, text in
        for word in chunk.spellings(in: text) {
          for part in word.split(separator: "'") {
            let hash = FoldedHash.of(String(part))
            uses[hash, default: (0, [])].count += 1
            uses[hash]?.projects.insert(page.project)
          }
        }
      }
    }
    return uses.filter { $1.projects.count > 1 || $1.count >= 5 }.mapValues { $0.count - 1 }
  }
}
