import LanguageModels

extension PassageView {
  /// Nil unless the word shows the writer's own national spelling. Names, quoted words and strings
  /// keep the spelling that others gave them.
  func nationalSpelling(wordAt index: Int, under resolved: ResolvedSettings) -> PendingFinding? {
    let word = chunk.words[index]
    guard passage.kind == .prose || passage.kind == .comment,
      let entry = languages.national?[chunk.bytes(ofWordAt: index)],
      entry.variety != .shared, word.traits.isDisjoint(with: [.isQuoted, .needsCertainty])
    else { return nil }
    var finding = pendingFinding(wordAt: index)
    guard let occurrence = finding.occurrence,
      !occurrence.neighbors.capitalsSuggestAName(occurrence.word),
      !resolved.configuration.accepts(occurrence.word),
      resolved.flaggedWords.corrections(for: occurrence.word) == nil,
      // It may be a plain word of another active language, as `centre` is of French.
      !languages.languages.contains(where: {
        $0.pack.national == nil && $0.speller.lookUp(occurrence.word).isAccepted
      })
    else { return nil }
    finding.occurrence?.nationalSpelling = entry
    return finding
  }
}
