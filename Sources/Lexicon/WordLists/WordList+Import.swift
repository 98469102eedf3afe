import Platform
import TextModel

extension WordList {
  /// Reads a Vim `.add` file or a Hunspell personal list.
  ///
  /// Vim has `#` comments, `/` headers and `word/!` for a bad word; Hunspell has `*word` for one.
  /// What else follows a slash (regions, rarity, a model for endings) has no meaning here.
  package static func importedEntries(
    from path: String
  ) throws(Failure) -> (usable: [Entry], unusable: [String]) {
    var (usable, unusable): ([Entry], [String]) = ([], [])
    let text = try text(of: File.read(path, limit: sizeLimit), path: path)
    for written in text.split(whereSeparator: \.isNewline) {
      let line = written.drop { $0 == ByteOrderMark.character }.trimmed
      guard let first = line.first, first != "#", first != "/", !line.allSatisfy(\.isNumber) else {
        continue
      }
      let word = line.dropFirst(first == "*" ? 1 : 0).prefix { $0 != "/" }
      let entry = Entry(
        String(word), isFlagged: first == "*" || line[word.endIndex...].contains("!"))
      if entry.isStorable { usable.append(entry) } else { unusable.append(line) }
    }
    return (usable, unusable)
  }
}
