import Checking
import Classification
import LanguageModels
import Platform
import Syntax
import TextModel
import Workspace

/// Learns the general model, from translations into which slips, names and rare words are seeded.
struct GeneralTraining {
  /// Each language is read to about this size, a short text several times over with new slips.
  private static let bytesPerLanguage = 4_000_000
  /// The share of that which is read as if the language had no pack, like most.
  private static let bytesWithoutPack = 1_000_000
  /// A manual's own terms would otherwise be most of its examples.
  private static let mostPerWord = 6
  /// The rest of a language's web words stand for those that no table has.
  private static let listedShare = 0.8

  private var examples: [Example] = []
  private var generator = RepeatableGenerator()
  private let folders: BuildFolders

  init(_ folders: BuildFolders, published: [Misspelling]) throws {
    self.folders = folders
    let english = try folders.store.packs().pack(for: LanguagePacks.lender).frequencies
    for code in try folders.store.packs().languages where code != LanguagePacks.lender {
      let (web, pages) = (
        try WebWords(code, in: folders), try Translations(code, in: folders).pages
      )
      guard !pages.isEmpty else { continue }
      let listed = web.entries.prefix(Int(Double(web.entries.count) * Self.listedShare))
      // The shipped table has counted these pages, so it knows their terms too well.
      let table = Table(code, .words, wordTable(OtherFrequencies.probabilities(of: listed)))
      let packs = try folders.store.packs(replacing: [table])
      var seeder = GeneralSeeder(
        try folders.language(code, packs), english: english,
        known: published.filter { $0.language == code }, web: web, firstUnlisted: listed.count)
      let first = examples.count
      try read(pages, in: code, packs: packs, size: Self.bytesPerLanguage, seeder: &seeder)
      try read(
        pages, in: code, packs: packs.without(code), size: Self.bytesWithoutPack, seeder: &seeder)
      let added = examples[first...]
      print("\(code): \(added.count) examples, \(added.count { $0.target == 1 }) of them slips")
    }
  }

  private mutating func read(
    _ pages: [Translations.Page], in code: String, packs: LanguagePacks, size: Int,
    seeder: inout GeneralSeeder
  ) throws {
    let classifier = try folders.language(code, packs).classifier
    let workspace = Workspace.gatheringFeatures(in: folders, packs: packs, language: code)
    var bytesLeft = size
    while bytesLeft > 0 {
      var counts: [String: Int] = [:]
      for page in pages.shuffled(using: &generator) where bytesLeft > 0 {
        let (text, slips) = seeder.seed(page.text)
        bytesLeft -= text.count
        for (word, range, context) in workspace.rejectedWords(in: text) {
          let isSlip = slips.contains(range.lowerBound)
          counts[word, default: 0] += 1
          guard isSlip || counts[word, default: 0] <= Self.mostPerWord else { continue }
          add(word, in: context, isSlip: isSlip, by: classifier)
        }
      }
    }
  }

  private mutating func add(
    _ word: String, in context: ContextFeatures, isSlip: Bool, by classifier: Classifier
  ) {
    let entry = classifier.entry(for: word, usesVocabulary: true)
    guard entry.kind != .knownTerm, entry.kind != .tooLong else { return }
    var context = context
    let draw = Int.random(in: 0..<100, using: &generator)
    // People repeat a mistake, and a story its names, more often than seeding does.
    if draw < (isSlip ? 5 : 15) { context.occurrences += 1 + draw % 3 }
    // Messages and notes are checked too, and say nothing of a word but where it stands.
    if generator.chance(1, in: 6) {
      (context.occurrences, context.relatives) = (1, 0)
      (context.usesNearestWord, context.doublingsOfLength) = (false, 0)
    }
    let features = classifier.generalFeatures(of: entry, usesVocabulary: true)
    examples.append(
      Example(inputs: GeneralModel.inputs(of: features, in: context), target: isSlip ? 1 : 0))
  }

  func save() throws {
    let network = examples.fitAllowingForTypos(seededPerNatural: 15)
    try folders.store.save(Table(LanguagePacks.fallback, .generalModel, network.tableBytes))
  }
}
