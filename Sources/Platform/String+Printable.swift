extension Unicode.Scalar {
  /// Whether a terminal would obey it or reorder the line for it, rather than show it.
  package var isTerminalControl: Bool {
    // C0 and C1 controls, line and paragraph separators, and bidirectional controls.
    switch value {
    case ..<0x20, 0x7f...0x9f, 0x2028...0x202e, 0x2066...0x2069: true
    default: false
    }
  }
}

extension StringProtocol {
  /// With each control character spelled out, as `\u{1b}`.
  package var printable: String {
    let text = String(self)
    guard text.unicodeScalars.contains(where: { $0.isTerminalControl }) else { return text }
    return unicodeScalars.map {
      $0.isTerminalControl ? "\\u{\(String($0.value, radix: 16))}" : String($0)
    }.joined()
  }
}
