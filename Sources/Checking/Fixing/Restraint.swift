import Syntax

/// Why a misspelling is reported, and yet not changed with nobody looking.
package enum Restraint: Hashable, Sendable {
  case word(WordDoubt)
  case file(FileDoubt)
  case place(Obstacle)

  /// It completes "left as it is: …".
  package var reason: String {
    switch self {
    case .word(let doubt): doubt.rawValue
    case .file(let doubt): doubt.rawValue
    case .place(let obstacle): obstacle.rawValue
    }
  }
}

/// Why a word is not surely a slip.
package enum WordDoubt: String, Sendable {
  case noModel = "no slip is sure enough in this language"
  case detectedLanguage = "its language was only detected"
  case unclearCorrection = "the correction is not certain"
  case name = "it may be a name"
  case variant = "it may be a rare word or a variant"
  case elision = "it may be an elision"
  case foreign = "it may be foreign"
  case recurring = "it recurs, so it may be a term"
  case identifier = "an identifier has it"
  case derived = "it is made of a real word"
  case term = "it may be a term"
  case excusedElsewhere = "another checker's settings excuse it"
}

/// Why nothing in a file is changed.
package enum FileDoubt: String, Sendable {
  case license = "the file is a license"
  case names = "the file lists people"
  case testData = "the file is test data"
  case vendored = "the file is another project's"
  case generated = "the file is generated"
  case migration = "the file is a database migration"
  case transcoded = "the file is in UTF-16"
  case brokenSettings = "the settings or a dictionary have an error"
  case excludedElsewhere = "another checker's settings leave the file out"
  case noIgnoreRules = "git's ignore rules could not be had"
}
