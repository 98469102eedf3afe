extension String {
  /// The form that dictionaries list: NFC, with `'` as apostrophe and no soft hyphens.
  package var plainSpelling: String {
    if utf8.allSatisfy({ $0 < 0x80 }) { return self }
    var plain = ""
    for scalar in unicodeScalars where scalar != "\u{AD}" {
      plain.unicodeScalars.append(scalar == "’" || scalar == "\u{2BC}" ? "'" : scalar)
    }
    return String(decoding: Normalization.composed.applied(to: plain.utf8), as: UTF8.self)
  }

  package var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }

  /// In capitals, or with a first capital, if `model` is.
  package func matchingCase(of model: String) -> String {
    guard model.first?.isUppercase == true else { return self }
    return model.count > 1 && !model.contains(where: \.isLowercase)
      ? uppercased() : capitalizedFirst
  }
}
