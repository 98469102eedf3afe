import CUTF8Proc

/// Unicode's canonical forms. Text that is not UTF-8 stays as it is.
package enum Normalization {
  /// NFC, in which dictionaries list their words.
  case composed
  /// NFD.
  case decomposed

  package func applied(to bytes: some Sequence<UInt8>) -> [UInt8] {
    let input = Array(bytes)
    var output: UnsafeMutablePointer<UInt8>?
    let count = utf8proc_map(
      input, input.count, &output, self == .composed ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE)
    defer { free(output) }
    return count < 0 ? input : Array(UnsafeBufferPointer(start: output, count: count))
  }
}
