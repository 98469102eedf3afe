import TextModel

/// Finds links, addresses, phone numbers and dates in a span, and masks them out.
struct Detector {
  private let start: Int
  private let source: Bytes
  private let masked: MaskedText
  private let reports: Bool

  /// Others, such as `javascript` and `file`, could run or expose something when opened.
  private static let safeSchemes: Keywords = "http https ftp"

  init(_ span: Span, source: Bytes, masked: MaskedText, reports: Bool) {
    start = span.start
    self.source = source.prefix(span.end)
    self.masked = masked
    self.reports = reports
  }

  func hideDetections(into chunk: inout ProseChunk) {
    // Matches never reach back before this.
    var floor = start
    var offset = start
    while true {
      // In ASCII, one range holds the dot, the slash, the digits and the colon.
      offset = source.firstOffset(from: offset) {
        $0.isWithin(UInt8(ascii: "."), UInt8(ascii: ":")) .| $0.equals(UInt8(ascii: "@"))
      }
      guard offset < source.count else { return }
      guard let match = match(at: offset, floor: floor) else {
        offset = source.skipping(from: offset + 1) { $0.isDigit }
        continue
      }
      // What is masked already, such as a link's destination, keeps its `MaskByte`.
      if masked.bytes[match.start] > MaskByte.unclosed {
        masked.mask(MaskByte.gap, match.start, match.end)
      }
      if reports {
        let range = chunk.range(match.start, match.end)
        chunk.detections.append(Detection(kind: match.kind, range: range, target: target(match)))
      }
      offset = max(offset + 1, match.end)
      floor = offset
    }
  }

  struct Match {
    var kind: Detection.Kind
    var start: Int
    var end: Int
  }

  private func match(at offset: Int, floor: Int) -> Match? {
    switch source[offset] {
    case ":":
      guard source.has("//", at: offset + 1) else { return nil }
      return link(
        from: source.skippingBack(from: offset, to: floor) { $0.isLetter }, host: offset + 3)
    case ".":
      guard offset - 3 >= floor, source.has("www", at: offset - 3), !source[offset - 4].isNameByte
      else { return nil }
      return link(from: offset - 3, host: offset + 1)
    case "@": return email(around: offset, floor: floor)
    case "/": return nil
    default:
      let masked = masked.bytes.prefix(source.count)
      guard masked[offset].isDigit, !masked[offset - 1].isNameByte else { return nil }
      return DataPatterns(text: masked, floor: floor).match(numberAt: offset)
    }
  }

  private func link(from start: Int, host: Int) -> Match? {
    var end = host
    var depth = 0
    while end < source.count {
      let byte = source[end]
      if byte <= 0x20 || byte.isOne(of: "<>\"`\\|") { break }
      let scalar = ClassifiedScalar(in: source, at: end)
      if byte >= 0x80, !scalar.isLetter { break }
      if byte.isOne(of: "([{") { depth += 1 } else if byte.isOne(of: ")]}") { depth -= 1 }
      // AsciiDoc puts a link's text in brackets right after it.
      if depth < 0 || (byte == "[" && end > host) { break }
      end += scalar.length
    }
    end = source.skippingBack(from: end, to: host) { $0.isOne(of: ".,:;!?'*_~") }
    return end > host ? Match(kind: .link, start: start, end: end) : nil
  }

  private func email(around at: Int, floor: Int) -> Match? {
    // The standard allows 64 bytes before the at sign.
    var start = source.skippingBack(from: at, to: max(floor, at - 64)) {
      $0.isNameByte || $0.isOne(of: ".+-")
    }
    start = source.skipping(from: start) { $0.isOne(of: "._+-") }
    var end = source.skipping(from: at + 1) { $0.isAlphanumeric || $0.isOne(of: ".-") }
    end = source.skippingBack(from: end, to: at) { $0.isOne(of: ".-") }
    let topLevel = source.skippingBack(from: end, to: at) { $0.isLetter }
    let isGitRemote = source[end] == ":" && source[end + 1].isNameByte
    guard start < at, end - topLevel >= 2, source[topLevel - 1] == ".", topLevel > at + 2,
      !isGitRemote
    else { return nil }
    if start - 7 >= floor, source.has("mailto:", at: start - 7) { start -= 7 }
    return Match(kind: .email, start: start, end: end)
  }

  private func target(_ match: Match) -> String? {
    let text = source.slice(match.start, match.end)
    switch match.kind {
    case .link:
      // A markup escape cut it short, and half an address leads somewhere else.
      if source[match.end] == "\\", source[match.end + 1].isOne(of: "_%&#") { return nil }
      let address = text.string.replacing("&amp;", with: "&")
      if text.has("www.", at: 0) { return "https://" + address }
      let scheme = text.prefix(text.skipping(from: 0) { $0.isLetter })
      return Self.safeSchemes.contains(scheme) ? address : nil
    case .email: return text.has("mailto:", at: 0) ? text.string : "mailto:" + text.string
    case .phoneNumber:
      return "tel:"
        + String(decoding: text.buffer.filter { $0.isDigit || $0 == "+" }, as: UTF8.self)
    case .date, .address: return nil
    }
  }
}
