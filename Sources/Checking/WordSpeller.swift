import Configuration
import Syntax
import TextModel

/// Answers about single words that stand in no document.
package struct WordSpeller: Sendable {
  /// A word of a line, with its finding if it is wrong.
  package typealias Verdict = (range: Range<Int>, finding: Finding?)

  private let source: any LanguageSource
  private let resolved: ResolvedSettings
  private let languages: LanguageSet

  /// Blocks while the languages load.
  package init(
    _ configuration: Configuration, languages source: some LanguageSource,
    chosenLanguages: [String]? = nil
  ) {
    var document = Document(LinedText(""), as: .plainText)
    document.chosenLanguages = chosenLanguages
    self.source = source
    resolved = ResolvedSettings(
      configuration, options: CheckOptions(), for: document)
    languages =
      source.languages(resolved.languageCodes, under: configuration, waits: true) ?? LanguageSet()
  }

  package var languageCodes: [String] { resolved.languageCodes }

  /// With the settings, or with a dictionary.
  package var problems: [Problem] { resolved.configuration.problems + languages.problems }

  /// Each word of a line. Nothing is excused as a name or as foreign, so a word gets the same verdict
  /// alone as in its line.
  package func verdicts(
    on line: [UInt8], as type: FileType, makesGuesses: Bool, chunk: inout ProseChunk
  ) -> [Verdict] {
    var (ranges, isDoubtful): ([Range<Int>], Bool) = ([], false)
    line.withBytes { text in
      var (reader, offset) = (Reader(type), 0)
      while offset < text.count {
        offset = reader.read(text, from: offset, into: &chunk).end
        ranges += chunk.words.map(\.range)
        chunk.withView(in: text) { view in
          isDoubtful =
            isDoubtful
            || view.words.indices.contains {
              let word = view.bytes(ofWordAt: $0)
              return !languages.lookUp(word).isAccepted
                || resolved.flaggedWords.mayContain(WordHash(word))
            }
        }
      }
    }
    guard isDoubtful else { return ranges.map { ($0, nil) } }
    var options = CheckOptions(reportsHints: true)
    (options.reportsEveryRejectedWord, options.checksGrammar) = (true, false)
    options.makesGuesses = makesGuesses
    var document = Document(LinedText(line, endsLinesAtReturn: true), as: type)
    document.chosenLanguages = resolved.languageCodes
    var checker = IncrementalChecker(
      document, configuration: resolved.configuration, options: options,
      languages: source)
    checker.check()
    let findings = Dictionary(checker.result.findings.map { ($0.range.lowerBound, $0) }) {
      first, _ in first
    }
    return ranges.map { ($0, findings[$0.lowerBound]) }
  }

  /// Best first. It is slow in a language whose forms cannot all be listed.
  package func guesses(for word: String) -> [String] {
    let occurrence = WordOccurrence(word.plainSpelling, languages: languages)
    let (guesses, counts) = (occurrence.guesses(under: resolved, effort: .thorough), WordCounts())
    return counts.ranked(
      occurrence.respelled(guesses, in: resolved.nationalStyle(of: counts), counts: counts)
    ).map(\.word)
  }
}
