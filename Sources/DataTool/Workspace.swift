import Correction
import Lexicon
import Platform

/// One pinned package of `data/packages.tsv`.
struct Package {
  var name: String
  var registry: String
  var version: String
  /// Packages of one project are not independent witnesses of a word. Nil if it is not mined.
  var project: String?
}

/// The project's `data` folder, and a scratch folder for packages and counts.
struct Workspace {
  let scratch: String
  let data = Path.absolute("data", from: Path.currentFolder)

  func packages() throws -> [Package] {
    try rows(at: "\(data)/packages.tsv").map { row in
      guard row.count == 5 else { throw Failure("packages.tsv: \(row) needs five columns") }
      return Package(
        name: row[0], registry: row[1], version: row[2], project: row[4] == "-" ? nil : row[4])
    }
  }

  func notoriousTypos() throws -> [String] { try words(in: "common-typos.txt") }

  /// All that must never become terms.
  func commonTypos() throws -> [String] {
    try notoriousTypos() + words(in: "doubtful-typos.txt")
  }

  private func words(in name: String) throws -> [String] {
    try rows(at: "\(data)/\(name)").flatMap { $0[0].split(separator: " ").map(String.init) }
  }

  func folder(of package: String) -> String { "\(scratch)/packages/\(package)" }

  var speechFolder: String {
    folder(of: "pocketsphinx-en-us") + "/usr/share/pocketsphinx/model/en-us"
  }

  /// Downloads and unpacks what is missing. Nothing from a package is run.
  func fetch() throws {
    for package in try packages() where FileStamp(folder(of: package.name)) == nil {
      print("Fetching \(package.name) \(package.version)")
      let (archives, draft) = ("\(scratch)/download", "\(scratch)/download/unpacked")
      try run("rm", "-rf", archives)
      try File.createFolder(archives)
      if package.registry == "debian" {
        try run("env", "-C", archives, "apt-get", "download", "\(package.name)=\(package.version)")
        try run("dpkg-deb", "-x", files(under: archives)[0], draft)
      } else {
        try run(
          "pip", "download", "--no-deps", "--only-binary", ":all:", "--dest", archives,
          "\(package.name)==\(package.version)")
        try run("python3", "-m", "zipfile", "--extract", files(under: archives)[0], draft)
      }
      try File.createFolder("\(scratch)/packages")
      try run("mv", draft, folder(of: package.name))
    }
  }

  /// The tables as they are on disk now, but for `replacements`.
  func tables(replacing replacements: [String: [UInt8]] = [:]) throws -> Tables {
    var contents = replacements.mapValues(Self.withHeader)
    for path in files(under: "\(data)/tables") {
      let name = String(Path.name(of: path).dropLast(".bin".count))
      contents[name] = try contents[name] ?? read(path)
    }
    let buffers = contents.mapValues { bytes in
      let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: bytes.count, alignment: 8)
      buffer.copyBytes(from: bytes)
      return UnsafeRawBufferPointer(buffer)
    }
    return Tables { buffers[$0] ?? UnsafeRawBufferPointer(start: nil, count: 0) }
  }

  func corrector(_ language: String, _ tables: Tables) throws -> Corrector {
    Corrector(
      try DictionaryFiles.find(language, in: []), cacheFolder: "\(scratch)/cache", tables: tables)
  }

  func save(table name: String, _ bytes: [UInt8]) throws {
    try write(Self.withHeader(bytes), to: "\(data)/tables/\(name).bin")
    print("Wrote \(name), \(bytes.count / 1000) kB")
  }

  private static func withHeader(_ bytes: [UInt8]) -> [UInt8] {
    let checksum = bytes.withUnsafeBytes { UInt64(checksumOf: $0) }
    return withUnsafeBytes(of: checksum.littleEndian, Array.init) + bytes
  }
}

func read(_ path: String) throws -> [UInt8] {
  path.hasSuffix(".gz") ? try run("gzip", "-dc", path) : try File.read(path, limit: 1 << 30)
}

func write(_ bytes: [UInt8], to path: String) throws {
  try File.rewrite(path, limit: 1 << 30) { _ in bytes }
}

/// The tab-separated lines of a file, less its comments.
func rows(at path: String) throws -> [[String]] {
  try read(path).split(separator: UInt8(ascii: "\n")).filter { $0.first != UInt8(ascii: "#") }.map {
    $0.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
  }
}

/// Regular files at any depth, in a fixed order.
func files(under folder: String) -> [String] {
  ((try? File.entries(in: folder)) ?? []).sorted { $0.name < $1.name }.flatMap { name, kind in
    let path = Path.join(folder, name)
    return kind == .folder ? files(under: path) : kind == .regular ? [path] : []
  }
}

@discardableResult func run(_ command: String...) throws -> [UInt8] {
  let outcome = try Subprocess(command).finish(within: .seconds(600))
  guard outcome.status == 0 else { throw Failure("\(command[0]): \(outcome.errors)") }
  return outcome.outputBytes
}

/// With one decimal, or two.
func rounded(_ value: Double, _ scale: Double = 10) -> Double { (value * scale).rounded() / scale }

func percent(_ part: Int, of whole: Int) -> String {
  "\(rounded(100 * Double(part) / Double(max(1, whole))))%"
}

/// The same numbers on every run, so that a table can be built again.
struct RepeatableGenerator: RandomNumberGenerator {
  var state: UInt64 = 0

  mutating func next() -> UInt64 {
    state &+= 0x9e37_79b9_7f4a_7c15
    return state.scrambled
  }
}
