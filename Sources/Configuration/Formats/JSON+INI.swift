import CINI
import JSONValue
import Platform

extension JSON {
  private final class INILines {
    var sections: [String: [(key: String, value: String)]] = [:]
  }

  private static let setUpINI: Void = ini_follow_configparser(Int32(Project.settingsSizeLimit))

  /// An object of sections, whose values are strings. The lines of a long value stay lines.
  init(parsingINI text: String) throws(Failure) {
    Self.setUpINI
    let lines = INILines()
    // inih ends lines only at LF.
    let plain = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    let badLine = ini_parse_string(
      plain.joined(separator: "\n"),
      { lines, section, key, value in
        guard let lines, let section, let key else { return 1 }
        Unmanaged<INILines>.fromOpaque(lines).takeUnretainedValue()
          .sections[String(cString: section), default: []]
          .append((String(cString: key).lowercased(), value.map { String(cString: $0) } ?? ""))
        return 1
      }, Unmanaged.passUnretained(lines).toOpaque())
    guard badLine == 0 else { throw Failure("not a setting or a section on line \(badLine)") }
    self = .object(
      lines.sections.map { name, settings in
        let members = Dictionary(grouping: settings, by: \.key).sorted { $0.key < $1.key }
          .map { Member($0, .string($1.map(\.value).joined(separator: "\n"))) }
        return Member(name, .object(members))
      })
  }
}
