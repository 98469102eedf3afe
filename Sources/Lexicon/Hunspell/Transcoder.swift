import CHunspell

/// Converts between UTF-8 and a dictionary's encoding. One thread at a time may use it.
final class Transcoder {
  /// Nil where the dictionary is in UTF-8 already.
  private let converters: (encoder: iconv_t, decoder: iconv_t)?

  let encoding: String

  /// Takes the name from an affix file's `SET` line, and fails where iconv does not know it.
  init?(encoding: String) {
    self.encoding = encoding
    guard encoding != "UTF-8" else {
      converters = nil
      return
    }
    let name = ["microsoft-cp1251": "CP1251", "TIS620-2533": "TIS-620"][encoding] ?? encoding
    // A slash would pass options to iconv.
    guard !name.contains("/"), let encoder = Self.open(from: "UTF-8", to: name) else { return nil }
    guard let decoder = Self.open(from: name, to: "UTF-8") else {
      iconv_close(encoder)
      return nil
    }
    converters = (encoder, decoder)
  }

  deinit {
    guard let converters else { return }
    iconv_close(converters.encoder)
    iconv_close(converters.decoder)
  }

  var isUTF8: Bool { converters == nil }

  /// Nil where the encoding lacks one of the word's letters.
  func withEncoded<Result>(_ word: String, _ body: (UnsafePointer<CChar>) -> Result) -> Result? {
    guard let converters else { return word.withCString(body) }
    return Self.convert(Array(word.utf8), with: converters.encoder).map { bytes in
      body(bytes.map { CChar(truncatingIfNeeded: $0) } + [0])
    }
  }

  /// Nil where the bytes are not valid in the encoding.
  func decode(_ bytes: some Collection<UInt8>) -> String? {
    guard let converters else { return String(validating: bytes, as: UTF8.self) }
    return Self.convert(Array(bytes), with: converters.decoder).map {
      String(decoding: $0, as: UTF8.self)
    }
  }

  private static func open(from source: String, to target: String) -> iconv_t? {
    let converter = iconv_open(target, source)
    return Int(bitPattern: converter) == -1 ? nil : converter
  }

  private static func convert(_ bytes: [UInt8], with converter: iconv_t) -> [UInt8]? {
    var input = bytes
    // No character takes more than four bytes.
    var output = [UInt8](repeating: 0, count: 4 * bytes.count)
    var (inputLeft, outputLeft) = (input.count, output.count)
    let status = input.withUnsafeMutableBytes { input in
      output.withUnsafeMutableBytes { output in
        var source = input.baseAddress?.assumingMemoryBound(to: CChar.self)
        var target = output.baseAddress?.assumingMemoryBound(to: CChar.self)
        return iconv(converter, &source, &inputLeft, &target, &outputLeft)
      }
    }
    return status == 0 ? output.dropLast(outputLeft) : nil
  }
}
