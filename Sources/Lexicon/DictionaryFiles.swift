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
  /// Such as `en_US`.
  package let language: String
  /// The path of its `.aff` and `.dic` files, without the extension.
  package let basePath: String

  /// The language without its region, such as `en`.
  package let baseLanguage: String
  /// False for one that a project brings. Hunspell reads that in a process of its own.
  package var isTrusted = true

  init(language: String, basePath: String) {
    (self.language, self.basePath) = (language, basePath)
    baseLanguage = LanguageCode(language).base
  }

  package var stamps: [FileStamp?] { [".aff", ".dic"].map { FileStamp(basePath + $0) } }

  /// Finds `de`, `de-DE` or `de_DE` in `folders`, then `DICPATH`, then the system's folders.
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
    var regionalVariant: DictionaryFiles?
    for folder in folders + standardFolders(environment) {
      let present = dictionaries(in: folder) { $0.base == wanted.base }
      for name in wanted.preferredNames {
        if let match = present.first(where: { LanguageCode($0.language).name == name }) {
          return match
        }
      }
      if wanted.acceptsAnyRegion { regionalVariant = regionalVariant ?? present.first }
    }
    if let regionalVariant { return regionalVariant }
    throw DictionaryError(
      description: "No dictionary for \(code). Install \(wanted.debianPackage), "
        + "or name the folder of its .aff and .dic files in dictionaryPaths.")
  }

  /// Every dictionary that `find` can reach, by language.
  package static func all(
    in folders: [String], environment: [String: String] = Subprocess.environment
  ) -> [DictionaryFiles] {
    var seen: Set<String> = []
    return (folders + standardFolders(environment))
      .flatMap { dictionaries(in: $0, where: \.isWellFormed) }
      .filter { seen.insert(LanguageCode($0.language).name).inserted }
      .sorted { $0.language < $1.language }
  }

  private static func dictionaries(
    in folder: String, where isWanted: (LanguageCode) -> Bool
  ) -> [DictionaryFiles] {
    let names = (try? File.entries(in: folder))?.map(\.name) ?? []
    return names.filter { $0.hasSuffix(".aff") }.map { String($0.dropLast(".aff".count)) }
      .filter { isWanted(LanguageCode($0)) }.sorted()
      .map { DictionaryFiles(language: $0, basePath: "\(folder)/\($0)") }
      .filter { $0.stamps.allSatisfy { $0?.kind == .regular } }
  }

  private static func standardFolders(_ environment: [String: String]) -> [String] {
    var folders = (environment["DICPATH"] ?? "").split(separator: ":").map(String.init)
    // A link in `~/bin` must still find the dictionaries of its release package.
    if let folder = executablePath.flatMap(Path.real).flatMap(Path.parent) {
      folders.append(folder + "/../share/spellwright/dictionaries")
    }
    let base = BaseFolders(environment: environment)
    if let data = base.data { folders.append(data + "/hunspell") }
    if let home = base.home { folders.append(home + "/Library/Spelling") }
    return folders + [
      "/usr/local/share/hunspell", "/usr/share/hunspell", "/usr/share/myspell",
      "/usr/share/myspell/dicts", "/opt/homebrew/share/hunspell", "/Library/Spelling",
    ]
  }

  private static var executablePath: String? {
    #if os(Linux)
      "/proc/self/exe"
    #else
      Bundle.main.executablePath
    #endif
  }
}
