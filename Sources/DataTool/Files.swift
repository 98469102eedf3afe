import Platform

// Files and commands, as every step needs them.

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
