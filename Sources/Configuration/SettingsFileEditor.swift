import JSONValue
import Platform
import TextModel

/// Adds to a settings file without touching its comments or layout.
package enum SettingsFileEditor {
  /// Appends an entry to a list, creating the file as needed. A new list starts with `implied`.
  package static func append(
    _ entry: JSON, to setting: Setting, implying implied: [JSON] = [], inFileAt path: String
  ) throws(Failure) {
    let key = setting.rawValue
    try File.rewrite(path, limit: Project.settingsSizeLimit) { (old) throws(Failure) in
      guard let old, !old.allSatisfy({ $0 <= 0x20 }) else {
        return Array(JSON.object([JSON.Member(key, .array(implied + [entry]))]).fileText.utf8)
      }
      guard let new = inserting(entry, under: key, implying: implied, into: old) else {
        throw Failure("\(path): cannot add to \"\(key)\"; mend the file first")
      }
      return new
    }
  }

  /// Brackets in strings and comments look like the real one, so the parser judges each attempt.
  private static func inserting(
    _ entry: JSON, under key: String, implying implied: [JSON], into bytes: [UInt8]
  ) -> [UInt8]? {
    func parsed(_ bytes: [UInt8]) -> JSON? {
      try? JSON(parsing: bytes.dropFirst(ByteOrderMark.length(in: bytes)), allowingComments: true)
    }
    guard let old = parsed(bytes) else { return nil }
    let entries = old[key].array
    if entries?.last == entry { return bytes }
    let wanted = JSON.array((entries ?? implied) + [entry])
    let newline = bytes.contains(0x0d) ? "\r\n" : "\n"
    let additions: [String] =
      entries == nil
      ? ["\(newline)  \"\(key)\": \(wanted)" + (old.members?.isEmpty == true ? newline : ",")]
      : [", \(entry)", "\(entry)"]
    let places =
      entries == nil
      ? bytes.indices.filter { bytes[$0] == UInt8(ascii: "{") }.map { $0 + 1 }
      : bytes.indices.reversed().filter { bytes[$0] == UInt8(ascii: "]") }
    for place in places.prefix(200) {
      for addition in additions {
        let attempt = Array(bytes[..<place] + addition.utf8 + bytes[place...])
        if parsed(attempt)?[key] == wanted { return attempt }
      }
    }
    return nil
  }
}
