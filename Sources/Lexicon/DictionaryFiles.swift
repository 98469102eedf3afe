import Platform

#if !os(Linux)
  import Foundation
#endif

/// A dictionary that cannot be used. The description names the cause and the package to install.
package struct DictionaryError: Error, Hashable, CustomStringConvertible {
  package let description: String
}

/// Where a Hunspell dictionary lies.
package struct DictionaryFiles: Hashable, Sendable {
  /// For each of its two files.
  package static let sizeLimit = DictionarySource.sizeLimit

  /// Such as `en_US`.
  package let language: String
  /// The path of its `.aff` and `.dic` files, without the extension.
  package let basePath: String

  /// The language without its region, such as `en`.
  package let baseLanguage: String
  /// False for one that a project brings. Hunspell reads that in a process of its own.
  package var isTrusted = true

  package init(language: String, basePath: String) {
    (self.language, self.basePath) = (language, basePath)
    baseLanguage = LanguageCode(language).base
  }

  package var code: LanguageCode { LanguageCode(language) }

  /// Whether it is part of the program's release package.
  var isBundled: Bool { Self.bundledFolder.map { basePath == "\($0)/\(language)" } == true }

  package var stamps: [FileStamp?] { [".aff", ".dic"].map { FileStamp(basePath + $0) } }

  /// Finds `de`, `de-DE` or `de_DE` in `folders`, then `DICPATH`, then the system's folders.
  /// A tag with no dictionary of its own, such as `en-IN`, gets the closest.
  ///
  /// The code is only ever compared with the names in a folder, so it cannot name a path.
  package static func find(
    _ code: String, in folders: [String],
    environment: [String: String] = Subprocess.environment
  ) throws(DictionaryError) -> DictionaryFiles {
    let wanted = LanguageCode(code)
    guard wanted.isWellFormed else {
      let quoted = String(code.prefix(LanguageCode.longest)).debugDescription
      throw DictionaryError(
        description: "\(quoted) is not a language code. "
          + "Write one such as en_US, de-DE or fr.")
    }
    // Lazy, since the first folder with the very dictionary ends the search.
    let present = (folders + standardFolders(environment)).lazy.map { folder in
      dictionaries(in: folder) { $0.language == wanted.language }
    }
    if let match = closest(to: wanted, among: present) { return match }
    let folderAdvice = "the folder of its .aff and .dic files in dictionaryPaths."
    guard let package = wanted.knownPackage else {
      throw DictionaryError(
        description: "No dictionary for \(code), and Debian has no package of one. "
          + "Give its file to `spellwright dictionaries add`, or name \(folderAdvice)")
    }
    throw DictionaryError(
      description: "No dictionary for \(code). Install \(package), "
        + "run `spellwright dictionaries add \(code)`, or name \(folderAdvice)")
  }

  /// `folders` holds the dictionaries of each folder. A closer one beats one in an earlier folder.
  package static func closest(
    to wanted: LanguageCode, among folders: some Collection<[DictionaryFiles]>
  ) -> DictionaryFiles? {
    for keys in wanted.fallbacks {
      var seen: [DictionaryFiles] = []
      for present in folders {
        for key in keys {
          let matches = present.filter { $0.code.key == key }
          if let match = matches.first(where: { $0.code.name == wanted.name }) ?? matches.first {
            return match
          }
        }
        seen += present
      }
      for key in keys {
        let narrower = seen.filter { wanted.accepts($0.code, for: key) }
        if let match = narrower.first(where: { $0.code.script == wanted.script }) ?? narrower.first
        {
          return match
        }
      }
    }
    return nil
  }

  /// Every dictionary that `find` can reach, by language.
  package static func all(
    in folders: [String], environment: [String: String] = Subprocess.environment
  ) -> [DictionaryFiles] {
    var seen: Set<String> = []
    return (folders + standardFolders(environment))
      .flatMap { dictionaries(in: $0) }
      .filter { seen.insert($0.code.name).inserted }
      .sorted { $0.language < $1.language }
  }

  package static func dictionaries(
    in folder: String, where isWanted: (LanguageCode) -> Bool = \.isWellFormed
  ) -> [DictionaryFiles] {
    let names = (try? File.entries(in: folder))?.map(\.name) ?? []
    return names.filter { $0.hasSuffix(".aff") }.map { String($0.dropLast(".aff".count)) }
      .filter { isWanted(LanguageCode($0)) }.sorted()
      .map { DictionaryFiles(language: $0, basePath: "\(folder)/\($0)") }
      .filter { $0.stamps.allSatisfy { $0?.kind == .regular } }
  }

  /// Where the user's own dictionaries lie.
  package static func userFolder(_ environment: [String: String]) -> String? {
    BaseFolders(environment: environment).data.map { $0 + "/hunspell" }
  }

  private static func standardFolders(_ environment: [String: String]) -> [String] {
    var folders = (environment["DICPATH"] ?? "").split(separator: ":").map(String.init)
    if let bundledFolder { folders.append(bundledFolder) }
    if let folder = userFolder(environment) { folders.append(folder) }
    if let home = BaseFolders(environment: environment).home {
      folders.append(home + "/Library/Spelling")
    }
    return folders + [
      "/usr/local/share/hunspell", "/usr/share/hunspell", "/usr/share/myspell",
      "/usr/share/myspell/dicts", "/opt/homebrew/share/hunspell", "/Library/Spelling",
    ]
  }

  /// A link in `~/bin` must still find the dictionaries of its release package.
  private static let bundledFolder = executablePath.flatMap(Path.real).flatMap(Path.parent).map {
    $0 + "/../share/spellwright/dictionaries"
  }

  private static var executablePath: String? {
    #if os(Linux)
      "/proc/self/exe"
    #else
      Bundle.main.executablePath
    #endif
  }
}
