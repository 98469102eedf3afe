import Lexicon
import Platform

/// How the mined projects use each word and pair of words. Keys are `FoldedHash` values.
struct TextCounts {
  struct Word {
    /// In lower case if any project writes it so, else as first seen.
    var spelling: String
    var projects = 0
    /// The projects that have it as part of an identifier.
    var identifierProjects = 0
    /// Its occurrences in sentences, damped within each project.
    var weight = 0.0
  }

  var words: [UInt32: Word] = [:]
  var pairs: [UInt64: Double] = [:]

  /// A project that says "tensor" 10,000 times should not make it a common word: that counts
  /// as 1,000.
  private static func damped(_ count: Int) -> Double { pow(Double(count), 0.75) }

  /// Counts all projects, and leaves the results in the scratch folder.
  static func mine(_ folders: BuildFolders) throws {
    var counts = TextCounts()
    var miner = Miner(english: try HunspellDictionary.english())
    var identifierProjects: [UInt32: Int] = [:]
    for project in try MinedProject.all(in: folders) {
      miner.tally = Miner.Tally()
      try project.forEachFile { name, text in
        forEachChunk(of: text, named: name) { miner.add($0, $1) }
      }
      for (hash, use) in miner.tally.words {
        var word = counts.words[hash] ?? Word(spelling: use.spelling)
        if use.isLowerCase { word.spelling = use.spelling }
        word.projects += 1
        word.weight += damped(use.sentenceCount)
        counts.words[hash] = word
      }
      for (key, count) in miner.tally.pairs { counts.pairs[key, default: 0] += damped(count) }
      for hash in miner.tally.identifierParts { identifierProjects[hash, default: 0] += 1 }
      let parts = miner.tally.identifierParts.sorted().withUnsafeBytes(Array.init)
      try write(parts, to: "\(folders.scratch)/identifiers/\(project.name)")
    }
    for (hash, projects) in identifierProjects where projects > 1 || counts.words[hash] != nil {
      counts.words[hash, default: Word(spelling: "")].identifierProjects = projects
    }
    let wordRows = counts.words.sorted { $0.key < $1.key }.map {
      "\($0)\t\($1.spelling)\t\($1.projects)\t\($1.identifierProjects)\t\(rounded($1.weight))\n"
    }
    try write(Array(wordRows.joined().utf8), to: folders.scratch + "/words.tsv")
    // A pair seen once says little.
    let pairRows = counts.pairs.filter { $1 > 1 }.map { "\($0)\t\(rounded($1))\n" }
    try write(Array(pairRows.joined().utf8), to: folders.scratch + "/pairs.tsv")
    print("Counted \(wordRows.count) words and \(pairRows.count) pairs")
  }

  init() {}

  init(_ folders: BuildFolders, withPairs: Bool = false) throws {
    for row in try rows(at: folders.scratch + "/words.tsv") {
      words[UInt32(row[0]) ?? 0] = Word(
        spelling: row[1], projects: Int(row[2]) ?? 0, identifierProjects: Int(row[3]) ?? 0,
        weight: Double(row[4]) ?? 0)
    }
    for row in withPairs ? try rows(at: folders.scratch + "/pairs.tsv") : [] {
      pairs[UInt64(row[0]) ?? 0] = Double(row[1])
    }
  }

  static func identifierParts(of project: MinedProject, in folders: BuildFolders) -> Set<UInt32> {
    // A project with none has no file.
    let bytes = try? read("\(folders.scratch)/identifiers/\(project.name)")
    return bytes?.withUnsafeBytes { Set($0.bindMemory(to: UInt32.self)) } ?? []
  }
}
