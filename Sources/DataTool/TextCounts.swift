import LanguageModels
import Lexicon
import Platform
import Syntax
import TextModel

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
    var miner = Miner(english: try HunspellDictionary.load(DictionaryFiles.find("en", in: [])))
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

private struct Miner {
  struct Use {
    var spelling: String
    var isLowerCase = false
    var sentenceCount = 0
  }

  struct Tally {
    var words: [UInt32: Use] = [:]
    var pairs: [UInt64: Int] = [:]
    var identifierParts: Set<UInt32> = []
  }

  /// With fewer words, a passage is a label or a key, and may well recur without being a copy.
  private static let shortestSentence = 4

  let english: HunspellDictionary
  var tally = Tally()
  /// A license, a template or a copied file counts once, for the first project that has it.
  private var seenPassages: Set<UInt64> = []
  private var isAccepted: [UInt32: Bool] = [:]

  init(english: HunspellDictionary) { self.english = english }

  mutating func add(_ chunk: ProseChunk, _ text: Bytes) {
    tally.identifierParts.formUnion(
      chunk.identifierParts(in: text).map { FoldedHash.of(text[$0]) })
    for passage in chunk.passages {
      let words = passage.words
      let hashes = chunk.withView(in: text) { words.map($0.bytes).map(FoldedHash.of) }
      func spelling(_ index: Int) -> String { chunk.spelling(ofWordAt: index, in: text) }
      let isSentence = words.count >= Self.shortestSentence
      if isSentence {
        guard seenPassages.insert(hashes.reduce(0) { $0.mixed(with: $1) }).inserted else {
          continue
        }
        let accepted = zip(words, hashes).count { word, hash in
          if isAccepted[hash] == nil {
            isAccepted[hash] = english.accepts(spelling(word).uppercased())
          }
          return isAccepted[hash] == true
        }
        // Translations and sample text would pass for terms.
        guard accepted * 5 >= words.count * 3 else { continue }
      }
      var previous = BigramModel.sentenceStart
      for (index, hash) in zip(words, hashes) {
        let word = chunk.words[index]
        if tally.words[hash]?.isLowerCase != true {
          let spelling = spelling(index)
          let isLowerCase = !spelling.unicodeScalars.contains(where: \.properties.isUppercase)
          if isLowerCase || tally.words[hash] == nil {
            tally.words[hash, default: Use(spelling: spelling)].isLowerCase = isLowerCase
            tally.words[hash]?.spelling = spelling
          }
        }
        guard isSentence else { continue }
        tally.words[hash]?.sentenceCount += 1
        if word.traits.contains(.startsSentence) {
          previous = BigramModel.sentenceStart
          tally.words[previous, default: Use(spelling: "<s>")].sentenceCount += 1
        }
        if !word.traits.isDisjoint(with: [.startsSentence, .followsWord]) {
          tally.pairs[HashedTable.key(previous, hash), default: 0] += 1
        }
        previous = hash
      }
    }
  }
}
