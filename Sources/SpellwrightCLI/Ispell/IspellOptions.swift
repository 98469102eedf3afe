import Platform
import Syntax

/// The command line of ispell, with what Aspell and Hunspell added to it.
struct IspellOptions {
  enum Action { case pipe, list, version, showDictionaries, review }

  /// Debian's names for ispell's dictionaries, which Emacs and mutt users have in their settings.
  private static let languagesByName = [
    "english": "en", "american": "en_US", "british": "en_GB", "canadian": "en_CA", "deutsch": "de",
    "german": "de", "ngerman": "de", "francais": "fr", "french": "fr", "castellano": "es",
    "spanish": "es", "italiano": "it", "italian": "it", "nederlands": "nl", "dutch": "nl",
    "portugues": "pt_PT", "brasileiro": "pt_BR", "polish": "pl", "russian": "ru", "svenska": "sv",
    "swedish": "sv", "dansk": "da", "czech": "cs",
  ]
  private static let lettersByLongName: [Substring: Character] = [
    "encoding": "i", "lang": "d", "master": "d", "personal": "p", "version": "v", "help": "h",
  ]
  /// `-T`, `-w` and `-W` say what a word is, which is ours to decide, so they do nothing.
  private static let lettersWithValues = "dpiTwW"
  /// The dictionary that stands for the languages of the settings.
  static let defaultDictionary = "default"

  private(set) var action = Action.review
  private(set) var languages: [String] = []
  private(set) var personalList: String?
  private(set) var fileType = FileType.plainText
  private(set) var files: [String] = []
  private(set) var wantsHelp = false

  init(_ words: [String]) throws(Failure) {
    // Emacs passes an empty word in place of a flag.
    var rest = words.filter { !$0.isEmpty }[...]
    while let word = rest.popFirst() {
      if word.hasPrefix("--") {
        let (name, value) = (word.dropFirst(2).prefix { $0 != "=" }, word.drop { $0 != "=" })
        let takeValue = { value.isEmpty ? rest.popFirst() : String(value.dropFirst()) }
        if name == "mode" { fileType = Self.fileType(named: takeValue() ?? "") }
        // Aspell's hundreds of others are passed over: they tune its guesses.
        if let letter = Self.lettersByLongName[name] { _ = try take(letter, value: takeValue) }
      } else if word.hasPrefix("-"), word.count > 1 {
        var letters = word.dropFirst()
        while let letter = letters.popFirst() {
          let attached = letters
          if try take(letter, value: { attached.isEmpty ? rest.popFirst() : String(attached) }) {
            break
          }
        }
      } else if action == .review, files.isEmpty, ["pipe", "list"].contains(word) {
        action = word == "pipe" ? .pipe : .list
      } else {
        files.append(word)
      }
    }
  }

  /// A mode's name, or a file's.
  static func fileType(named name: String) -> FileType {
    let known =
      FileType(languageID: ["sgml": "html"][name] ?? name)
      ?? "".withBytes { FileType.detect(languageID: nil, path: name, text: $0) }
    return known.isProse ? known : .plainText
  }

  /// True if the flag took a value.
  private mutating func take(_ letter: Character, value: () -> String?) throws(Failure) -> Bool {
    if Self.lettersWithValues.contains(letter) {
      guard let value = value() else { throw Failure("-\(letter) needs a value") }
      try set(letter, to: value)
      return true
    }
    switch letter {
    case "a", "A": if action != .showDictionaries { action = .pipe }
    case "l": action = .list
    case "v": action = .version
    case "D": action = .showDictionaries
    case "h": wantsHelp = true
    case "t": fileType = Self.fileType(named: "tex")
    case "n": fileType = Self.fileType(named: "nroff")
    case "H": fileType = Self.fileType(named: "html")
    // They are about backups, compounds, and the order of guesses.
    case "b", "x", "B", "C", "P", "m", "S", "M", "N", "V", "c", "e": break
    default: throw Failure("unknown option -\(letter). See `spellwright ispell --help`.")
    }
    return false
  }

  private mutating func set(_ letter: Character, to value: String) throws(Failure) {
    switch letter {
    case "d":
      languages = value.split(separator: ",").map { Path.name(of: String($0)) }
        .filter { $0 != Self.defaultDictionary }.map { Self.languagesByName[$0] ?? $0 }
    case "p": personalList = Path.absolute(value, from: Path.currentFolder)
    case "i" where value.lowercased().filter({ $0 != "-" }) != "utf8":
      throw Failure("the text must be in UTF-8, not \(value)")
    default: break
    }
  }
}
