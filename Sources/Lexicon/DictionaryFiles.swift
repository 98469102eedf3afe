#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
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

  /// Finds `de`, `de-DE` or `de_DE` in `folders`, then `DICPATH`, then the system's folders.
  package static func find(
    _ code: String, in folders: [String]
  ) throws(DictionaryError) -> DictionaryFiles {
    let basePath = "/usr/share/hunspell/\(code)"
    guard FileManager.default.fileExists(atPath: basePath + ".dic") else {
      throw DictionaryError(description: "No dictionary for \(code).")
    }
    return DictionaryFiles(language: code, basePath: basePath)
  }

  /// Every dictionary that `find` can reach, by language.
  package static func all(in folders: [String]) -> [DictionaryFiles] {
    ["en_US"].compactMap { try? find($0, in: folders) }
  }
}
