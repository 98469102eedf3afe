import JSONValue
import Platform

/// A pack's `manifest.json`. `spellwright-data` keeps its list of tables; people write the rest.
package struct Manifest: Sendable {
  package struct Table: Sendable {
    package var size: Int
    /// In hexadecimal. It tells versions of a table apart, and is not verified at run time.
    package var checksum: String
    /// For learned weights: the names of their inputs, in order.
    package var features: [String]

    package init(size: Int, checksum: String, features: [String]) {
      (self.size, self.checksum, self.features) = (size, checksum, features)
    }
  }

  package static let fileName = "manifest.json"

  package var tables: [String: Table] = [:]
  /// Lists of prefixes or suffixes by their use, each parted by spaces.
  private var affixes: JSON = .null
  private(set) var capitalizesNouns = false
  private(set) var allowsFixes = false

  package init() {}

  package init(parsing bytes: [UInt8], language: String) throws(Failure) {
    let json: JSON
    do {
      json = try JSON(parsing: bytes[...])
    } catch {
      throw Failure("The manifest of the language pack \(language) is damaged: \(error)")
    }
    for table in json["tables"].members ?? [] {
      tables[table.key] = Table(
        size: table.value["size"].int ?? 0, checksum: table.value["checksum"].string ?? "",
        features: table.value["features"].strings ?? [])
    }
    affixes = json["affixes"]
    capitalizesNouns = json["capitalizesNouns"] == true
    allowsFixes = json["allowsFixes"] == true
  }

  func affixes(_ use: String) -> [String]? {
    affixes[use].string?.spaceSeparatedParts
  }

  package var json: JSON {
    let entries = tables.sorted { $0.key < $1.key }.map { name, table in
      var entry: JSON = ["size": .int(table.size), "checksum": .string(table.checksum)]
      if !table.features.isEmpty { entry["features"] = JSON(table.features) }
      return JSON.Member(name, entry)
    }
    var json: JSON = ["tables": .object(entries)]
    json["affixes"] = affixes
    if capitalizesNouns { json["capitalizesNouns"] = true }
    if allowsFixes { json["allowsFixes"] = true }
    return json
  }
}
