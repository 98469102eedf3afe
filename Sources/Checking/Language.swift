import Classification
import Grammar
import LanguageModels
import Lexicon
import Platform
import Suggestions
import TextModel

/// A dictionary and its pack, with each stage of the pipeline set up for them.
package final class Language: Sendable {
  package let speller: Speller
  package let pack: LanguagePack
  package let suggester: Suggester
  package let completer: Completer
  package let classifier: Classifier
  let sentenceModel: SentenceModel?
  let identifier: LanguageIdentifier

  /// The letters that inflection may change. English has an `s`; of the others we know no more.
  var endingLength: Int { pack.morphology.endings.isEmpty ? 3 : 1 }

  package init(_ speller: Speller, pack: LanguagePack, identifier: LanguageIdentifier)
    throws(Failure)
  {
    (self.speller, self.pack, self.identifier) = (speller, pack, identifier)
    suggester = try Suggester(speller, pack: pack)
    sentenceModel = try SentenceModel(in: pack)
    completer = Completer(speller, pack: pack)
    classifier = try Classifier(suggester, loans: identifier.frequencies(of: LanguagePacks.lender))
  }
}
