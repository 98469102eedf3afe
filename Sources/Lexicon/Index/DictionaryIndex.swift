import Platform
import TextModel

/// What goes into an index besides the dictionary's forms.
package protocol IndexRecipe: Sendable {
  /// It changes whenever the other two would give anything else.
  var indexVersion: UInt64 { get }
  /// Forms in the role `term`.
  var guessableTerms: [String] { get }
  /// A byte for each form. A walk of the index meets the cheaper forms first.
  func costs(of list: FormList) -> [UInt8]
}

/// Builds a dictionary's index, and keeps it in a cache file that later runs map.
enum DictionaryIndex {
  /// Raise it when the same dictionary and recipe would give other bytes.
  private static let formatVersion: UInt64 = 11

  private struct Header {
    /// A hash of all that the index was made from.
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

  /// A dictionary that cannot be read has an empty index; loading it into Hunspell tells why.
  static func load(_ files: DictionaryFiles, recipe: some IndexRecipe, cacheFolder: String?)
    -> WordIndex
  {
    // Installing a release changes its files' times, and nothing else of them.
    let stamps = files.stamps.flatMap { files.isBundled ? [$0?.size ?? 0] : $0?.version ?? [] }
    let origin = stamps.reduce(formatVersion.mixed(with: recipe.indexVersion)) {
      $0.mixed(with: $1)
    }
    if files.isBundled, let bundled = map(files.basePath + ".index", origin: origin, isSound: true)
    {
      return bundled
    }
    let place = String(files.basePath.utf8.reduce(UInt64(0)) { $0.mixed(with: $1) }, radix: 16)
    let path = cacheFolder.map { "\($0)/\(files.language)-\(place).index" }
    if let path, let cached = map(path, origin: origin) { return cached }

    guard var list = try? FormList(expanding: files) else { return WordIndex(words: []) }
    for term in recipe.guessableTerms { list.append(term, roles: .term) }
    let index = WordIndex(list, costs: recipe.costs(of: list))
    if let path {
      try? write(index, origin: origin, to: Path.absolute(path, from: Path.currentFolder))
    }
    return index
  }

  /// The file appears whole or not at all, and a process that mapped the old one keeps it.
  private static func write(_ index: WordIndex, origin: UInt64, to path: String) throws(Failure) {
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
  private static func map(_ path: String, origin: UInt64, isSound: Bool = false) -> WordIndex? {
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
