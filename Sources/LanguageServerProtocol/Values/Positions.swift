import JSONValue
import TextModel

extension TextPosition: JSONEncodable {
  package var json: JSON { ["line": line.json, "character": column.json] }
}

extension PositionRange: JSONEncodable {
  package var json: JSON { ["start": start.json, "end": end.json] }
}

// From UTF-8 offsets to the client's lines and columns.
extension LinedText.Locator {
  package mutating func positions(of range: Range<Int>) -> PositionRange {
    PositionRange(start: position(of: range.lowerBound), end: position(of: range.upperBound))
  }

  package mutating func positioned(_ edit: TextEdit) -> PositionedEdit {
    PositionedEdit(range: positions(of: edit.range), newText: edit.text)
  }
}
