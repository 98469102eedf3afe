/// A language code as people write it: `de`, `de-DE`, `DE_de`.
struct LanguageCode {
  /// In bytes. BCP 47 tags stay far below it, and so do the names of special dictionaries.
  static let longest = 40

  /// In lower case, with `_` between its parts.
  let name: String

  init(_ code: String) {
    name = String(code.lowercased().map { $0 == "-" ? "_" : $0 })
  }

  var base: String { String(name.prefix { $0 != "_" }) }

  var isWellFormed: Bool {
    !base.isEmpty && name.utf8.count <= Self.longest
      && name.allSatisfy { $0 == "_" || ($0.isASCII && ($0.isLetter || $0.isNumber)) }
  }

  /// The names of the dictionaries that this code means, best first.
  var preferredNames: [String] {
    name == base || name == mainName ? [mainName, base] : [name]
  }

  /// `pt` takes `pt_BR` where nothing else is installed, but `en` is always `en_US`.
  var acceptsAnyRegion: Bool { name == base && base != "en" }

  /// Debian splits these languages by region, and packages the others whole.
  var debianPackage: String {
    guard ["de", "en", "pt"].contains(base) else { return "hunspell-\(base)" }
    return "hunspell-"
      + (name == base ? mainName : name).split(separator: "_").joined(separator: "-")
  }

  private var mainName: String { "\(base)_\(Self.mainRegions[base] ?? base)" }

  /// The languages whose main region is not spelled like the language, as it is in `de_DE`.
  private static let mainRegions = [
    "ca": "es", "cs": "cz", "da": "dk", "el": "gr", "en": "us", "et": "ee", "he": "il", "hi": "in",
    "ko": "kr", "nb": "no", "nn": "no", "sl": "si", "sr": "rs", "sv": "se", "uk": "ua", "vi": "vn",
  ]
}
