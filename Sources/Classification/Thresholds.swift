import LanguageModels

/// The thresholds that decide what is reported or rewritten, each with its reason.
///
/// Log odds are those of a slip against a term, as in training, where two rejected words in five are
/// slips. docs/accuracy.md gives the false alarms and the recall that they lead to.
package enum Thresholds {
  // MARK: Whether a word is a misspelling

  /// Of the context model. Under even, since a missed typo costs more than a squiggle.
  static let reportedLogOdds: Float = -1
  /// The same for a regular derivation, and in a list of names or symbols, which training has few of.
  static let derivationLogOdds: Float = 0.5
  static let listLogOdds: Float = 1
  /// Of the word model. The string is a mistake on its own, however often the file repeats it.
  static let sureLogOdds: Float = 1.5
  /// It must be so much surer for each doubling of its uses, once they are enough to be meant.
  static let sureLogOddsPerDoubling: Float = 1
  /// Not even an identifier excuses it.
  static let certainLogOdds: Float = 4.5
  /// What a listed typo gets at least: past every other threshold.
  static let listedTypoLogOdds = certainLogOdds + 1

  /// One word in 8,000. That a file has a rarer word makes a name beside it doubtful: `Prometeus`.
  static let tellingWordCost: Cost = 9 * .perNat
  /// A name in so many lists is not doubted.
  static let wellKnownNameWitnesses = 5
  /// Two such short words with capitals are a name, if the one that is a word at all is as rare as
  /// one in 160,000. Chinese and Korean names are like that.
  package static let nameLikeWord = (longest: 5, leastCost: 12 * Cost.perNat)

  /// What makes a reported word a project's term, by how much it looks like a typo: so many
  /// different neighbors in so many files, or so many uses in identifiers.
  package enum Project {
    package static let hint = (contexts: 3, files: 2, inNames: 2)
    package static let misspelling = (contexts: 4, files: 2, inNames: 2)
    package static let plainSlip = (contexts: 6, files: 3, inNames: 20)
    /// A file or folder of that name counts as so many identifiers.
    package static let pathWeight = 2
    package static let shortestStem = 4
    /// From this length, few names lie one edit from a word by chance.
    package static let shortestNearMiss = 7
    /// So many uses in identifiers outweigh a common first guess.
    package static let establishedName = 8
    /// How much more often the project may use the word's first guess.
    package static let guessRatio: Int32 = 2
  }

  /// Whether it is a sure typo, which is reported in text of any kind.
  package enum Sure {
    static let leastLogOdds: Float = 4.5
    /// Shorter ones must be listed typos: names and abbreviations crowd there.
    static let shortest = 6
    /// In nats: one word in nine million. A string as common in another language is its word.
    package static let foreignCost = 16.0
    /// One in 300,000, where no other word speaks for another language.
    package static let foreignCostAlone = 12.6
  }

  // MARK: The same, in a language without a slip model of its own

  /// Of the general model. Its seeded slips are plainer than real ones, so this is far under even.
  static let generalReportedLogOdds: Float = -3.75
  static let generalHintedLogOdds = generalReportedLogOdds - 1
  /// Where all nouns have a capital, the model takes too many names and compounds for slips.
  static let nounHandicap: Float = 0.25
  /// Accents and double letters go wrong so often that such a slip looks like a word in use.
  static let accentReportedLogOdds = generalReportedLogOdds - 1.5
  /// Of the same, as if the string stood once in its file. Repeats do not excuse it.
  static let generalSureLogOdds: Float = 4
  /// One word in nine million. A string as common is no slip unless a word near it is far commoner.
  static let usedCost: Cost = 16 * .perNat
  /// One word in a million, which few slips reach.
  static let commonCost: Cost = 14 * .perNat
  /// A slip that someone repeats this often is their spelling of a term.
  static let termOccurrences = 5
  /// Other forms count toward that, but never so many that a single occurrence would do.
  static let mostRelatives = termOccurrences - 2
  /// Words that share so many first letters count as relatives. Endings begin soon after.
  package static let familyPrefixLength = 4

  /// How a new word may be made of old ones.
  enum Coinage {
    /// Shorter parts would fit nearly anywhere, and these often do by chance.
    static let shortestPart = 3
    static let shortPartCost: Cost = 4 * .perNat
    /// An English part is rarer than in English, and must be common there.
    static let loanPartCost: Cost = 3 * .perNat
    static let rarestLoanPart: Cost = 13 * .perNat
    /// One letter more or less is the commonest slip.
    static let affixLengths = 2...5
    static let shortestRoot = 5
  }

  /// Whether a word of another language is borrowed from English.
  enum Loan {
    /// One English word in 60 million. Rarer ones include the slips of English writers.
    static let knownCost: Cost = 18 * .perNat
    /// One English word in 160,000, or one that thirty projects write (a `CorpusStats` level).
    static let commonCost: Cost = 12 * .perNat
    static let commonLevel: UInt8 = 6
    /// Such a word passes, unless it is long and seems left untranslated, as `example` in French.
    static let shortestReported = 6
    /// Or only a double letter parts it from a native one, as `begin` from German `Beginn`.
    static let shortestDoubled = 5
    static let reportedLogOdds: Float = -2
    /// A stem that is common, beside a nearest word that is rare, makes an inflected loan.
    static let inflected = (rarestStem: 11 * Cost.perNat, commonestNearest: 15 * Cost.perNat)
    /// As `ausge` in German, and as `ować` in Polish.
    static let longestPrefix = 5
    static let longestEnding = 4
    /// Shorter strings are English by chance.
    static let shortestStem = 5
    /// One word in three million. So many stems are tried that rarer ones are found by chance.
    static let rarestStem: Cost = 15 * .perNat
  }

  /// Whether a rare word is a slip from a term of its document.
  package enum Terms {
    /// A word that its file uses this often is meant, and one that it uses less may be a slip.
    package static let leastUses = meantOccurrences
    /// More uses than this change no verdict.
    package static let mostUses = 32
    /// Shorter terms are near each other by chance.
    package static let shortestTerm = 5
    package static let shortestForAnyEdit = 8
    static let shortestForTwoEdits = 7

    /// That the term was meant. A slip's must outweigh any word that the document also uses.
    package static func confidence(_ nearness: NearMiss) -> Double {
      nearness == .slip ? 0.95 : 0.2
    }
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

  /// One word in 60,000. A term that only lacks its accents is weighed like any other string.
  static let commonAccentedCost: Cost = 11 * .perNat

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
    package static let joinedShare = (part: 3, whole: 5)
    /// Not even German gives so many words a capital, but a list of names does.
    package static let capitalizedShare = (part: 3, whole: 4)
    /// Real Latin and its daughters share fewer words with lorem ipsum.
    package static let fillerShare = (part: 3, whole: 5)
    /// With so much of a document in a language, its headings and items may be in that too.
    package static let secondLanguageShare = (part: 1, whole: 20)
    /// A short passage may have so many names or terms, and still fit its dictionary.
    package static let excusedWords = 2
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
    /// While the user types, for two words run together, or two capitals.
    package enum Everyday {
      package static let leastConfidence = 0.6
      /// In nats: one word in 60,000.
      package static let commonWordCost = 11.0
    }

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

    /// The same in a language that has only the general model.
    package enum General {
      /// Below it, words that the dictionary merely lacks come up.
      static let leastLogOdds: Float = 0
      /// A word has more forms than in English, and the first guess may be the wrong one of them.
      package static let leastConfidence = 0.9
      /// No other word of one edit may be within so much of the likeliest.
      static let rivalMargin: Cost = 8 * .perNat
      /// Shorter strings are abbreviations and loans as often as slips.
      static let shortestWord = 6
      /// A short term is some word and one more letter by chance, as Russian `твипов` is.
      static let shortestWithStrayLetter = 8
      /// Where all nouns have a capital, a shorter one may well be a surname.
      package static let shortestNoun = 10
      /// One word in two million. Little is known of the variants of rarer ones.
      static let rarestCorrection: Cost = 29 * .perNat / 2
      /// A variant that a reform allows, as French `apparait`, is nearly as common as its twin.
      static let leastAdvantage: Cost = 5 * .perNat / 2
    }
  }
}
