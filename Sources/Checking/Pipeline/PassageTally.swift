import Classification

/// How a passage's words fared in one set of languages.
struct PassageTally {
  private typealias Limit = Thresholds.Foreign

  var accepted = 0
  var terms = 0
  var rejected = 0
  /// In a script that none of the dictionaries is written in.
  var uncovered = 0

  var total: Int { accepted + terms + rejected }
  /// What a native passage adds to the document's count.
  var nativeWordCount: Int { total >= Limit.shortestNative ? total : 0 }

  /// Whether the dictionaries know too much of it to be those of another language.
  var fitsItsLanguages: Bool {
    (accepted + terms).reaches(Limit.nativeShare, of: total + uncovered)
      || rejected + uncovered <= Limit.excusedWords && accepted > rejected + uncovered
  }

  /// Whether it is in an active language, even if the rest of the document is not. Unless it
  /// `looksClosely`, a passage with many rejected words is taken not to be.
  func isNative(_ view: PassageView, looksClosely: Bool) -> Bool {
    if accepted.reaches(Limit.nativeShare, of: total) { return true }
    // With fewer it is either full of slips, or in a related language. A string may be mere data.
    guard looksClosely, view.passage.kind == .prose || view.passage.kind == .comment,
      rejected > 0, accepted > 0, accepted >= total / 2
    else { return false }
    let identifier = view.languages.languages.first?.identifier
    return identifier?.nearestLanguage(to: view.sample).map(view.languages.includes) == true
  }
}

extension Int {
  func reaches(_ share: (part: Int, whole: Int), of total: Int) -> Bool {
    self * share.whole >= total * share.part
  }
}
