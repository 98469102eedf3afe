import JSONValue
import Platform
import TextModel

/// A project's old findings, which no longer fail a check.
package struct Baseline: Sendable {
  /// The entries of one file, each as `before [text] after`.
  private enum List {
    case unparsed(BaselineIndex.List)
    case parsed([String])
  }

  private static let version = 1
  /// In bytes: room for a million entries.
  private static let sizeLimit = 64 << 20

  private let root: String
  private let source: [UInt8]
  /// By the path from the root.
  private var lists: [ExactPath: List] = [:]
  /// By their place in `source`. The server asks for a document's entries at each keystroke.
  private let recentEntries = Memo<Range<Int>, [Entry]>(capacity: 16)

  package init(emptyIn project: Project) { (root, source) = (project.root, []) }

  package init(of project: Project) throws(Failure) {
    try project.requireInside(project.baseline)
    (root, source) = (project.root, try File.read(project.baseline, limit: Self.sizeLimit))
    if let index = source.withBytes({ BaselineIndex.lists(in: $0, version: Self.version) }) {
      lists = index.mapValues(List.unparsed)
    } else {
      lists = try Self.parse(source, path: project.baseline)
    }
  }

  private static func parse(_ bytes: [UInt8], path: String) throws(Failure) -> [ExactPath: List] {
    func failure(_ cause: String) -> Failure {
      Failure("\(path): \(cause); delete it and run `check --update-baseline`")
    }
    let json: JSON
    do {
      json = try JSON(parsing: bytes.dropFirst(ByteOrderMark.length(in: bytes)))
    } catch {
      throw failure(error.description)
    }
    guard json["version"].int ?? 0 <= version else {
      throw Failure("\(path): it is in a newer format; upgrade Spellwright")
    }
    guard json["version"].int == version, let files = json["findings"].members else {
      throw failure("it needs a \"version\" and \"findings\"")
    }
    var lists: [ExactPath: List] = [:]
    for file in files {
      guard let entries = file.value.strings else {
        throw failure("\"\(file.key)\" must have a list of strings")
      }
      lists[ExactPath(file.key)] = .parsed(entries)
    }
    return lists
  }

  package var count: Int {
    lists.values.reduce(0) { sum, list in
      switch list {
      case .unparsed(let list): sum + list.count
      case .parsed(let strings): sum + strings.count
      }
    }
  }

  /// By the absolute path of a file or folder.
  package subscript(path: String) -> [Entry] {
    get {
      guard let list = key(for: path).flatMap({ lists[$0] }) else { return [] }
      let entries = { strings(in: list).compactMap(Entry.init(written:)) }
      guard case .unparsed(let place) = list else { return entries() }
      return recentEntries.output(for: place.range, computing: entries)
    }
    set {
      guard let key = key(for: path) else { return }
      lists[key] = newValue.isEmpty ? nil : .parsed(newValue.sorted().map(\.written))
    }
  }

  private func key(for path: String) -> ExactPath? {
    Path.relative(path, to: root).map(ExactPath.init)
  }

  private func strings(in list: List) -> [String] {
    switch list {
    case .unparsed(let list): (try? JSON(parsing: source[list.range]))?.strings ?? []
    case .parsed(let strings): strings
    }
  }

  package mutating func removeFiles(where isGone: (_ path: String) -> Bool) {
    lists = lists.filter { !isGone(Path.join(root, $0.key.string)) }
  }

  /// Sorted, with an entry to a line, so that changes on two branches merge.
  package func save(in project: Project) throws(Failure) {
    let files = lists.sorted { $0.key < $1.key }.map {
      JSON.Member($0.string, JSON(strings(in: $1)))
    }
    let json: JSON = ["version": .int(Self.version), "findings": .object(files)]
    try project.requireInside(project.baseline)
    try File.rewrite(project.baseline, limit: Self.sizeLimit) { _ in Array(json.fileText.utf8) }
  }
}

extension Baseline {
  /// A finding by its text and the word on each side in its line, so that it may move.
  package struct Entry: Hashable, Comparable, Sendable {
    package private(set) var before, text, after: String

    /// The parts are trimmed: a no-break space at an entry's edge would not survive saving.
    package init(before: String, text: String, after: String) {
      func trimmed(_ part: String) -> String {
        part.utf8.allSatisfy { (0x21..<0x80).contains($0) } ? part : part.trimmed
      }
      (self.before, self.text, self.after) = (trimmed(before), trimmed(text), trimmed(after))
    }

    fileprivate init?(written: String) {
      let bytes = written.utf8
      guard let open = bytes.firstIndex(of: UInt8(ascii: "[")),
        let close = bytes.lastIndex(of: UInt8(ascii: "]")), open < close
      else { return nil }
      let before = bytes[..<open].dropLast(bytes[..<open].last == 0x20 ? 1 : 0)
      let after = bytes[close...].dropFirst().drop { $0 == 0x20 }
      self.init(
        before: String(decoding: before, as: UTF8.self),
        text: String(decoding: bytes[open..<close].dropFirst(), as: UTF8.self),
        after: String(decoding: after, as: UTF8.self))
    }

    fileprivate var written: String {
      (before.isEmpty ? "[" : before + " [") + text + (after.isEmpty ? "]" : "] " + after)
    }

    package static func < (left: Entry, right: Entry) -> Bool {
      (left.text, left.before, left.after) < (right.text, right.before, right.after)
    }
  }
}

extension [Baseline.Entry] {
  /// The indices of those that `old` lists. Each old entry excuses one. Whole matches go first, then
  /// those on one side, since an edit may have changed the word on the other.
  package func indices(listedIn old: [Baseline.Entry]) -> Set<Int> {
    let keys: [(Element) -> Element?] = [
      { $0 },
      { $0.before.isEmpty ? nil : Element(before: $0.before, text: $0.text, after: "") },
      { $0.after.isEmpty ? nil : Element(before: "", text: $0.text, after: $0.after) },
    ]
    var listed = Set<Int>(minimumCapacity: old.count)
    var isUsed = [Bool](repeating: false, count: old.count)
    for key in keys where listed.count < Swift.min(count, old.count) {
      var unused = [Element: [Int]](minimumCapacity: old.count - listed.count)
      for index in old.indices where !isUsed[index] {
        if let key = key(old[index]) { unused[key, default: []].append(index) }
      }
      for index in indices where !listed.contains(index) {
        guard let key = key(self[index]), let match = unused[key]?.popLast() else { continue }
        isUsed[match] = true
        listed.insert(index)
      }
    }
    return listed
  }
}
