import Lexicon
import Platform

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Builds a dictionary's index, and keeps it in a cache file that later runs map.
enum DictionaryIndex {
  /// Raise it when the same dictionary and tables would give other bytes.
  private static let formatVersion: UInt64 = 3

  private struct Header {
    /// A hash of all that the index was made from.
    var origin: UInt64
    var checksum: UInt64 = 0
    var root: UInt32
    var traits: UInt32

    func checksum(with edges: UnsafeRawBufferPointer) -> UInt64 {
      UInt64(checksumOf: edges).mixed(with: root).mixed(with: traits)
    }
  }

  /// A dictionary that cannot be read has an empty index; loading it for verdicts tells why.
  static func load(_ files: DictionaryFiles, tables: Tables, cacheFolder: String?) -> WordIndex {
    let stamps = files.stamps.flatMap { $0?.version ?? [] }
    let versions = ["words-\(files.baseLanguage)", "guessable-terms"].map(tables.version)
    let origin = (stamps + versions).reduce(formatVersion) { $0.mixed(with: $1) }
    let place = String(files.basePath.utf8.reduce(UInt64(0)) { $0.mixed(with: $1) }, radix: 16)
    let path = cacheFolder.map { "\($0)/\(files.language)-\(place).index" }
    if let path, let cached = map(path, origin: origin) { return cached }

    guard var list = try? FormList(expanding: files) else {
      return WordIndex(words: []) { _ in 0 }
    }
    if files.baseLanguage == "en" {
      for term in tables["guessable-terms"].bytes.split(separator: UInt8(ascii: "\n")) {
        list.append(String(decoding: term, as: UTF8.self), roles: .term)
      }
    }
    let frequencies = WordFrequencies(language: files.baseLanguage, tables: tables)
    let index = WordIndex(list, costs: frequencies.costs(of: list))
    if let path {
      try? write(index, origin: origin, to: Path.absolute(path, from: Path.currentFolder))
    }
    return index
  }

  /// The file appears whole or not at all, and a process that mapped the old one keeps it.
  private static func write(_ index: WordIndex, origin: UInt64, to path: String) throws(Failure) {
    let edges = UnsafeRawBufferPointer(index.graph.edges)
    var header = Header(
      origin: origin, root: UInt32(index.graph.root), traits: index.traits.rawValue)
    header.checksum = header.checksum(with: edges)
    let bytes = withUnsafeBytes(of: header, Array.init) + edges
    try File.rewrite(path, limit: .max / 2) { _ in bytes }
  }

  private static func map(_ path: String, origin: UInt64) -> WordIndex? {
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }
    let size = Int(lseek(descriptor, 0, SEEK_END))
    let headerSize = MemoryLayout<Header>.stride
    guard size >= headerSize, let start = mmap(nil, size, PROT_READ, MAP_PRIVATE, descriptor, 0),
      start != MAP_FAILED
    else { return nil }
    let header = start.load(as: Header.self)
    let edges = UnsafeRawBufferPointer(start: start + headerSize, count: size - headerSize)
    guard header.origin == origin, header.checksum == header.checksum(with: edges) else {
      munmap(start, size)
      return nil
    }
    let graph = WordIndex.Graph(
      edges: edges.bindMemory(to: WordIndex.Edge.self), root: Int(header.root))
    return WordIndex(graph: graph, traits: WordIndex.Traits(rawValue: header.traits)) {
      munmap(start, size)
    }
  }
}
