import Checking
import LanguageModels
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
struct BuildFolders {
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

  /// Downloads and unpacks what is missing, or has another pin now. Nothing from a package is run.
  func fetch() throws {
    for package in try packages() {
      let pin = "\(scratch)/pins/\(package.name)"
      guard (try? read(pin)) != Array(package.version.utf8) else { continue }
      print("Fetching \(package.name) \(package.version)")
      let (archives, draft) = ("\(scratch)/download", "\(scratch)/download/unpacked")
      try run("rm", "-rf", archives, folder(of: package.name))
      try File.createFolder(archives)
      switch package.registry {
      case "debian":
        try run("env", "-C", archives, "apt-get", "download", "\(package.name)=\(package.version)")
        try run("dpkg-deb", "-x", files(under: archives)[0], draft)
      case "conda-forge":
        try run(
          "env", "CONDA_PKGS_DIRS=\(draft)", "micromamba", "create", "--yes", "--download-only",
          "--no-deps", "--prefix", "\(archives)/unused", "--channel", package.registry,
          "\(package.name)=\(package.version)")
      default:
        try run(
          "pip", "download", "--no-deps", "--only-binary", ":all:", "--ignore-requires-python",
          "--dest", archives, "\(package.name)==\(package.version)")
        try run("python3", "-m", "zipfile", "--extract", files(under: archives)[0], draft)
      }
      try File.createFolder("\(scratch)/packages")
      try run("mv", draft, folder(of: package.name))
      try write(Array(package.version.utf8), to: pin)
    }
  }

  var store: PackStore { PackStore(folder: "\(data)/packs") }

  /// Most Portuguese text, and all that training reads but one manual, is Brazilian.
  static func dictionary(for language: String) -> String { language == "pt" ? "pt_BR" : language }

  func language(_ code: String, _ packs: LanguagePacks) throws -> Language {
    try Language(
      DictionaryFiles.find(Self.dictionary(for: code), in: []), packs: packs,
      cacheFolder: "\(scratch)/cache")
  }
}

extension HunspellDictionary {
  static func english() throws -> HunspellDictionary {
    try load(DictionaryFiles.find("en", in: []))
  }
}
