import Checking
import Configuration
import Platform
import Syntax
import TextModel

/// Tells the project's own prose from the files that it only holds.
package enum Provenance {
  private static let vendorFolders: Set<String> = [
    "vendor", "vendors", "vendored", "thirdparty", "3rdparty", "nodemodules", "bowercomponents",
    "external", "externals", "extern", "deps", "pods", "carthage", "sitepackages", "venv",
    "subprojects", "submodules", "godeps",
  ]
  private static let dataFolders: Set<String> = [
    "testdata", "fixture", "fixtures", "testfixtures", "golden", "goldens", "snapshot", "snapshots",
    "expected", "baseline", "baselines", "corpus", "corpora", "testcases", "testfiles",
    "testresources", "cassettes",
  ]
  /// Their code is the project's own, but their documents are input and output.
  private static let testFolders: Set<String> = [
    "test", "tests", "t", "spec", "testsuite", "data", "regress", "e2e",
  ]
  private static let dataNameParts: Set<String> = [
    "golden", "expected", "snap", "fixture", "approved", "verified", "baseline",
  ]
  private static let licenseNames: Set<String> = [
    "license", "licenses", "licence", "licences", "licensing", "unlicense", "copying", "copyright",
    "notice", "notices", "patents", "eula", "gpl", "lgpl", "agpl", "ofl", "dco", "cla",
    "thirdpartynotices", "thirdpartylicenses",
  ]
  private static let peopleNames: Set<String> = [
    "authors", "contributors", "maintainers", "credits", "thanks", "humans",
  ]

  /// The folder from which someone in `workingFolder` sees the file at `path`: their repository or
  /// folder if it holds the file, else the file's own repository.
  package static func root(of path: String, seenFrom workingFolder: String?) -> String? {
    func repository(of place: String) -> String? {
      Path.lineage(of: place).first { File.kind(at: Path.join($0, ".git")) != nil }
    }
    let own = workingFolder.map { repository(of: $0) ?? $0 }
    return own.flatMap { Path.relative(path, to: $0) != nil ? $0 : nil } ?? repository(of: path)
  }

  /// Names of folders count only below `root`.
  static func doubt(about document: Document, below root: String?) -> FileDoubt? {
    if document.isTranscoded { return .transcoded }
    let type = document.fileType
    if document.text.bytes.withBytes({ SkipReason(text: $0, type: type) }) != nil {
      return .generated
    }
    guard let path = document.path, let folder = Path.parent(of: path) else { return nil }
    let root = root ?? Path.parent(of: folder) ?? folder
    // A link in the project may lead into what is not its own.
    let (realPath, realRoot) = (Path.destination(of: path), Path.destination(of: root))
    return doubt(aboutFile: path, below: root, isProse: type.isProse)
      ?? (realPath == path
        ? nil : doubt(aboutFile: realPath, below: realRoot, isProse: type.isProse))
  }

  private static func doubt(aboutFile path: String, below root: String, isProse: Bool) -> FileDoubt?
  {
    guard let relative = Path.relative(path, to: root) else { return nil }
    let folders = Path.names(in: relative).dropLast().map { name in
      name.lowercased().filter { $0.isLetter || $0.isNumber }
    }
    let nameParts = Path.name(of: path).lowercased().split { !$0.isLetter }.map(String.init)
    if !vendorFolders.isDisjoint(with: folders) || isMarkedAsForeign(path, below: root) {
      return .vendored
    }
    let isAboutItsFolder = ["readme", "contributing"].contains(nameParts.first)
    if !dataFolders.isDisjoint(with: folders)
      || !dataNameParts.isDisjoint(with: isProse ? nameParts : Array(nameParts.dropFirst()))
      || isProse && !isAboutItsFolder && !testFolders.isDisjoint(with: folders)
    {
      return .testData
    }
    // Migration tools refuse a script whose checksum has changed since it was applied.
    if nameParts.last == "sql",
      nameParts.first == "v" || folders.contains(where: { $0.hasPrefix("migrat") })
    {
      return .migration
    }
    guard isProse else { return nil }
    if nameParts.first == "test", nameParts.last == "txt" { return .testData }
    if !licenseNames.isDisjoint(with: nameParts + folders.suffix(1)) { return .license }
    return nameParts.first.map(peopleNames.contains) == true ? .names : nil
  }

  /// In a submodule or another repository within this one, or so marked in `.gitattributes`.
  private static func isMarkedAsForeign(_ path: String, below root: String) -> Bool {
    let folders = Path.lineage(of: path).dropFirst().prefix { Path.relative($0, to: root) != nil }
    let marks = folders.compactMap { folder in
      File.kind(at: Path.join(folder, ".git")).map { (folder, $0) }
    }
    if marks.count > 1 || marks.contains(where: { $0.0 != root && $0.1 == .regular }) {
      return true
    }
    return folders.contains { folder in
      let submodules = rows(of: Path.join(folder, ".gitmodules")).filter { $0.first == "path" }
        .map { "/" + $0.dropFirst().joined(separator: " ") }
      let patterns: [String] = rows(of: Path.join(folder, ".gitattributes")).compactMap { row in
        guard let pattern = row.first, !pattern.hasPrefix("#"),
          let index = row.lastIndex(where: {
            $0.hasSuffix("linguist-vendored") || $0.hasSuffix("linguist-generated")
          })
        else { return nil }
        let isUnset = row[index].first != "l" || row.dropFirst(index + 1).first == "false"
        return (isUnset ? "!" : "") + pattern
      }
      return PathPatterns(groups: [submodules, patterns], in: folder).contains(path)
    }
  }

  /// The fields of each line, parted by white space and equals signs.
  private static func rows(of path: String) -> [[String]] {
    let bytes = (try? File.read(path, limit: Project.settingsSizeLimit)) ?? []
    return String(decoding: bytes, as: UTF8.self).split(whereSeparator: \.isNewline).map { line in
      line.split { $0.isWhitespace || $0 == "=" || $0 == ByteOrderMark.character }.map(String.init)
    }
  }
}
