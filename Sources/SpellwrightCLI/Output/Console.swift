import Platform

enum Console {
  enum Style: String {
    case bold = "1"
    case dim = "2"
    case red = "1;31"
    case green = "32"
    case yellow = "33"
  }

  /// See https://no-color.org.
  static let usesColor =
    Descriptor.standardOutput.isTerminal && Subprocess.environment["NO_COLOR", default: ""].isEmpty
    && Subprocess.environment["TERM"] != "dumb"

  /// `text` must be printable already.
  static func styled(_ text: String, _ style: Style) -> String {
    usesColor ? "\u{1b}[\(style.rawValue)m\(text)\u{1b}[0m" : text
  }

  static func write(_ text: String) throws(Failure) { try write(Array(text.utf8)) }

  static func write(_ bytes: [UInt8]) throws(Failure) {
    guard Descriptor.standardOutput.write(bytes) else { throw .system("standard output") }
  }

  /// A line on standard error.
  static func note(_ text: String) { Descriptor.standardError.write(text.printable + "\n") }

  static func complain(_ text: String) { note("spellwright: " + text) }

  static func table(_ rows: [(String, String)]) -> String {
    let width = rows.map(\.0.count).max() ?? 0
    return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)\n" }
      .joined()
  }
}

extension Int {
  /// "1 file", "2 files".
  func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
