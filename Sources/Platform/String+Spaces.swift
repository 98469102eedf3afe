extension StringProtocol {
  package var trimmed: String {
    var rest = Substring(self).drop { $0.isWhitespace }
    while rest.last?.isWhitespace == true { rest = rest.dropLast() }
    return String(rest)
  }
}

extension String {
  /// For the tables that each start builds: by bytes, it is several times as quick as `split`.
  package var spaceSeparatedParts: [String] {
    var text = self
    return text.withUTF8 { bytes in
      bytes.split { $0 <= 0x20 }.map {
        String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self)
      }
    }
  }
}
