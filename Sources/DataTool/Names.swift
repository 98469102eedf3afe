import LanguageModels
import Platform
import TextModel

/// Names of people, places and things, as any language in Latin or Cyrillic letters writes them.
struct Names {
  /// One web list will not do: German gives each noun a capital, and titles give one to slips.
  private static let leastWitnesses: UInt8 = 2

  private var witnesses: [UInt32: UInt8] = [:]

  init(_ webs: [WebWords], in folders: BuildFolders) throws {
    var ordinary = Set(try folders.commonTypos().map(FoldedHash.of))
    var lowerCase: [UInt32: UInt8] = [:]
    for web in webs where web.keepsCase {
      var seen: Set<UInt32> = []
      // The first is the commonest way to write it.
      for (word, _) in web.entries where seen.insert(FoldedHash.of(word)).inserted {
        if Self.isCapitalized(word) {
          witnesses[FoldedHash.of(word), default: 0] += 1
        } else if word.first?.isLowercase == true {
          lowerCase[FoldedHash.of(word), default: 0] += 1
        }
      }
    }
    ordinary.formUnion(lowerCase.filter { $1 >= witnesses[$0] ?? 0 }.keys)
    // These lists hold nothing but names, so each is enough.
    for name in Set(try WordLists(folders).names + Self.fakerNames(folders)) {
      witnesses[FoldedHash.of(name), default: 0] += Self.leastWitnesses
    }
    witnesses = witnesses.filter { $1 >= Self.leastWitnesses && !ordinary.contains($0) }
  }

  func contains(_ word: UInt32) -> Bool { witnesses[word] != nil }

  var table: [UInt8] {
    HashedTable.encode(Dictionary(uniqueKeysWithValues: witnesses.map { (UInt64($0), $1) }))
  }

  static func isCapitalized(_ word: some StringProtocol) -> Bool {
    word.count > 2 && word.first?.isUppercase == true && word.dropFirst().allSatisfy(\.isLowercase)
  }

  /// The one-word strings in its lists of people and addresses, from some eighty countries.
  private static func fakerNames(_ folders: BuildFolders) throws -> [String] {
    try ["person", "address"].flatMap {
      files(under: folders.folder(of: "faker") + "/faker/providers/\($0)")
    }.flatMap { path in
      String(decoding: try read(path), as: UTF8.self).split(separator: "\"").filter(isCapitalized)
        .map(String.init)
    }
  }
}
