/// What tells one state of a file from another without reading it.
package struct FileStamp: Hashable, Sendable {
  package let kind: File.Kind
  package let size: Int
  /// Changes when the file is written or replaced.
  package let version: [Int]

  /// Follows links. Nil if nothing is there.
  package init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0 else { return nil }
    #if canImport(Glibc)
      let changed = status.st_ctim
    #else
      let changed = status.st_ctimespec
    #endif
    kind = File.Kind(mode: status.st_mode)
    size = Int(status.st_size)
    version = [
      Int(truncatingIfNeeded: status.st_ino), size, changed.tv_sec, changed.tv_nsec,
    ]
  }
}

/// Reads and writes untrusted paths. A FIFO, a device or an oversized file is refused at once.
package enum File {
  package enum Kind: Sendable {
    case regular, folder, link, other

    init(mode: mode_t) {
      switch mode & S_IFMT {
      case S_IFREG: self = .regular
      case S_IFDIR: self = .folder
      case S_IFLNK: self = .link
      default: self = .other
      }
    }
  }

  package static func read(_ path: String, limit: Int) throws(Failure) -> [UInt8] {
    try withPlainFile(path) { (file, size) throws(Failure) in
      try file.readToEnd(named: path, expecting: size, limit: limit)
    }
  }

  /// In bytes: enough to tell a binary file from text.
  package static let headSize = 8192

  /// Nil, without reading on, if the first `headSize` bytes do not pass.
  package static func read(
    _ path: String, limit: Int, ifHeadPasses passes: ([UInt8]) throws(Failure) -> Bool
  ) throws(Failure) -> [UInt8]? {
    try withPlainFile(path) { (file, size) throws(Failure) in
      var head: [UInt8] = []
      guard file.read(into: &head, atMost: headSize) >= 0 else { throw .system(path) }
      guard try passes(head) else { return nil }
      return try file.readToEnd(after: head, named: path, expecting: size, limit: limit)
    }
  }

  private static func withPlainFile<Result>(
    _ path: String, _ body: (Descriptor, _ size: Int) throws(Failure) -> Result
  ) throws(Failure) -> Result {
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { throw .system(path) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) == 0 else { throw .system(path) }
    guard Kind(mode: status.st_mode) == .regular else { throw Failure("\(path): not a plain file") }
    return try body(Descriptor(descriptor), Int(status.st_size))
  }

  /// Without following a link. Nil if nothing is there.
  package static func kind(at path: String) -> Kind? {
    var status = stat()
    return lstat(path, &status) == 0 ? Kind(mode: status.st_mode) : nil
  }

  /// Names and kinds in no order, without following links.
  package static func entries(in folder: String) throws(Failure) -> [(name: String, kind: Kind)] {
    guard let stream = opendir(folder) else { throw .system(folder) }
    defer { closedir(stream) }
    var entries: [(name: String, kind: Kind)] = []
    while let entry = readdir(stream) {
      let start = UnsafeRawPointer(entry) + (MemoryLayout<dirent>.offset(of: \.d_name) ?? 0)
      let name = String(cString: start.assumingMemoryBound(to: CChar.self))
      if name == "." || name == ".." { continue }
      // The macro DTTOIF. `d_type` is 0 on file systems that do not record it.
      let mode = mode_t(entry.pointee.d_type) << 12
      entries.append(
        (name, mode != 0 ? Kind(mode: mode) : kind(at: Path.join(folder, name)) ?? .other))
    }
    return entries
  }

  package static func createFolder(_ path: String) throws(Failure) {
    guard FileStamp(path) == nil else { return }
    if let parent = Path.parent(of: path) { try createFolder(parent) }
    guard mkdir(path, 0o777) == 0 || errno == EEXIST else { throw .system(path) }
  }
}
