import Platform
import TextModel

/// What goes into an index besides the dictionary's forms.
package protocol IndexRecipe: Sendable {
  /// It changes whenever the next two would give anything else.
  var indexVersion: UInt64 { get }
  /// Forms in the role `term`.
  var guessableTerms: [String] { get }
  /// A byte for each form. A walk of the index meets the cheaper forms first.
  func costs(of list: FormList) -> [UInt8]
  /// Whether a stem belongs in a draft.
  func isCommon(_ stem: [Letter]) -> Bool
}

/// Builds a dictionary's index, and keeps it in a cache file that later runs map.
package struct DictionaryIndex {
  /// Raise it when the same dictionary and recipe would give other bytes.
  private static let formatVersion: UInt64 = 11

  private struct Header {
    var origin: UInt64
    var checksum: UInt64 = 0
    var root: UInt32
    var traits: UInt32
    var edgeBytes: Int
    var authority: IndexAuthority

    /// A file that bears it has not been written to since its checksum was right.
    var seal: Int { 1 + Int(checksum % 999_999_999) }

    func checksum(with edges: UnsafeRawBufferPointer) -> UInt64 {
      var rest = self
      rest.checksum = 0
      return UInt64(checksumOf: edges).mixed(
        with: withUnsafeBytes(of: rest, UInt64.init(checksumOf:)))
    }
  }

  private let files: DictionaryFiles
  private let recipe: any IndexRecipe
  /// A hash of all that the index is made from.
  private let origin: UInt64
  private let cachePath: String?

  /// It does without a cache folder that it cannot use.
  package init(of files: DictionaryFiles, recipe: any IndexRecipe, cacheFolder: String?) {
    (self.files, self.recipe) = (files, recipe)
    // Installing a release changes its files' times, and nothing else of them.
    let stamps = files.stamps.flatMap { files.isBundled ? [$0?.size ?? 0] : $0?.version ?? [] }
    origin = stamps.reduce(Self.formatVersion.mixed(with: recipe.indexVersion)) {
      $0.mixed(with: $1)
    }
    let place = String(files.basePath.utf8.reduce(UInt64(0)) { $0.mixed(with: $1) }, radix: 16)
    cachePath = cacheFolder.map { "\($0)/\(files.language)-\(place).index" }
  }

  /// A dictionary that cannot be read has an empty index; loading it into Hunspell tells why.
  package func load() -> WordIndex {
    if let stored { return stored }
    guard var list = try? FormList(expanding: files) else { return WordIndex(words: []) }
    let index = build(from: &list)
    if let cachePath { try? write(index, to: Path.absolute(cachePath, from: Path.currentFolder)) }
    return index
  }

  /// A small one to use while `load` builds the whole. Nil where that takes little time.
  package func draft() -> WordIndex? {
    guard stored == nil, let source = try? DictionarySource(files),
      var list = FormExpander.draft(source, isCommon: recipe.isCommon)
    else { return nil }
    return build(from: &list)
  }

  private var stored: WordIndex? {
    (files.isBundled ? map(files.basePath + ".index", isSound: true) : nil)
      ?? cachePath.flatMap { map($0) }
  }

  private func build(from list: inout FormList) -> WordIndex {
    for term in recipe.guessableTerms { list.append(term, roles: .term) }
    return WordIndex(list, costs: recipe.costs(of: list))
  }

  /// The file appears whole or not at all, and a process that mapped the old one keeps it.
  private func write(_ index: WordIndex, to path: String) throws(Failure) {
    let edges = UnsafeRawBufferPointer(index.graph.edges)
    var header = Header(
      origin: origin, root: UInt32(index.graph.root), traits: index.traits.rawValue,
      edgeBytes: edges.count, authority: index.authority)
    header.checksum = header.checksum(with: edges)
    let bytes = withUnsafeBytes(of: header, Array.init) + edges
    try File.rewrite(path, limit: .max / 2) { _ in bytes }
    MappedFile.seal(path, with: header.seal)
  }

  /// Only a file that may have been damaged is read whole. One that came with the program `isSound`.
  private func map(_ path: String, isSound: Bool = false) -> WordIndex? {
    let headerSize = MemoryLayout<Header>.stride
    guard let file = MappedFile(path), file.bytes.count >= headerSize else { return nil }
    let header = file.bytes.load(as: Header.self)
    let edges = UnsafeRawBufferPointer(rebasing: file.bytes[headerSize...])
    guard header.origin == origin, header.edgeBytes == edges.count else { return nil }
    if !isSound, file.seal != header.seal {
      guard header.checksum == header.checksum(with: edges) else { return nil }
      MappedFile.seal(path, with: header.seal)
    }
    let graph = WordIndex.Graph(
      edges: edges.bindMemory(to: WordIndex.Edge.self), root: Int(header.root))
    let traits = WordIndex.Traits(rawValue: header.traits)
    return WordIndex(graph: graph, traits: traits, authority: header.authority) {
      withExtendedLifetime(file) {}
    }
  }
}
