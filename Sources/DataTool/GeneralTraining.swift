import Checking
import Classification
import LanguageModels
import Platform
import Syntax
import TextModel
import Workspace

/// Learns the general model, from translated manuals into which slips and names are seeded.
struct GeneralTraining {
  /// The packages whose HTML pages serve, in a folder named for the language.
  private static let manuals = [
    "de": ["debian-faq-de", "apache2-doc"], "es": ["apache2-doc"],
    "fr": ["debian-faq-fr", "apache2-doc"], "it": ["debian-faq-it"], "ru": ["debian-faq-ru"],
  ]
  /// Each language is read to about this size, a short manual several times over with new slips.
  private static let bytesPerLanguage = 6_000_000
  /// A manual's own terms would otherwise be most of its examples.
  private static let mostPerWord = 6

  private var examples: [Example] = []

  private let folders: BuildFolders

  init(_ folders: BuildFolders, published: [Misspelling]) throws {
    self.folders = folders
    let names = try WordLists(folders).names
    var generator = RepeatableGenerator()
    for (code, packages) in Self.manuals.sorted(by: { $0.key < $1.key }) {
      let language = try folders.language(code, folders.store.packs())
      let workspace = try Workspace.gatheringFeatures(in: folders, language: code)
      let paths = packages.map(folders.folder).flatMap(files).filter {
        $0.hasSuffix(".html") && $0.split(separator: "/").contains(code[...])
      }
      guard !paths.isEmpty else { throw Failure("No manual in \(code): run the step fetch") }
      var seeder = GeneralSeeder(
        language.speller, known: published.filter { $0.language == code }, names: names)
      var (bytesLeft, first) = (Self.bytesPerLanguage, examples.count)
      while bytesLeft > 0 {
        var counts: [String: Int] = [:]
        for path in paths.shuffled(using: &generator) where bytesLeft > 0 {
          let (text, slips) = seeder.seed(try read(path), named: path)
          bytesLeft -= text.count
          for (word, range, context) in workspace.rejectedWords(in: text, named: "a.html") {
            let isSlip = slips.contains(range.lowerBound)
            counts[word, default: 0] += 1
            // The checker reports a passage in another language as a whole.
            guard
              context.passageWordCount < Thresholds.Foreign.shortestForeign
                || 2 * context.passageAcceptedCount > context.passageWordCount,
              isSlip || counts[word, default: 0] <= Self.mostPerWord
            else { continue }
            add(word, in: context, isSlip: isSlip, of: language, using: &generator)
          }
        }
      }
      let added = examples[first...]
      print("\(code): \(added.count) examples, \(added.count { $0.target == 1 }) of them slips")
    }
  }

  private mutating func add(
    _ word: String, in context: ContextFeatures, isSlip: Bool, of language: Language,
    using generator: inout RepeatableGenerator
  ) {
    let entry = language.classifier.entry(for: word, usesVocabulary: true)
    guard entry.kind != .knownTerm, entry.kind != .tooLong else { return }
    var features = language.classifier.generalFeatures(of: entry, usesVocabulary: true)
    var context = context
    let draw = Int.random(in: 0..<100, using: &generator)
    // People repeat a mistake, and a story its names, more often than seeding does.
    if draw < (isSlip ? 5 : 15) { context.occurrences += 1 + draw % 3 }
    // Most languages have no pack.
    if draw % 4 == 0 { features.hasFrequencies = false }
    examples.append(
      Example(inputs: GeneralModel.inputs(of: features, in: context), target: isSlip ? 1 : 0))
  }

  func save() throws {
    try folders.store.save(Table(LanguagePacks.fallback, .generalModel, examples.fit().tableBytes))
  }
}
