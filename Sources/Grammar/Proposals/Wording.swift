import TextModel

/// Puts an edit into words: the text to replace, its fix, a message and the name of a rule.
struct Wording {
  let sentence: Sentence
  let table: WordTable

  /// Its range is in the sentence's source.
  func issue(for edit: Edit) -> GrammarIssue {
    let meant = edit.replacement.map(spelling).joined(separator: " ")
    switch edit.kind {
    case .missing: return insertion(of: meant, before: edit.tokens.lowerBound)
    case .extra: return deletion(at: edit.tokens.lowerBound)
    default: break
    }
    let written = edit.tokens.map(sentence.spelling).joined(separator: " ")
    let correction = inCase(ofWordAt: edit.tokens.lowerBound, meant)
    return GrammarIssue(
      rule: LearnedRule.name(of: edit.kind, written: written, meant: meant),
      range: range(of: edit.tokens),
      message: Self.message(for: edit.kind, written: written, meant: correction),
      correction: correction)
  }

  private static func message(for kind: MistakeKind, written: String, meant: String) -> String {
    switch kind {
    case .droppedS, .addedS, .agreement:
      "“\(written)” does not seem to agree with the words around it: “\(meant)” would"
    case .droppedEd, .addedEd, .verbForm, .adverb:
      "“\(written)” is probably the wrong form of the word: “\(meant)” fits here"
    case .apostrophe where meant.contains("'") && !written.contains(where: "'’".contains):
      "“\(written)” probably needs an apostrophe here: “\(meant)”"
    case .capital: "“\(meant)” is written with a capital"
    case .joined: "“\(written)” is probably two words here: “\(meant)”"
    case .split: "“\(written)” is probably one word here: “\(meant)”"
    default: "“\(written)” is probably meant to be “\(meant)”"
    }
  }

  /// The range takes in the next word where one space leads to it, and otherwise a word that is there.
  private func insertion(of word: String, before index: Int) -> GrammarIssue {
    let isBefore =
      sentence.isSpacedFromNext(at: index - 1) || sentence.tokens[index - 1].entry == nil
    let anchor = isBefore ? index : index - 1
    let neighbor = sentence.spelling(at: anchor)
    return GrammarIssue(
      rule: LearnedRule.missingWord, range: sentence.tokens[anchor].range,
      message: "“\(word)” is probably missing \(isBefore ? "before" : "after") “\(neighbor)”",
      correction: isBefore ? "\(word) \(neighbor)" : "\(neighbor) \(word)")
  }

  private func deletion(at index: Int) -> GrammarIssue {
    let kept = sentence.isSpacedFromNext(at: index) ? index + 1 : index - 1
    let neighbor = sentence.spelling(at: kept)
    return GrammarIssue(
      rule: LearnedRule.extraWord, range: range(of: min(index, kept)..<max(index, kept) + 1),
      message: "“\(sentence.spelling(at: index))” is probably one word too many",
      correction: kept > index ? inCase(ofWordAt: index, neighbor) : neighbor)
  }

  private func spelling(of number: TokenNumber) -> String {
    let word = table.spelling(of: number)
    return word == "i" || word.hasPrefix("i'") ? word.capitalizedFirst : word
  }

  private func inCase(ofWordAt index: Int, _ word: String) -> String {
    sentence.startsWithCapital(at: index) ? word.capitalizedFirst : word
  }

  private func range(of tokens: Range<Int>) -> Range<Int> {
    sentence.tokens[tokens.lowerBound].range
      .lowerBound..<sentence.tokens[tokens.upperBound - 1].range.upperBound
  }
}
