import Platform
import TextModel

/// A word list file: UTF-8, a word to a line, `#` before a comment and `!` before a flagged word.
package struct WordList: Sendable {
  package struct Entry: Hashable, Sendable {
    package var word: String
    package var isFlagged: Bool

    package init(_ word: String, isFlagged: Bool = false) {
      self.word = word
      self.isFlagged = isFlagged
    }

    package init?(line: Substring) {
      let text = line.prefix { $0 != "#" }.drop { $0 == ByteOrderMark.character }.trimmed
      isFlagged = text.hasPrefix("!")
      word = isFlagged ? String(text.dropFirst()) : text
      if word.isEmpty { return nil }
    }

    package var line: String { isFlagged ? "!" + word : word }

    /// Whether it is one word, and would be read back as it is.
    package var isStorable: Bool {
      !word.unicodeScalars.contains { $0.isTerminalControl || $0 == " " }
        && Entry(line: line[...]) == self
    }
  }

  /// Room for a million words.
  package static let sizeLimit = 16 << 20

  /// Each with its line end, so that joining them gives the file back byte for byte.
  private var lines: [Substring] = []
  private let byteOrderMark: String

  package init(_ bytes: [UInt8], path: String) throws(Failure) {
    let whole = try Self.text(of: bytes, path: path)
    byteOrderMark = ByteOrderMark.length(in: bytes) > 0 ? String(ByteOrderMark.character) : ""
    var rest = Substring(whole.unicodeScalars.dropFirst(byteOrderMark.unicodeScalars.count))
    while !rest.isEmpty {
      let end = rest.firstIndex(where: \.isNewline).map(rest.index(after:)) ?? rest.endIndex
      lines.append(rest[..<end])
      rest = rest[end...]
    }
  }

  package init(contentsOf path: String) throws(Failure) {
    try self.init(File.read(path, limit: Self.sizeLimit), path: path)
  }

  package static func text(of bytes: [UInt8], path: String) throws(Failure) -> String {
    guard !bytes.contains(0), let text = String(validating: bytes, as: UTF8.self) else {
      throw Failure("\(path): not UTF-8; save it in that encoding")
    }
    return text
  }

  package var entries: [Entry] { lines.compactMap(Entry.init(line:)) }

  /// The same, or their parts if a comment asks for that as in cspell's lists.
  package var splitEntries: [Entry] {
    let asksToSplit = lines.contains { line in
      line.hasPrefix("#") && line.lowercased().contains("cspell-")
        && line.split { $0.isWhitespace || ":,".contains($0) }.contains("split")
    }
    guard asksToSplit else { return entries }
    return entries.flatMap { entry in
      let parts = entry.word.split { !$0.isLetter && $0 != "'" && $0 != "’" }
      return !entry.isFlagged ? parts.map { Entry(String($0)) } : [entry]
    }
  }

  /// Changes the file at `path`, which need not exist, safely beside other writers.
  package static func update(_ path: String, _ change: (inout WordList) throws(Failure) -> Void)
    throws(Failure)
  {
    try File.rewrite(path, limit: sizeLimit) { (bytes) throws(Failure) in
      var list = try WordList(bytes ?? [], path: path)
      try change(&list)
      return Array((list.byteOrderMark + list.lines.joined()).utf8)
    }
  }

  /// Appends those not yet there. An entry replaces its opposite: learning a word unflags it.
  package mutating func add(_ additions: [Entry]) throws(Failure) {
    func key(_ entry: Entry) -> Entry { Entry(WordSet.key(entry.word), isFlagged: entry.isFlagged) }
    if let entry = additions.first(where: { !$0.isStorable }) {
      throw Failure("\"\(entry.word)\" is not a word that a list can hold")
    }
    let opposites = Set(additions.map { key(Entry($0.word, isFlagged: !$0.isFlagged)) })
    lines.removeAll { Entry(line: $0).map { opposites.contains(key($0)) } ?? false }
    let ending = String(lines.first?.last.flatMap { $0.isNewline ? $0 : nil } ?? "\n")
    var present = Set(entries.map(key))
    for entry in additions where present.insert(key(entry)).inserted {
      if lines.last?.last?.isNewline == false { lines[lines.count - 1] += ending }
      lines.append(entry.line[...] + ending)
    }
  }

  package mutating func remove(_ words: WordSet) {
    lines.removeAll { Entry(line: $0).map { words.contains($0.word) } ?? false }
  }
}
