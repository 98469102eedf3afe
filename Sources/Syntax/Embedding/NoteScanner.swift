/// The text of a comment, without its markers.
struct NoteScanner: LineScanner {
  private var reader = CommentReader()

  mutating func scan(_ line: Line, on output: inout ScanOutput) {
    reader.read(line, content: line.start, line.end, marker: "#", followsMarker: false, on: &output)
  }
}
