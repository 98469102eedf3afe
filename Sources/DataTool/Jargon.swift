import Correction
import Platform
import SpellwrightKit

/// Prints the distinct rejected words of well-edited text that autocorrect would rewrite if they
/// were typed for the first time in a file, in any of the places where they stand.
func reportRewrittenJargon(under folder: String, in workspace: Workspace) throws {
  let checker = SpellChecker.gatheringEvidence(in: workspace)
  let corrector = try workspace.corrector("en", workspace.tables())
  var words: Set<String> = []
  var rewrites: [String: String] = [:]
  for path in files(under: folder) {
    let text = try read(path)
    for case (let word, _, var evidence) in checker.rejectedWords(
      in: text, named: Path.name(of: path))
    {
      let suspicion = corrector.suspicion(of: word, usesVocabulary: true)
      words.insert(word.lowercased())
      (evidence.occurrences, evidence.isPartOfIdentifier) = (1, false)
      guard suspicion.verdict(given: evidence) == .misspelling else { continue }
      let guess = corrector.guesses(
        for: word, neighbors: Neighbors(startsSentence: evidence.startsSentence),
        extraWords: ExtraWords(), usesVocabulary: true
      ).first
      if let guess, suspicion.isSure(of: guess, given: evidence) {
        rewrites[word.lowercased()] = guess.word
      }
    }
  }
  print(rewrites.map { "\($0) -> \($1)" }.sorted().joined(separator: ", "))
  print(
    "\(rewrites.count) of \(words.count) distinct rejected words:",
    percent(rewrites.count, of: words.count))
}
