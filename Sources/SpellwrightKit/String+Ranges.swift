// Between UTF-16 offsets, UTF-8 offsets and indices. `String` makes each take constant time.
extension String {
  func indexRange(_ utf16Range: Range<Int>) throws(SpellCheckerError) -> Range<Index> {
    guard utf16Range.lowerBound >= 0, utf16Range.upperBound <= utf16.count else {
      throw .invalidRange
    }
    let start = Index(utf16Offset: utf16Range.lowerBound, in: self)
    return try validated(start..<Index(utf16Offset: utf16Range.upperBound, in: self))
  }

  func utf16Range(_ range: Range<Index>) throws(SpellCheckerError) -> Range<Int> {
    let range = try validated(range)
    return range.lowerBound.utf16Offset(in: self)..<range.upperBound.utf16Offset(in: self)
  }

  /// Nil stands for the whole string.
  func utf8Range(_ utf16Range: Range<Int>?) throws(SpellCheckerError) -> Range<Int> {
    guard let utf16Range else { return 0..<utf8.count }
    let range = try indexRange(utf16Range)
    let start = utf8.distance(from: startIndex, to: range.lowerBound)
    return start..<utf8.distance(from: startIndex, to: range.upperBound)
  }

  /// `utf8Range` is one that a check of this string gave.
  func utf16Range(ofBytes utf8Range: Range<Int>) -> Range<Int> {
    func convert(_ offset: Int) -> Int {
      utf8.index(startIndex, offsetBy: offset).utf16Offset(in: self)
    }
    return convert(utf8Range.lowerBound)..<convert(utf8Range.upperBound)
  }

  private func validated(_ range: Range<Index>) throws(SpellCheckerError) -> Range<Index> {
    guard range.upperBound <= endIndex, range.lowerBound.samePosition(in: unicodeScalars) != nil,
      range.upperBound.samePosition(in: unicodeScalars) != nil
    else { throw .invalidRange }
    return range
  }
}
