import LanguageModels

/// The thresholds that decide what is reported or rewritten, each with its reason.
///
/// Log odds are those of a slip against a term, as in training, where two rejected words in five are
/// slips. docs/accuracy.md gives the false alarms and the recall that they lead to.
package enum Thresholds {
  // MARK: Whether a word is a misspelling

  /// Of the context model. A little under even, since a missed typo costs more than a squiggle.
  static let reportedLogOdds: Float = -0.5
  /// Of the word model. The string is a mistake on its own, however often the file repeats it.
  static let sureLogOdds: Float = 1.5
  /// Not even an identifier excuses it. Names such as `npattern` come close.
  static let certainLogOdds: Float = 4.5
  /// What a listed typo gets at least: past every other threshold.
  static let listedTypoLogOdds = certainLogOdds + 1

  // MARK: The same, in a language without a slip model of its own

  /// Of the general model. Its seeded slips are plainer than real ones, so this is well under even.
  static let generalReportedLogOdds: Float = -2.25

  /// In mid-sentence a capital nearly always means a name, and manuals, on which the general model
  /// was trained, have too few of those to show it.
  static let nameHandicap: Float = 3.5
  /// A slip that someone repeats this often is their spelling of a term.
  static let termOccurrences = 5
  /// Other forms count toward that, but never so many that a single occurrence would do.
  static let mostRelatives = termOccurrences - 2
  /// Words that share so many first letters count as relatives. Endings begin soon after.
  package static let familyPrefixLength = 4
  /// Shorter parts would fit nearly anywhere.
  static let shortestCompoundPart = 3

  /// Whether a word of another language is borrowed from English.
  enum Loan {
    /// One English word in 60 million. Rarer ones include the slips of English writers.
    static let knownCost: Cost = 18 * .perNat
    /// One English word in 3,000. Titles and quotations bring these into any text.
    static let commonCost: Cost = 8 * .perNat
    /// As `ge` in German, and as `ować` in Polish.
    static let longestPrefix = 2
    static let longestEnding = 4
    /// Shorter strings are English by chance.
    static let shortestStem = 5
  }

  // MARK: Whether it is worth a hint

  /// A word that its file uses this often is meant.
  static let meantOccurrences = 3
  /// A `CorpusStats` level. A part of identifiers in three other projects is a name, and no slip.
  static let sharedNameLevel: UInt8 = 2
  /// Any name of so few letters is near some word.
  static let shortNameLength = 3
  /// Six projects. Without a slip model fewer will not do: a German slip may be some project's
  /// abbreviation.
  static let levelKnownInAnyLanguage: UInt8 = 4

  // MARK: How far to search for the word behind a string

  // The search runs for most distinct rejected words, and a slip beyond its limits still gets a hint.

  /// From these lengths on, a second and a third edit are tried. With more, any word is near.
  static let lengthsForMoreEdits = [5, 9]
  /// Rarity and edits together. One common edit in a rare word; and two or three.
  static let shallowCeiling: Cost = 26 * .perNat
  static let deepCeiling: Cost = 38 * .perNat
  /// A candidate this much costlier than the string as a new word cannot make it a slip.
  static let ceilingOverNewWord: Cost = 6 * .perNat
  /// Nodes of the index, for more than one edit: some ten microseconds.
  static let mostVisits = 200

  /// Whether a passage, or a whole document, is in another language.
  package enum Foreign {
    /// Fewer words cannot tell a language from a few names.
    package static let shortestForeign = 8
    /// Fewer words may be in any language, and do not count for the document.
    package static let shortestNative = 4
    /// Enough words to name a language by.
    package static let sampleSize = 200
    /// Four accepted words in five are more than any two languages share.
    package static let nativeShare = (part: 4, whole: 5)
    /// English accepts up to two thirds of a French text, so a third rejected is worth a look.
    package static let doubtfulShare = (part: 1, whole: 3)
    /// In a sentence, and not in a list of symbols, so many words directly follow another.
    package static let joinedShare = (part: 2, whole: 3)
    /// So many distinct rejected words are tried as names or typos, as each takes a search.
    package static let explainedSample = 12
    /// If this share of them is, the passage is a list of names or full of typos, and not foreign.
    package static let explainedShare = (part: 3, whole: 4)
    /// A foreign word seldom has a first guess this sure.
    package static let explainingConfidence = 0.8
    /// With this many foreign words for each native one, a single finding stands for the document.
    package static let foreignDocumentRatio = 4
  }

  /// Whether a misspelling may be rewritten with nobody looking.
  package enum Rewriting {
    /// With this confidence a guess is right 99 times in 100, if the word is a slip at all.
    package static let leastConfidence = 0.95
    /// A notorious misspelling is a slip for certain, so only the guess can be wrong.
    package static let leastConfidenceIfNotorious = 0.9
    /// In nats. Below it, more than one change in 100 on unedited sources is wrong.
    package static let leastLogOdds = 4.5
    /// Terms crowd around short words, and few long strings lie near a word by chance.
    package static let logOddsPerLetter = 0.5
    package static let lengths = (neutral: 8, longest: 11)
    /// One word in 160,000. Few people slip on a rarer one without using it rightly nearby.
    package static let commonWordCost = 12.0
    /// In a text of this many words, a slip's word is likely to stand elsewhere too.
    package static let longText = (wordCount: 2000, logOdds: 1.5)
    /// In nats: about one word in 150 is mistyped, and each way of doing so is rarer still.
    package static let slipCost = 5.0
    /// The words on either side that make a phrase.
    package static let phraseReach = 2
  }
}
