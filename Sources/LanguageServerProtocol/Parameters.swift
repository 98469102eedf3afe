import JSONValue
import Platform
import TextModel

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

// Reads a message's parameters. What is missing or of the wrong type is an `invalidParams` error.
extension JSON {
  /// The member `key`, as the type that `view` gives: `params.require("word", \.string)`.
  package func require<Value>(_ key: String, _ view: (JSON) -> Value?) throws(ResponseError)
    -> Value
  {
    guard let value = view(self[key]) else {
      throw ResponseError(.invalidParams, "\"\(key)\" is missing or of the wrong type")
    }
    return value
  }

  /// The document that a message is about, wherever its method puts it.
  package var documentURI: DocumentURI? {
    self["textDocument"]["uri"].uri ?? self["uri"].uri ?? self["arguments"][0]["uri"].uri
  }

  package var uri: DocumentURI? { string.map { DocumentURI($0) } }

  package var position: TextPosition? {
    guard let line = self["line"].int, let column = self["character"].int else { return nil }
    return TextPosition(line: line, column: column)
  }

  package var range: PositionRange? {
    guard let start = self["start"].position, let end = self["end"].position else { return nil }
    return PositionRange(start: start, end: end)
  }

  package init(_ position: TextPosition) {
    self = ["line": .int(position.line), "character": .int(position.column)]
  }
}

package struct PositionRange: Sendable {
  package var start: TextPosition
  package var end: TextPosition

  /// Cut to the text; a range that ends before it starts is turned round.
  package func offsets(in text: LinedText, _ encoding: PositionEncoding) -> Range<Int> {
    let first = text.offset(of: start, in: encoding)
    let second = end == start ? first : text.offset(of: end, in: encoding)
    return min(first, second)..<max(first, second)
  }
}

extension LinedText.Locator {
  package mutating func json(for range: Range<Int>) -> JSON {
    ["start": JSON(position(of: range.lowerBound)), "end": JSON(position(of: range.upperBound))]
  }

  package mutating func json(for edit: TextEdit) -> JSON {
    ["range": json(for: edit.range), "newText": .string(edit.text)]
  }
}

/// A document's name, which goes back to the client byte for byte.
package struct DocumentURI: Hashable, Sendable {
  package let string: String

  package init(_ string: String) { self.string = string }

  package init(path: String) {
    string = URL(filePath: path, directoryHint: .notDirectory).absoluteString
  }

  package var json: JSON { .string(string) }

  /// Nil unless it names a file on this machine.
  package var path: String? {
    guard let parts = URLComponents(string: string), parts.scheme?.lowercased() == "file",
      ["", "localhost"].contains(parts.host ?? ""), parts.path.hasPrefix("/"),
      !parts.path.utf8.contains(0)
    else { return nil }
    return Path.absolute(parts.path, from: "/")
  }

  /// What stands for a file name, even in a URI that names no file.
  package var lastComponent: String? {
    URLComponents(string: string).map { Path.name(of: $0.path) }
  }
}
