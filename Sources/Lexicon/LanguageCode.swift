import Platform

/// A language code as people write it: `de`, `de-DE`, `DE_de`, `sr-Latn`.
package struct LanguageCode {
  /// In bytes. BCP 47 tags stay far below it, and so do the names of special dictionaries.
  static let longest = 40

  /// In lower case, with `_` between its parts.
  package let name: String

  package init(_ code: String) {
    let bytes = code.lowercased().utf8.map { $0 == UInt8(ascii: "-") ? UInt8(ascii: "_") : $0 }
    name = String(decoding: bytes, as: UTF8.self)
  }

  package var base: String {
    String(decoding: name.utf8.prefix { $0 != UInt8(ascii: "_") }, as: UTF8.self)
  }

  package var isWellFormed: Bool {
    !base.isEmpty && name.utf8.count <= Self.longest
      && name.allSatisfy { $0 == "_" || ($0.isASCII && ($0.isLetter || $0.isNumber)) }
  }

  /// As Debian's dictionaries call it: `nb` for `no`.
  package var language: String { Self.aliases[base] ?? base }

  /// The codes of its language's standards that no one dictionary covers, as `pt_BR` and `pt_PT`.
  /// English has a table for that instead.
  package var nationalStandards: [String] {
    let regions = Self.packagedRegions.filter { $0.hasPrefix(language + "_") && $0 != mainKey }
    return [language] + (language == "en" ? [] : regions.sorted())
  }

  /// The one it names, or else the one that its language's dictionaries are in.
  var script: String { namedScript ?? usualScript }

  /// The same for all ways to write it, such as `en_Latn_US` and `en-US`.
  var key: String { ([stem] + details).joined(separator: "_") }

  /// The keys to look for, best first, as BCP 47's lookup drops subtags from the right. Those in
  /// one group mean the same.
  var fallbacks: [[String]] {
    var groups: [[String]] = []
    var rest = details
    while let last = rest.last {
      let key = ([stem] + rest).joined(separator: "_")
      groups.append(key == mainKey ? [key, stem] : [key])
      // Three letters name another language or a special dictionary, as in `de_med`.
      let isRegionOrVariant = rest.count > 1 || last.count != 3 || last.allSatisfy(\.isNumber)
      guard isRegionOrVariant, !Self.packagedRegions.contains(key) else { return groups }
      if let model = Self.spellingModels[key] { groups.append([model]) }
      rest.removeLast()
    }
    return groups + [[mainKey, stem]]
  }

  /// Whether `other`, of the same language, will do for `key` where nothing has just that key.
  /// So `pt` takes `pt_BR` and `de_AT` takes `de_AT_frami`, but `en` is always `en_US`.
  func accepts(_ other: LanguageCode, for key: String) -> Bool {
    let isPinned = details.first.map { Self.packagedRegions.contains("\(stem)_\($0)") } ?? false
    guard key != stem || !(isPinned || stem == "en") else { return false }
    return other.key.hasPrefix(key + "_") && (namedScript == nil || other.script == script)
  }

  /// The package of Debian 12 that has its dictionary, if any has.
  package var knownPackage: String? {
    fallbacks.joined().lazy.compactMap { Self.packages[$0] }.first
  }

  /// What to install again when its dictionary is broken.
  var debianPackage: String { knownPackage ?? "it" }

  private var subtags: [String] { name.split(separator: "_").dropFirst().map(String.init) }

  private var namedScript: String? {
    subtags.first.flatMap { $0.count == 4 && $0.allSatisfy(\.isLetter) ? $0 : nil }
  }

  private var usualScript: String { Self.scripts[language] ?? "latn" }

  /// What no fallback drops.
  private var stem: String { script == usualScript ? language : "\(language)_\(script)" }

  private var details: [String] { Array(subtags.dropFirst(namedScript == nil ? 0 : 1)) }

  private var mainKey: String { "\(stem)_\(Self.mainRegions[language] ?? language)" }
}

// Facts about languages, and about Debian 12.
// spellwright:ignore hy ky te ur
extension LanguageCode {
  private static let aliases = [
    "fil": "tl", "gn": "gug", "in": "id", "iw": "he", "ku": "kmr", "no": "nb",
  ]

  /// The languages whose main region is not spelled like the language, as it is in `de_DE`.
  private static let mainRegions = [
    "ca": "es", "cs": "cz", "da": "dk", "el": "gr", "en": "us", "et": "ee", "he": "il", "hi": "in",
    "ko": "kr", "nb": "no", "nn": "no", "sl": "si", "sr": "rs", "sv": "se", "uk": "ua", "vi": "vn",
  ]

  /// Where it is not Latin.
  private static let scripts = table([
    "arab": "ar fa ps ur", "armn": "hy", "beng": "bn", "cyrl": "be bg kk ky mk mn ru sr tg uk uz",
    "deva": "hi mr ne", "geor": "ka", "grek": "el", "gujr": "gu", "hebr": "he yi", "kore": "ko",
    "laoo": "lo", "mlym": "ml", "sinh": "si", "taml": "ta", "telu": "te", "thai": "th",
    "tibt": "bo dz",
  ])

  /// Regions that spell as another does, which is not their language's main one.
  private static let spellingModels = table([
    "de_ch": "de_li",
    "en_gb": "en_001 en_150 en_ag en_bb en_bd en_bs en_bw en_bz en_cy en_dk en_fj en_gg en_gh "
      + "en_gi en_gy en_hk en_ie en_im en_in en_je en_jm en_ke en_lk en_mt en_mu en_mw en_my "
      + "en_na en_ng en_nz en_pg en_pk en_sg en_tt en_tz en_ug en_uk en_zm en_zw",
  ])

  /// Each has a spelling and a package of its own, so no other region stands in for it.
  private static let packagedRegions = Set(
    "de_at de_ch de_de en_au en_ca en_gb en_us en_za pt_br pt_pt".spaceSeparatedParts)

  private static let packages: [String: String] = {
    var packages = table([
      "hunspell-en-med": "en_med", "hunspell-de-med": "de_med", "hunspell-fr-classical": "fr",
      "hunspell-no": "nb nn", "hunspell-sr": "sr_latn",
    ])
    let hunspell = """
      af an ar be bg bn bo br bs ca cs da dz el es eu gd gl gu gug he hi hr hu id is it kk kmr ko
      lo lt lv ml mn ne nl oc pl ro ru si sk sl sr sv sw te th tr uk uz vi
      """.spaceSeparatedParts
    for key in hunspell + packagedRegions {
      packages[key] = "hunspell-" + key.split(separator: "_").joined(separator: "-")
    }
    for key in "eo et fa fo ga gv hy sq tl".spaceSeparatedParts { packages[key] = "myspell-" + key }
    return packages
  }()

  /// From each word of a row to the row's name.
  private static func table(_ rows: KeyValuePairs<String, String>) -> [String: String] {
    Dictionary(
      uniqueKeysWithValues: rows.flatMap { row in
        row.value.spaceSeparatedParts.map { ($0, row.key) }
      })
  }
}
