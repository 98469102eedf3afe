import TextModel

extension Place {
  private static let legalPhrases = [
    "permission is", "permission to", "hereby", "warrant", "liable", "liabilit", "redistribution",
    "licensed under", "public licen", "rights reserved", "provided that the", "copyright",
    "this licen", "under the licen", "with the licen", "of the licen", "free software",
  ].map { " " + $0 }
  private static let legalWords = [
    "licen", "permi", "distribut", "granted", "notice", "rights", "terms", "software", "author",
    "a copy", "consent", "provided that", "you may",
  ]

  /// In bytes: how far legal wording is sought in the passage, and a copyright notice before it.
  private static let clauseReach = 600
  private static let noticeReach = 1000

  var isInLicense: Bool {
    let own = Wording(
      words(
        max(passage.range.lowerBound, word.lowerBound - Self.clauseReach),
        min(passage.range.upperBound, word.upperBound + Self.clauseReach)))
    if own.has(anyOf: Self.legalPhrases) { return true }
    let earlier = Wording(
      words(passage.range.lowerBound - Self.noticeReach, passage.range.lowerBound))
    let followsNotice = earlier.has(anyOf: ["copyright", "free software"])
    guard followsNotice || earlier.has(anyOf: ["licen"]) else { return false }
    let title = linesAbove.first(where: isHeading).map { Wording(words($0.start, $0.end)) }
    return followsNotice && own.has(anyOf: Self.legalWords)
      || title?.has(anyOf: ["licen", "copyright"]) == true
  }
}

/// Words in lower case, each after one space, so that no markup or line break hides a phrase.
private struct Wording {
  private var bytes: [UInt8] = []

  init(_ words: [Bytes]) {
    for word in words {
      bytes.append(UInt8(ascii: " "))
      bytes += word.buffer
    }
    bytes = bytes.map { $0.isUpper ? $0 | 0x20 : $0 }
  }

  func has(anyOf phrases: [String]) -> Bool {
    bytes.withBytes { text in phrases.contains { $0.withBytes(text.contains) } }
  }
}
