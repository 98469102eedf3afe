import LanguageModels
import Lexicon
import Suggestions
import TextModel

/// What the word model makes of a string, with the features that the context model needs too.
package struct TypoScore: Sendable {
  /// That the string is a slip, wherever it stands.
  package let logOdds: Float
  /// Without one, the most that we can honestly say is that the word is unknown.
  let hasCorrection: Bool
  /// Its `FoldedHash`, or 0.
  let nearestWord: UInt32
  let nearestIsName: Bool
  /// Whether it is the nearest word with another letter before it or after it.
  let addsLetterAtEdge: Bool
  /// Whether a regular affix on a word explains it, and no single edit does.
  let isPlainDerivation: Bool
  let length: UInt8
  let casing: TypedWord.Casing
  let stats: CorpusStats

  package init(_ features: WordFeatures, by wordModel: Network) {
    let isListedTypo = features.stats.label == .commonTypo
    let weighed = wordModel.logOdds(features.inputs)
    logOdds = isListedTypo ? max(weighed, Thresholds.listedTypoLogOdds) : weighed
    hasCorrection = features.nearest != nil || features.split != nil || isListedTypo
    nearestWord = features.nearest.map { FoldedHash.of(letters: $0.candidate.letters) } ?? 0
    nearestIsName = features.nearest?.candidate.isName ?? false
    let typed = features.typed.letters
    addsLetterAtEdge =
      features.nearest.map(\.candidate).map { nearest in
        [typed.dropFirst(), typed.dropLast()].contains(nearest.letters[...])
          || typed.dropLast() == nearest.letters.dropLast()
            && nearest.letters.last == Letter(ascii: "s")
      } == true
    // Only a verb takes `ing`, and the index does not say which words are verbs.
    isPlainDerivation = features.isPlainDerivation && !typed.suffix(3).elementsEqual("ing".utf16)
    length = UInt8(clamping: features.typed.letters.count)
    casing = features.typed.casing
    stats = features.stats
  }
}
