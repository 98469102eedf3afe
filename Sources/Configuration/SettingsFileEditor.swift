import JSONValue
import Platform
import TextModel

/// Adds to a settings file without touching its comments or layout.
package enum SettingsFileEditor {
  /// Appends an entry to `overrides`, creating the key or the file as needed.
  package static func append(override entry: JSON, toFileAt path: String) throws(Failure) {
    try File.rewrite(path, limit: Project.settingsSizeLimit) { (old) throws(Failure) in
      guard let old, !old.allSatisfy({ $0 <= 0x20 }) else {
        return Array((["overrides": [entry]] as JSON).fileText.utf8)
      }
      guard let new = inserting(entry, into: old) else {
        throw Failure("\(path): cannot add to \"overrides\"; mend the file first")
      }
      return new
    }
  }

  /// Brackets in strings and comments look like the real one, so the parser judges each attempt.
  private static func inserting(_ entry: JSON, into bytes: [UInt8]) -> [UInt8]? {
    func parsed(_ bytes: [UInt8]) -> JSON? {
      try? JSON(parsing: bytes.dropFirst(ByteOrderMark.length(in: bytes)), allowingComments: true)
    }
    guard let old = parsed(bytes) else { return nil }
    let entries = old["overrides"].array
    let wanted = JSON.array((entries ?? []) + [entry])
    let newline = bytes.contains(0x0d) ? "\r\n" : "\n"
    let additions: [String] =
      entries == nil
      ? ["\(newline)  \"overrides\": \(wanted)" + (old.members?.isEmpty == true ? newline : ",")]
      : [", \(entry)", "\(entry)"]
    let places =
      entries == nil
      ? bytes.indices.filter { bytes[$0] == UInt8(ascii: "{") }.map { $0 + 1 }
      : bytes.indices.reversed().filter { bytes[$0] == UInt8(ascii: "]") }
    for place in places.prefix(200) {
      for addition in additions {
        let attempt = Array(bytes[..<place] + addition.utf8 + bytes[place...])
        if parsed(attempt)?["overrides"] == wanted { return attempt }
      }
    }
    return nil
  }
}
