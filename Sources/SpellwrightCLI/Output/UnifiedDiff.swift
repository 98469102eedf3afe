import Platform
import TextModel

/// Edits within lines, as a patch that `git apply` and `patch -p1` take.
enum UnifiedDiff {
  private static let contextLines = 3

  /// The file's own bytes, unless they go to a terminal. No edit adds or removes a line end.
  static func patch(_ old: [UInt8], edits: [TextEdit], path: String) -> [UInt8] {
    guard !edits.isEmpty else { return [] }
    let (before, after) = (lines(of: old), lines(of: old.applying(edits)))
    var hunks: [Range<Int>] = []
    for line in before.indices where before[line] != after[line] {
      let range = (line - contextLines..<line + contextLines + 1).clamped(to: before.indices)
      hunks.append(hunks.last?.touches(range) == true ? hunks.removeLast().union(range) : range)
    }
    var patch = Array("--- \(quoted("a/" + path))\n+++ \(quoted("b/" + path))\n".utf8)
    for hunk in hunks {
      let span = "\(hunk.lowerBound + 1),\(hunk.count)"
      patch += "@@ -\(span) +\(span) @@\n".utf8
      for line in hunk {
        patch +=
          before[line] == after[line]
          ? row(" ", before[line]) : row("-", before[line]) + row("+", after[line])
      }
    }
    return patch
  }

  /// As a patch counts them: ended by LF alone, which they keep.
  private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    bytes.split(separator: 0x0a, omittingEmptySubsequences: false)
      .map { bytes[$0.startIndex..<min($0.endIndex + 1, bytes.count)] }.filter { !$0.isEmpty }
  }

  private static func row(_ sign: String, _ line: ArraySlice<UInt8>) -> [UInt8] {
    guard Descriptor.standardOutput.isTerminal else {
      return Array(sign.utf8) + line
        + (line.last == 0x0a ? "" : "\n\\ No newline at end of file\n").utf8
    }
    let text = sign + Excerpt.shown(String(decoding: line, as: UTF8.self).filter { !$0.isNewline })
    return Array(
      ((sign == " " ? text : Console.styled(text, sign == "-" ? .red : .green)) + "\n").utf8)
  }

  /// A C string where the name holds anything unusual, as git writes it.
  private static func quoted(_ name: String) -> String {
    guard name.printable != name || name.contains("\"") || name.contains("\\") else {
      return name.contains(" ") ? name + "\t" : name
    }
    let bytes = name.utf8.map { byte in
      (0x20..<0x7f).contains(byte) && byte != 0x22 && byte != 0x5c
        ? String(Unicode.Scalar(byte)) : "\\" + String(0o1000 + Int(byte), radix: 8).dropFirst()
    }
    return "\"\(bytes.joined())\""
  }
}
