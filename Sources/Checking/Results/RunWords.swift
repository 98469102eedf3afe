import TextModel

/// How often the files of a run use each word, and whether their identifiers have it.
package struct RunWords: Sendable {
  private(set) var counts = WordCounts()

  package init() {}

  package mutating func add(_ document: CheckedDocument) {
    for segment in document.scan.segments {
      if let contents = segment.contents { counts.add(contents, times: 1) }
    }
  }

  /// Whether a list's entry may be needed: all its parts occur, as words or in identifiers.
  package func mayUse(_ entry: String) -> Bool {
    entry.replacing("’", with: "'").split { !$0.isLetter && $0 != "'" }.allSatisfy { part in
      // The hash folds only ASCII case.
      let (word, lower) = (String(part), part.lowercased())
      let cases: [String] = [word, lower, word.uppercased(), lower.capitalizedFirst]
      let forms: [String] = cases + cases.map { $0 + "'s" }
      return forms.contains { occurs($0) || occurs($0.replacing("'", with: "’")) }
    }
  }

  private func occurs(_ form: String) -> Bool {
    let entry = counts[WordHash(form)]
    return entry.asWord > 0 || entry.asIdentifier > 0
  }
}
