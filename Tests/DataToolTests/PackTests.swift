import Checking
import Foundation
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TestSupport
import Testing
import TextModel

@testable import DataTool

struct PackTests {
  let shipped = PackStore(folder: Repository.root + "/data/packs")

  /// A copy of the shipped packs.
  private func scratchStore() throws -> (ScratchFolder, PackStore) {
    let folder = try ScratchFolder()
    try FileManager.default.copyItem(atPath: shipped.folder, toPath: folder.path + "/packs")
    return (folder, PackStore(folder: folder.path + "/packs"))
  }

  private func english(from store: PackStore) throws -> Language {
    try Language(
      DictionaryFiles.find("en", in: []), packs: store.packs(),
      cacheFolder: Repository.cacheHome + "/spellwright")
  }

  @Test func theProgramEmbedsThePacksAsTheyAre() throws {
    let source = try read(Repository.root + "/Sources/CModelData/ModelData.c")
    #expect(
      try shipped.embeddingSource() == String(decoding: source, as: UTF8.self),
      "Run the step `embed` of spellwright-data")
  }

  @Test func eachManifestHasItsTablesChecksums() throws {
    for language in try shipped.packs().languages + [LanguagePacks.fallback] {
      let folder = "\(shipped.folder)/\(language)"
      let manifest = try Manifest(parsing: read(folder + "/manifest.json"), language: language)
      #expect(files(under: folder).count == manifest.tables.count + 1)
      for (name, entry) in manifest.tables {
        let checksum = try read("\(folder)/\(name).bin").withUnsafeBytes { UInt64(checksumOf: $0) }
        #expect(String(checksum, radix: 16) == entry.checksum, "\(language)/\(name)")
      }
    }
  }

  @Test func featureNamesAreThoseOfTheCode() {
    #expect(Ranker.features == Ranker.Feature.allCases.map { "\($0)" })
    #expect(ErrorModel.features == Edit.Kind.allCases.map { "\($0)" })
  }

  @Test(arguments: [
    ("en", "isShort", "word-model"), ("en", "isQuoted", "context-model"),
    ("en", "omission", "edits"), ("any", "editPair", "ranking"),
  ])
  func weightsForOtherFeaturesAreRefused(pack: String, feature: String, table: String) throws {
    let (folder, store) = try scratchStore()
    let name = "packs/\(pack)/manifest.json"
    try folder.write(folder.read(name).replacing("\"\(feature)\"", with: "\"other\""), to: name)
    let error = #expect(throws: Failure.self) { try english(from: store) }
    #expect(
      error?.description.contains("\(pack)/\(table).bin were trained on other features") == true)
  }

  @Test func affixesThatTheWordModelWasNotTrainedWithAreRefused() throws {
    let (folder, store) = try scratchStore()
    let name = "packs/en/manifest.json"
    let edited = try folder.read(name).replacing(#"prefixes": "un"#, with: #"prefixes": "hyper un"#)
    try folder.write(edited, to: name)
    #expect(throws: Failure.self) { try english(from: store) }
  }

  @Test func aTableThatIsNotAsListedIsRefused() throws {
    let (folder, store) = try scratchStore()
    try folder.write("short", to: "packs/en/pairs.bin")
    let error = #expect(throws: Failure.self) { try english(from: store) }
    #expect(error?.description.contains("en/pairs.bin") == true)
  }

  @Test func aNewLanguageNeedsOnlyItsTables() throws {
    let (folder, store) = try scratchStore()
    let sentence = ["jag", "och", "hon", "vill", "inte", "äta", "fisk"]
    let shares = Dictionary(uniqueKeysWithValues: sentence.map { (FoldedHash.of($0), 0.01) })
    try store.save(Table("sv", .words, wordTable(shares)))
    #expect(try LanguageIdentifier(store.packs()).nearestLanguage(to: sentence) == "sv")
    #expect(try store.embeddingSource().contains("\"sv/words.bin\""))

    try folder.write("", to: "sv.aff")
    try folder.write("2\nfisk\nfusk\n", to: "sv.dic")
    let swedish = try Language(
      DictionaryFiles.find("sv", in: [folder.path]), packs: store.packs(), cacheFolder: nil)
    let guesses = swedish.suggester.guesses(for: Suggester.Query("fysk"), neighbors: Neighbors())
    #expect(guesses.first?.word == "fisk")
  }

  @Test(arguments: ["en", "de"]) func savingAnEmptyTableLeavesThePackWithout(language: String)
    throws
  {
    let (folder, store) = try scratchStore()
    try store.save(Table(language, .terms, []))
    #expect(try !store.packs().pack(for: language).has(.terms))
    #expect(FileStamp("\(folder.path)/packs/\(language)/terms.bin") == nil)
  }

  @Test func cleaningLeavesOnlyAffixesAndTheModelOfContext() throws {
    let (folder, store) = try scratchStore()
    try store.removeAllTables()
    let pack = try store.packs().pack(for: "en")
    #expect(
      LanguagePack.TableName.allCases.filter(pack.has) == LanguagePack.TableName.ofSentenceModel)
    #expect(pack.morphology.stems(of: "boxes") == ["boxe", "box", "boxe"])
    #expect(
      files(under: folder.path).allSatisfy {
        $0.hasSuffix("/manifest.json") || $0.contains("/sentence-")
      })
  }
}
