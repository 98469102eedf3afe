import CModelData
import Platform

/// The files of all language packs, by paths such as `en/words.bin`.
package struct LanguagePacks: Hashable, Sendable {
  /// Its tables serve each language that has none of that name.
  package static let fallback = "any"
  /// Writers of every language borrow its words.
  package static let lender = "en"

  private let files: [String: ByteTable]

  package init(files: [String: ByteTable]) { self.files = files }

  /// The folder `data/packs`, as compiled into the program.
  package static func embedded() -> LanguagePacks {
    let entries = UnsafeBufferPointer(start: spellwright_files(), count: spellwright_file_count())
    let files = entries.map {
      (String(cString: $0.path), ByteTable(start: $0.bytes, count: $0.size))
    }
    return LanguagePacks(files: Dictionary(files) { first, _ in first })
  }

  /// As if `language` had no pack.
  package func without(_ language: String) -> LanguagePacks {
    LanguagePacks(files: files.filter { !$0.key.hasPrefix(language + "/") })
  }

  /// Those with a pack of their own.
  package var languages: [String] {
    files.keys.filter { $0.hasSuffix("/" + Manifest.fileName) }
      .map(Self.language).filter { $0 != Self.fallback }.sorted()
  }

  /// Of each language that has it, the best equipped first. No manifest is read, so it is quick.
  func tables(named name: LanguagePack.TableName) -> [(language: String, table: ByteTable)] {
    let counts = files.keys.reduce(into: [String: Int]()) {
      $0[Self.language(of: $1), default: 0] += 1
    }
    return counts.keys.sorted { (counts[$1] ?? 0, $0) < (counts[$0] ?? 0, $1) }
      .compactMap { language in files["\(language)/\(name.rawValue).bin"].map { (language, $0) } }
  }

  private static func language(of path: String) -> String { Path.names(in: path)[0] }

  /// `language` has no region, as in `en`. Every language gets a pack, if only the fallback's.
  package func pack(for language: String) throws(Failure) -> LanguagePack {
    let (own, shared) = (try manifest(of: language), try manifest(of: Self.fallback))
    let tables = try tables(in: own, of: language)
    return LanguagePack(
      language: language, manifest: own, morphology: Morphology([own, shared]),
      tables: tables.merging(try self.tables(in: shared, of: Self.fallback)) { own, _ in own })
  }

  private func manifest(of language: String) throws(Failure) -> Manifest {
    guard let file = files["\(language)/\(Manifest.fileName)"] else { return Manifest() }
    return try Manifest(parsing: Array(file.bytes.buffer), language: language)
  }

  private func tables(in manifest: Manifest, of language: String) throws(Failure)
    -> [String: LanguagePack.Table]
  {
    var tables: [String: LanguagePack.Table] = [:]
    for (name, entry) in manifest.tables {
      let path = "\(language)/\(name).bin"
      guard let contents = files[path], contents.bytes.count == entry.size else {
        throw Failure("The table \(path) is missing, or is not the one that its manifest lists")
      }
      tables[name] = LanguagePack.Table(path: path, entry: entry, contents: contents)
    }
    return tables
  }
}
