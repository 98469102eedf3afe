import JSONValue
import Platform
import TextModel

/// A project's old findings, which no longer fail a check.
package struct Baseline: Equatable, Sendable {
  /// A finding by its text and the word on each side in its line, so that it may move.
  package struct Entry: Hashable, Sendable {
    package var before, text, after: String

    package init(before: String, text: String, after: String) {
      (self.before, self.text, self.after) = (before, text, after)
    }

    /// From `before [text] after`.
    fileprivate init?(_ written: String) {
      let bytes = written.utf8
      guard let open = bytes.firstIndex(of: UInt8(ascii: "[")),
        let close = bytes.lastIndex(of: UInt8(ascii: "]")), open < close
      else { return nil }
      let parts = [bytes[..<open], bytes[open..<close].dropFirst(), bytes[close...].dropFirst()]
        .map { String(decoding: $0, as: UTF8.self).trimmed }
      (before, text, after) = (parts[0], parts[1], parts[2])
    }

    fileprivate var written: String { "\(before) [\(text)] \(after)".trimmed }
  }

  private static let version = 1
  /// In bytes: room for a million entries.
  private static let sizeLimit = 64 << 20

  private let root: String
  /// By the path from the root. They are parsed only for the files that have findings.
  private var written: [String: [String]] = [:]

  package init(emptyIn project: Project) { root = project.root }

  package init(of project: Project) throws(Failure) {
    root = project.root
    try project.requireInside(project.baseline)
    let bytes = try File.read(project.baseline, limit: Self.sizeLimit)
    func failure(_ cause: String) -> Failure {
      Failure("\(project.baseline): \(cause); delete it and run `check --update-baseline`")
    }
    let json: JSON
    do {
      json = try JSON(parsing: bytes.dropFirst(ByteOrderMark.length(in: bytes)))
    } catch {
      throw failure(error.description)
    }
    guard json["version"].int ?? 0 <= Self.version else {
      throw Failure("\(project.baseline): it is in a newer format; upgrade Spellwright")
    }
    guard json["version"].int == Self.version, let files = json["findings"].members else {
      throw failure("it needs a \"version\" and \"findings\"")
    }
    for file in files {
      guard let entries = file.value.strings else {
        throw failure("\"\(file.key)\" must have a list of strings")
      }
      written[file.key] = entries
    }
  }

  package var count: Int { written.values.reduce(0) { $0 + $1.count } }

  /// By the absolute path of a file or folder.
  package subscript(path: String) -> [Entry] {
    get { Path.relative(path, to: root).flatMap { written[$0] }?.compactMap(Entry.init) ?? [] }
    set {
      guard let key = Path.relative(path, to: root) else { return }
      let sorted = newValue.sorted {
        ($0.text, $0.before, $0.after) < ($1.text, $1.before, $1.after)
      }
      written[key] = sorted.isEmpty ? nil : sorted.map(\.written)
    }
  }

  package mutating func removeFiles(where isGone: (_ path: String) -> Bool) {
    written = written.filter { !isGone(Path.join(root, $0.key)) }
  }

  /// Sorted, with an entry to a line, so that changes on two branches merge.
  package func save(in project: Project) throws(Failure) {
    let files = written.sorted { ExactPath($0.key) < ExactPath($1.key) }
    let json: JSON = [
      "version": .int(Self.version), "findings": .object(files.map { .init($0, JSON($1)) }),
    ]
    try project.requireInside(project.baseline)
    try File.rewrite(project.baseline, limit: Self.sizeLimit) { _ in Array(json.fileText.utf8) }
  }
}

extension [Baseline.Entry] {
  /// The indices of those that `old` lists. Each old entry excuses one, and first one that it
  /// matches whole: an edit may have changed the word on one side.
  package func indices(listedIn old: [Baseline.Entry]) -> Set<Int> {
    var (listed, unused) = (Set<Int>(), old)
    let keys: [(Baseline.Entry) -> [String]?] = [
      { [$0.before, $0.text, $0.after] }, { $0.before.isEmpty ? nil : [$0.before, $0.text] },
      { $0.after.isEmpty ? nil : [$0.text, $0.after] },
    ]
    for key in keys where listed.count < count && !unused.isEmpty {
      var groups = Dictionary(grouping: unused, by: key)
      for index in indices where !listed.contains(index) {
        if let key = key(self[index]), groups[key]?.popLast() != nil { listed.insert(index) }
      }
      unused = groups.values.flatMap(\.self)
    }
    return listed
  }
}
