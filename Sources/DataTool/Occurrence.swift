import Classification
import Platform
import TextModel
import Workspace

/// A rejected word as the checker met it in a mined project, there by nature or seeded by us.
struct Occurrence {
  var word: String
  var isSeeded: Bool
  /// Whether its own project has it in an identifier, and so counts among its witnesses.
  var isOwnIdentifier: Bool
  var context: ContextFeatures

  /// Small enough that the large projects do not outweigh the many.
  private static let bytesPerProject = 1_000_000
  /// One word in this many is spoiled, so that few passages get two slips.
  private static let wordsPerSlip = 150
  /// A project's own name would otherwise be most of its examples.
  private static let mostPerWord = 4

  /// The file holds contexts as they lie in memory, so it starts with their fields' names.
  private static let header = Array(
    Mirror(reflecting: ContextFeatures()).children.compactMap(\.label).joined(separator: " ").utf8)

  /// Seeds slips into a sample of each project and checks it, so that the evidence is the engine's.
  static func collect(_ folders: BuildFolders, known: [Misspelling]) throws {
    let workspace = Workspace.gatheringFeatures(in: folders, packs: try folders.store.packs())
    var seeder = try EnglishSeeder(known: known, packs: folders.store.packs())
    var records = header
    for project in try MinedProject.all(in: folders) {
      let identifierParts = TextCounts.identifierParts(of: project, in: folders)
      var counts: [String: Int] = [:]
      try project.forEachFile(limit: bytesPerProject) { name, original in
        let (text, seeded) = seeder.seed(original, named: name, oneIn: wordsPerSlip)
        for (word, range, context) in workspace.rejectedWords(in: text, named: name) {
          counts[word, default: 0] += 1
          let isSeeded = seeded.contains(range.lowerBound)
          guard isSeeded || counts[word, default: 0] <= mostPerWord, word.utf8.count < 50 else {
            continue
          }
          let isOwn = identifierParts.contains(FoldedHash.of(word))
          records += [UInt8(word.utf8.count), isSeeded ? 1 : 0, isOwn ? 1 : 0] + word.utf8
          withUnsafeBytes(of: context) { records += $0 }
        }
      }
    }
    try write(records, to: folders.scratch + "/occurrences")
  }

  static func load(_ folders: BuildFolders) throws -> [Occurrence] {
    try read(folders.scratch + "/occurrences").withUnsafeBytes { bytes in
      guard bytes.starts(with: header) else { throw Failure("Run the step seed again") }
      var (occurrences, offset) = ([Occurrence](), header.count)
      while offset < bytes.count {
        let wordEnd = offset + 3 + Int(bytes[offset])
        occurrences.append(
          Occurrence(
            word: String(decoding: bytes[offset + 3..<wordEnd], as: UTF8.self),
            isSeeded: bytes[offset + 1] == 1, isOwnIdentifier: bytes[offset + 2] == 1,
            context: bytes.loadUnaligned(fromByteOffset: wordEnd, as: ContextFeatures.self)))
        offset = wordEnd + MemoryLayout<ContextFeatures>.size
      }
      return occurrences
    }
  }
}
