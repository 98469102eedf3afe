import TextModel

/// Jupyter's format: the source of each cell, and never its output.
struct Notebook: JSONFormat {
  /// The type of its code cells.
  let kernel: FileType
  private var cellCount = 0
  private var cellType: String?

  init(kernel: FileType) { self.kernel = kernel }

  /// The language that a notebook's metadata names. Most have it after all their cells.
  static func kernelLanguage(in text: Bytes) -> String? {
    let places: [(object: StaticString, key: StaticString)] = [
      ("\"language_info\"", "\"name\""), ("\"kernelspec\"", "\"language\""),
    ]
    return places.lazy.compactMap { object, key in
      text.find(object, from: 0).flatMap { text.find("{", from: $0, within: 64) }
        .flatMap { text.jsonString(forKey: key, inObjectFrom: $0 + 1).value }
    }.first
  }

  /// The rest of a path that leads into a cell. Version 3 keeps its cells in worksheets.
  private func pathInCell(_ path: [String]) -> ArraySlice<String>? {
    let inSheet = path.dropFirst(path.first == "worksheets" ? 2 : 0)
    return inSheet.first == "cells" && inSheet.count >= 2 ? inSheet.dropFirst(2) : nil
  }

  mutating func openObject(at path: [String]) {
    if pathInCell(path)?.isEmpty == true { (cellCount, cellType) = (cellCount + 1, nil) }
  }

  mutating func note(_ value: String, at path: [String]) {
    if pathInCell(path) == ["cell_type"] { cellType = value }
  }

  mutating func embedding(
    forValueAt path: [String], isArray: Bool, offset: Int, on output: inout ScanOutput
  ) -> Embedding? {
    guard let inCell = pathInCell(path), inCell == ["source"] || inCell == ["input"] else {
      return nil
    }
    if cellType == nil {
      // Some programs write a cell's type after its source.
      let (value, end) = output.restOfFile.jsonString(forKey: "\"cell_type\"", inObjectFrom: offset)
      output.lookaheadEnd = max(output.lookaheadEnd, end + 1)
      cellType = value ?? ""
    }
    let type: FileType =
      cellType == "code"
      ? kernel : cellType == "markdown" || cellType == "heading" ? .markdown : .unknown
    return Embedding(type: type, encodings: [.json], cell: cellCount)
  }
}

extension Bytes {
  /// The string under a quoted key in the rest of the object that `start` lies in, and how far it
  /// had to look.
  fileprivate func jsonString(forKey key: StaticString, inObjectFrom start: Int) -> (
    value: String?, end: Int
  ) {
    var (offset, depth, followsKey) = (start, 0, false)
    while depth >= 0 {
      offset = firstOffset(from: offset) { $0.isOne(of: "\"{}[],") }
      guard offset < count else { break }
      if self[offset] == "\"" {
        let end = unescapedOffset(of: self[offset], from: offset + 1)
        if followsKey { return (slice(offset + 1, min(end, offset + 48)).string, end) }
        followsKey = depth == 0 && slice(offset, end + 1).equals(key)
        offset = end
      } else {
        followsKey = false
        depth += self[offset].isOne(of: "{[") ? 1 : self[offset] == "," ? 0 : -1
      }
      offset += 1
    }
    return (nil, min(offset, count))
  }
}
