import FoundationEssentials
import Lexicon
import Platform

/// A temporary folder in which dictionaries are gathered and tried before they are installed.
struct DictionaryStaging {
  /// The Spanish extension, with one for each country, has about two dozen.
  private static let mostDictionaries = 64

  private let folder: String

  init() throws(Failure) {
    let parent = Subprocess.environment["TMPDIR"].flatMap(Path.real) ?? "/tmp"
    var template = Array(Path.join(parent, "spellwright-XXXXXX").utf8CString)
    let made = template.withUnsafeMutableBufferPointer { buffer in
      buffer.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
    }
    guard let made else { throw .system(parent) }
    folder = Path.real(made) ?? made
  }

  func discard() { try? FileManager.default.removeItem(atPath: folder) }

  /// The dictionaries that a path or a language code stands for. Each of them loads.
  func fetch(_ source: String) throws(Failure) -> [DictionaryFiles] {
    if source.lowercased().hasSuffix(".oxt") { return try unpack(extensionAt: source) }
    if DictionaryFiles.suffixes.contains(where: source.hasSuffix) {
      let base = String(source.dropLast(".aff".count))
      return [try stage(Path.name(of: base), from: base, filesAt: base)]
    }
    guard LanguageCode(source).isWellFormed else {
      throw Failure("\"\(source)\" is neither a language code nor an .aff, .dic or .oxt file")
    }
    return [try download(source)]
  }

  private func stage(_ name: String, from origin: String, filesAt base: String) throws(Failure)
    -> DictionaryFiles
  {
    try stage(name, from: origin) { (suffix) throws(Failure) in
      try File.read(base + suffix, limit: DictionaryFiles.sizeLimit)
    }
  }

  /// `origin` is what messages call the files, and `read` gives the one with a suffix.
  private func stage(
    _ name: String, from origin: String, read: (String) throws(Failure) -> [UInt8]
  ) throws(Failure) -> DictionaryFiles {
    // This also keeps the name from being a path.
    guard LanguageCode(name).isWellFormed else {
      throw Failure("\(origin).aff is not named for its language, as de_DE.aff is")
    }
    var files = DictionaryFiles(language: name, basePath: Path.join(folder, name))
    for suffix in DictionaryFiles.suffixes {
      try File.create(files.basePath + suffix, with: read(suffix))
    }
    // Once installed it loads in our own process, so a crash must show itself now, in another.
    files.isTrusted = false
    do {
      _ = try HunspellDictionary.load(files)
    } catch {
      throw Failure(error.description.replacing(files.basePath, with: origin))
    }
    return files
  }

  private func unpack(extensionAt path: String) throws(Failure) -> [DictionaryFiles] {
    guard FileStamp(path)?.kind == .regular, let real = Path.real(path) else {
      throw Failure("\(path): no such file")
    }
    // `unzip` would take the path for a pattern.
    let archive = Path.join(folder, "extension.zip")
    guard symlink(real, archive) == 0 else { throw .system(archive) }
    let listing = try Self.unzip(["-Z1", archive], reading: path)
    let members = Set(listing.split(separator: 0x0A).map { String(decoding: $0, as: UTF8.self) })
    // A `.dic` alone holds hyphenation patterns, and macOS adds hidden twins.
    let bases = members.filter { $0.hasSuffix(".aff") }.map { String($0.dropLast(".aff".count)) }
      .filter { members.contains($0 + ".dic") && !Path.name(of: $0).hasPrefix(".") }.sorted()
    guard !bases.isEmpty else { throw Failure("\(path) holds no pair of .aff and .dic files") }
    guard bases.count <= Self.mostDictionaries else {
      throw Failure("\(path) holds more than \(Self.mostDictionaries) dictionaries")
    }
    guard Set(bases.map { LanguageCode(Path.name(of: $0)).name }).count == bases.count else {
      throw Failure("\(path) holds two dictionaries of one name; unpack it and add one")
    }
    return try bases.map { (base) throws(Failure) in
      try stage(Path.name(of: base), from: "\(path):\(base)") { (suffix) throws(Failure) in
        let pattern = (base + suffix).map { "\\[]*?-".contains($0) ? "\\\($0)" : "\($0)" }.joined()
        // With a password given, it asks for none.
        return try Self.unzip(
          ["-p", "-P", "", archive, pattern], reading: "\(path):\(base)\(suffix)")
      }
    }
  }

  /// What it prints, which is cut off at the size limit whatever size the archive claims.
  private static func unzip(_ arguments: [String], reading subject: String) throws(Failure)
    -> [UInt8]
  {
    // These variables hold further options.
    let environment = Subprocess.environment.filter {
      !$0.key.hasPrefix("UNZIP") && !$0.key.hasPrefix("ZIPINFO")
    }
    guard let child = try? Subprocess(["unzip"] + arguments, environment: environment) else {
      throw Failure("reading an .oxt file needs the program unzip")
    }
    child.closeInput()
    let deadline = ContinuousClock.now + .seconds(60)
    var bytes: [UInt8] = []
    repeat {
      guard bytes.count <= DictionaryFiles.sizeLimit else {
        throw Failure("\(subject) is larger than \(DictionaryFiles.sizeLimit >> 20) MB")
      }
      guard child.output.waitUntilReadable(deadline) else {
        throw Failure("\(subject) takes too long to unpack")
      }
    } while child.output.read(into: &bytes) > 0
    // The status 1 is only a warning.
    guard try child.finish(within: .seconds(10)).status <= 1 else {
      throw Failure("\(subject) cannot be unpacked: it is damaged, encrypted or no zip archive")
    }
    return bytes
  }

  private func download(_ code: String) throws(Failure) -> DictionaryFiles {
    let advice = "Add the dictionary from its .aff, .dic or .oxt file."
    guard let package = LanguageCode(code).knownPackage else {
      throw Failure("Debian has no package of a dictionary for \(code). \(advice)")
    }
    func run(_ command: [String], remedy: String) throws(Failure) {
      // `apt-get download` writes only to its working folder.
      let outcome = try Subprocess(["env", "-C", folder] + command).finish(within: .seconds(600))
      guard outcome.status != 127 else {
        throw Failure("adding by language needs the program \(command[0]). \(advice)")
      }
      guard outcome.status == 0 else {
        let cause = outcome.errors.split(separator: "\n").last ?? "exit code \(outcome.status)"
        throw Failure("\(command[0]) failed on \(package) (\(cause)). \(remedy)")
      }
    }
    try run(["apt-get", "download", package], remedy: "`apt-get update` may help.")
    guard let deb = try File.entries(in: folder).first(where: { $0.name.hasSuffix(".deb") }) else {
      throw Failure("apt-get did not download \(package). \(advice)")
    }
    let tree = Path.join(folder, "package.contents")
    try run(["dpkg-deb", "--extract", Path.join(folder, deb.name), tree], remedy: advice)
    // Regions are links to one pair of files, and a link may lead out of the package.
    let present = ["hunspell", "myspell/dicts"].map { place in
      DictionaryFiles.dictionaries(in: "\(tree)/usr/share/\(place)").filter { files in
        files.paths.allSatisfy { Path.real($0).flatMap { Path.relative($0, to: tree) } != nil }
      }
    }
    guard let found = DictionaryFiles.closest(to: LanguageCode(code), among: present) else {
      throw Failure("\(package) holds no dictionary for \(code). \(advice)")
    }
    return try stage(found.language, from: "\(package):\(found.language)", filesAt: found.basePath)
  }
}
