import TextModel

/// A change to typed text.
struct Substitution {
  var kind: TextCheckingTypes
  var edit: TextEdit
}

/// Which substitutions are wanted.
struct TypingTraits {
  var corrects = false
  var capitalization = Capitalization.none
  var curlsQuotes = false
  var joinsDashes = false
  var replacements: [String: String] = [:]

  var isEmpty: Bool {
    !corrects && capitalization == .none && !curlsQuotes && !joinsDashes && replacements.isEmpty
  }
}

extension TypingTraits {
  init(_ rules: Rules) {
    guard rules.allowsRewriting else { return }
    let settings = rules.configuration.settings
    corrects = rules.isOn(.autocorrect)
    capitalization = settings[.autocapitalize].string.flatMap(Capitalization.init) ?? .none
    // These set their own quotation marks and dashes from the plain ones.
    let isTypeset = ["latex", "typst"].contains(rules.fileType.name)
    curlsQuotes = rules.isOn(.smartQuotes) && !isTypeset
    joinsDashes = rules.isOn(.smartDashes) && !isTypeset
    if rules.isOn(.textReplacement) { replacements = settings.replacements }
  }
}

extension LinedText {
  /// The character that ends at `offset`.
  func character(before offset: Int) -> Character? { self[offset - 8..<offset].last }
  /// The character that starts at `offset`.
  func character(at offset: Int) -> Character? { self[offset..<offset + 8].first }

  /// The run of bytes around `range` that holds no ASCII white space, up to a word's length away.
  func token(around range: Range<Int>) -> Range<Int> {
    bytes.withBytes { bytes in
      var (start, end) = (range.lowerBound, range.upperBound)
      while bytes[start - 1] > 0x20, range.lowerBound - start < Language.wordLengthLimit {
        start -= 1
      }
      while bytes[end] > 0x20, end - range.upperBound < Language.wordLengthLimit { end += 1 }
      return start..<end
    }
  }
}
