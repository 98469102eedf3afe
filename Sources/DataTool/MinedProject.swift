import Platform

/// The text of one project that is mined.
struct MinedProject {
  let name: String
  let paths: [String]

  /// Larger files are generated, or bundle other projects.
  private static let largestFile = 400_000
  /// No project may outweigh the others, or take all the time.
  private static let mostBytes = 24_000_000
  private static let extensions: Set<Substring> = [
    "c", "cc", "cmake", "cpp", "ex", "go", "h", "hh", "hpp", "html", "java", "js", "lua", "md",
    "mjs", "php", "py", "pyx", "r", "rb", "rmd", "rs", "rst", "sh", "ts",
  ]
  /// Copies of other projects, translations and test inputs.
  private static let skippedFolders: Set<Substring> = [
    "_static", "_vendor", "da", "de", "deps", "es", "fixtures", "fr", "ja", "ko", "locale",
    "locales", "node_modules", "pt-br", "ru", "testdata", "third_party", "thirdparty", "tr",
    "vendor", "vendored", "zh-cn",
  ]
  /// The projects on which false alarms are measured, wherever a package carries a copy.
  private static let measuredProjects = [
    "black", "cobra", "commander", "eslint", "flask", "git2", "grpc", "httpx", "lz4", "mkdocs",
    "pytest", "rayon", "regex", "sdl", "serde_json", "tokio", "webpack", "yargs", "zap",
  ]

  static func all(in folders: BuildFolders) throws -> [MinedProject] {
    let packages = try folders.packages()
    return Set(packages.compactMap(\.project)).sorted().map { name in
      var paths = packages.filter { $0.project == name }.flatMap {
        let folder = folders.folder(of: $0.name)
        return files(under: folder).filter { isMined($0.dropFirst(folder.count)) }
      }
      // Sphinx ships each page's source beside its HTML.
      if paths.contains(where: { $0.hasSuffix(".rst.txt") }) {
        paths.removeAll { $0.hasSuffix(".html") }
      }
      return MinedProject(name: name, paths: paths)
    }
  }

  private static func isMined(_ path: Substring) -> Bool {
    let parts = plainName(String(path)).lowercased().split(separator: "/")
    guard let name = parts.last, let suffix = name.split(separator: ".").last else { return false }
    return extensions.contains(suffix) && !name.hasSuffix(".min.js") && !name.hasSuffix(".pb.go")
      && !parts.contains {
        skippedFolders.contains($0) || measuredProjects.contains(where: $0.hasPrefix)
      }
  }

  /// The name that tells a file's type.
  private static func plainName(_ path: String) -> String {
    if path.hasSuffix("/METADATA") { return path + ".md" }
    if path.hasSuffix(".rst.txt") { return String(path.dropLast(4)) }
    return path.hasSuffix(".gz") ? String(path.dropLast(3)) : path
  }

  /// Visits an even sample of its files, up to `limit` bytes in all.
  func forEachFile(
    limit: Int = MinedProject.mostBytes, _ body: (_ name: String, _ text: [UInt8]) throws -> Void
  ) throws {
    var generator = RepeatableGenerator()
    var bytesLeft = limit
    for path in paths.shuffled(using: &generator) where bytesLeft > 0 {
      guard FileStamp(path)?.size ?? 0 <= Self.largestFile else { continue }
      let text = try read(path)
      // Minified code has next to no line ends.
      guard text.count(where: { $0 == 0x0A }) * 300 > text.count else { continue }
      bytesLeft -= text.count
      try body(Path.name(of: Self.plainName(path)), text)
    }
  }
}
