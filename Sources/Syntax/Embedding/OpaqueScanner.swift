/// Reads nothing, so that all of its text counts as names.
struct OpaqueScanner: LineScanner {
  func scan(_ line: Line, on output: inout ScanOutput) {}
}
