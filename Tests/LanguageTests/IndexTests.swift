import Checking
import Foundation
import Lexicon
import Suggestions
import TestSupport
import Testing

@Suite struct ExpansionTests {
  func forms(affixes: String, words: String) throws -> (words: Set<String>, list: FormList) {
    let folder = try ScratchFolder(["xx.aff": affixes, "xx.dic": words])
    let list = try FormList(expanding: DictionaryFiles.find("xx", in: [folder.path]))
    return (Set(list.forms.filter { $0.roles.contains(.word) }.map(list.spelling)), list)
  }

  @Test(arguments: ["\n", "\r\n"])
  func affixesCombine(lineEnd: String) throws {
    let affixes = [
      "\u{FEFF}SET UTF-8", "FLAG long", "NEEDAFFIX NA", "PFX re Y 1", "PFX re 0 re .", "SFX ed Y 2",
      "SFX ed y ied [^aeiou]y", "SFX ed 0 ed [^y]",
    ]
    let words = ["4", "try/reed", "café po:noun", "and\\/or", "stemm/edNA"]
    #expect(
      try forms(
        affixes: affixes.joined(separator: lineEnd), words: words.joined(separator: lineEnd)
      )
      .words == ["try", "tried", "retry", "retried", "café", "and/or", "stemmed"])
  }

  @Test func forbiddenAndUnsuggestedFormsAreNeverGuessed() throws {
    let folder = try ScratchFolder([
      "xx.aff": "NOSUGGEST !\nFORBIDDENWORD *\nKEEPCASE K\nSFX S Y 1\nSFX S 0 s .\n",
      "xx.dic": "5\nsheep/S\nsheeps/*\nsheet/S!\nsheen/S\nsheer/K\n",
    ])
    let loaded = try Language(DictionaryFiles.find("xx", in: [folder.path]), cacheFolder: nil)
    let guesses = ["Shees", "Sheexs"].flatMap { loaded.guesses(in: $0) }.map(\.word)
    #expect(Set(guesses) == ["Sheep", "Sheen", "Sheens", "sheer"])
  }

  @Test func rulesThatMultiplyAreCutShort() throws {
    let rules = (0..<120).map {
      "SFX A 0 \($0)\($0 % 2 == 0 ? "" : "long")/AB .\nPFX B 0 \($0) .\n"
    }
    let affixes =
      "SFX A Y 120\n" + rules.map { $0.split(separator: "\n")[0] + "\n" }.joined()
      + "PFX B Y 120\n" + rules.map { $0.split(separator: "\n")[1] + "\n" }.joined()
    let (words, list) = try forms(affixes: affixes, words: "1\nword/AB\n")
    #expect(list.isIncomplete)
    #expect(words.contains("word10"))
    #expect(words.count < 100_000)
  }

  @Test func damagedAffixFilesCannotTrap() throws {
    let fields = [
      "SFX", "PFX", "A", "Y", "2", "0", "-1", "s/A", "/", "[^", "[ab]c", "é", "AF", "FLAG", "long",
      "num", "UTF-8", "99999999999999999999", "OCONV", "IGNORE", "FULLSTRIP", "COMPOUNDFLAG",
      "word",
    ]
    var generator = SeededGenerator(seed: 9)
    for _ in 0..<60 {
      let lines = (0..<30).map { _ in
        ([Bool.random(using: &generator) ? "SFX A" : ""]
          + (0..<4).map { _ in fields.randomElement(using: &generator)! }).joined(separator: " ")
      }
      let folder = try ScratchFolder([
        "xx.aff": "SFX A Y 99\n" + lines.joined(separator: "\n"),
        "xx.dic": "4\nword/A\n/\né/1,A\nzz\n",
      ])
      let list = try FormList(expanding: DictionaryFiles.find("xx", in: [folder.path]))
      let index = WordIndex(list, costs: list.forms.map(\.count))
      #expect(index.graph.ending(of: "zz".utf16, roles: .word) != nil)
    }
  }

  @Test(.enabled(if: Repository.sharedData("hunspell-suite") != nil, "needs the shared data"))
  func hunspellAcceptsEveryCompletion() throws {
    let folder = try #require(Repository.sharedData("hunspell-suite"))
    var count = 0
    for files in DictionaryFiles.all(in: [folder]) where files.basePath.hasPrefix(folder) {
      let dictionary = try HunspellDictionary.load(files)
      let words = try Language(files, cacheFolder: nil).completer
        .completions(of: "", neighbors: Neighbors(), extraWords: ExtraWords(), limit: 500)
      for word in words.map(\.word) where !word.contains(" ") {
        #expect(dictionary.accepts(word), "\(files.language): \(word)")
        count += 1
      }
    }
    #expect(count > 500)
  }
}

@Suite struct CacheTests {
  let folder: ScratchFolder
  var cache: String { folder.path + "/cache" }

  init() throws { folder = try ScratchFolder(["xx.aff": "", "xx.dic": "2\napple\nmaple\n"]) }

  func firstGuess(cacheFolder: String? = nil) throws -> String? {
    let files = try DictionaryFiles.find("xx", in: [folder.path])
    return try Language(files, cacheFolder: cacheFolder ?? cache).guesses(in: "aplpe").first?
      .word
  }

  func cacheFile() throws -> URL {
    let names = try FileManager.default.contentsOfDirectory(atPath: cache)
    return URL(filePath: "\(cache)/\(try #require(names.first { $0.hasSuffix(".index") }))")
  }

  @Test func aGoodCacheIsUsedAsItIs() throws {
    func inode() throws -> Int? {
      try FileManager.default.attributesOfItem(atPath: cacheFile().path)[.systemFileNumber] as? Int
    }
    #expect(try firstGuess() == "apple")
    let before = try #require(try inode())
    #expect(try firstGuess() == "apple" && inode() == before)
  }

  @Test func aStaleCacheIsRebuilt() throws {
    #expect(try firstGuess() == "apple")
    try folder.write("1\nample\n", to: "xx.dic")
    #expect(try firstGuess() == "ample")
  }

  @Test func anyDamageIsRepaired() throws {
    _ = try firstGuess()
    let (url, good) = (try cacheFile(), try Data(contentsOf: cacheFile()))
    for offset in stride(from: 0, to: good.count, by: 5) {
      var flipped = good
      flipped[offset] ^= 0x10
      for damaged in [flipped, good.prefix(offset)] {
        try damaged.write(to: url)
        #expect(try firstGuess() == "apple" && Data(contentsOf: url) == good)
      }
    }
  }

  @Test func anUnusableCacheIsDoneWithout() throws {
    #expect(try firstGuess(cacheFolder: folder.path + "/xx.dic/below") == "apple")
    _ = try firstGuess()
    let url = try cacheFile()
    try FileManager.default.removeItem(at: url)
    mkfifo(url.path, 0o600)
    #expect(try firstGuess() == "apple")
  }

  @Test func buildersDoNotDisturbEachOther() async throws {
    let guesses = try await withThrowingTaskGroup(of: String?.self) { group in
      for _ in 0..<8 { group.addTask { try firstGuess() } }
      return try await group.reduce(into: []) { $0.append($1) }
    }
    #expect(guesses == Array(repeating: "apple", count: 8))
    #expect(try FileManager.default.contentsOfDirectory(atPath: cache).count == 1)
  }
}
