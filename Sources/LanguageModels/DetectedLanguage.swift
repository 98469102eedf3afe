import CLanguageDetector
import Lexicon
import TextModel

/// The language of some words, as CLD2 tells it among some eighty.
package struct DetectedLanguage: Hashable, Sendable {
  /// As dictionaries are named, without a region.
  package let code: String
  /// In English.
  package let name: String

  /// Nil if it cannot tell. A paragraph takes some ten microseconds.
  package init?(of words: [String]) {
    let text = words.joined(separator: " ")
    let found = spellwright_detect_language(text, Int32(clamping: text.utf8.count))
    guard let code = found.code, let name = found.name else { return nil }
    self.code = LanguageCode(String(cString: code)).language
    self.name = String(cString: name).lowercased().split(separator: "_")
      .map { String($0).capitalizedFirst }.joined(separator: " ")
    // A script that no language of the library's has is given as `xx-Runr`.
    if self.code == "xx" { return nil }
  }
}
