import Platform
import TextModel

/// Finds the language in the name of a locale, and in the path of a translated file.
enum LocaleName {
  // spellwright:disable
  /// ISO 639-1, less those that names of files more often use otherwise, and the longer codes that
  /// software is translated into.
  private static let languages: Keywords = """
    af am an ar as az ba be bg bn bo br bs ca co cs cv cy da de dv dz el en eo es et eu fa ff fi fo fr fy
    ga gd gl gn gu gv ha he hi hr ht hu hy ia id ie ig is it iw ja jv ka kk km kn ko ks ku kw ky la lb lg li
    ln lo lt lv mg mi mk ml mn mr ms mt my nb ne nl nn no oc om or pa pl ps pt qu rm ro ru rw sa sc sd se si
    sk sl sn so sq sr st su sv sw ta te tg th ti tk tl tn tr tt ug uk ur uz vi wa wo xh yi yo zh zu
    ach arq ast bqi brx cak ceb ckb crh csb doi dsb fil frp fur gug haw hne hsb jbo kab kmr kok lij mai meh
    mni nds nso pap sah sat scn sco szl tok trs vec yue zgh
    """
  private static let everydayWords: Keywords = """
    am an as be br co cs es ga ha he hi hr id ie is it la lb ml mr ms my no or ps rm se so st tr uk
    """
  // spellwright:enable
  private static let oldAppleNames = [
    "English": "en", "French": "fr", "German": "de", "Spanish": "es", "Italian": "it",
    "Dutch": "nl", "Japanese": "ja",
  ]
  private static let messageFolders: Keywords = """
    locale locales _locales i18n l10n intl lang langs language languages translation translations
    localization localizations localisation messages nls po strings
    """
  private static let documentFolders: Keywords = """
    doc docs documentation content man manual manuals help guide guides pages _posts site wiki
    """

  /// `pt-BR` for `pt_BR.UTF-8`, `sr-Latn` for `sr@latin`. Nil if it names no language. Unless the
  /// caller `isSure` that it should, only a known one will do.
  static func code(_ name: String, isSure: Bool = false) -> String? {
    let (locale, modifier) = (name.prefix { $0 != "@" && $0 != "." }, name.drop { $0 != "@" })
    var parts = locale.split { $0 == "-" || $0 == "_" }.map(String.init)
    guard let base = parts.first, (2...3).contains(base.count), base.allSatisfy(\.isLetter),
      isSure || base == base.lowercased() && base.withBytes(languages.contains),
      parts.count <= 3, parts.dropFirst().allSatisfy({ isSure || isRegionOrScript($0) })
    else { return nil }
    if modifier.hasPrefix("@lat") || modifier.hasSuffix("latin") { parts.insert("Latn", at: 1) }
    if modifier.hasPrefix("@cyr") { parts.insert("Cyrl", at: 1) }
    return parts.joined(separator: "-")
  }

  /// Whether two codes name one language, whatever their regions and scripts.
  static func isSameLanguage(_ first: String, _ second: String) -> Bool {
    func base(_ code: String) -> UInt32 {
      code.withBytes { FoldedHash.of($0.run(from: 0) { $0.mayBeLetter }) }
    }
    return base(first) == base(second)
  }

  /// Whether a file in this language holds the texts that translators start from. The originals and
  /// remarks in any other are copies, which can be mended only where they come from.
  static func isSource(_ language: String?) -> Bool {
    language.map { isSameLanguage($0, "en") } ?? true
  }

  private static func isRegionOrScript(_ part: String) -> Bool {
    part.count == 2 && part.allSatisfy(\.isLetter) || part == "419"
      || ["hans", "hant", "latn", "cyrl", "arab"].contains(part.lowercased())
  }

  /// For a file whose type says that it holds messages.
  static func language(ofMessagesAt path: String) -> String? {
    let (folders, stem) = parts(of: path)
    if let folder = folders.last, folder.hasSuffix(".lproj") {
      let name = String(folder.dropLast(".lproj".count))
      return oldAppleNames[name] ?? code(name, isSure: true)
    }
    if let folder = folders.last, folder.hasPrefix("values") { return androidLanguage(of: folder) }
    let own = folders.last == "LC_MESSAGES" ? folders.dropLast() : folders
    return code(stem) ?? language(ofFolderAmong: own, below: messageFolders)
      ?? suffix(of: stem, after: "._-") ?? own.last.flatMap { code($0) }
  }

  /// For JSON and YAML, which hold messages only if their path says so.
  static func language(ofDataAt path: String) -> String? {
    let (folders, stem) = parts(of: path)
    let isAmongMessages =
      folders.suffix(2).contains(where: isMessageFolder)
      || stem.split { !$0.isLetter && !$0.isNumber }.contains { isMessageFolder(String($0)) }
    let named = isAmongMessages ? code(stem) ?? suffix(of: stem, after: "._-") : nil
    return named ?? language(ofFolderAmong: folders, below: messageFolders)
  }

  /// `docs/fr/a.md`, `a.fr.md`, `README_fr.md`.
  static func language(ofDocumentAt path: String) -> String? {
    let (folders, stem) = parts(of: path)
    // Three letters there more often name a module: `parser.ast.rst`.
    let ending = suffix(of: stem, after: stem.lowercased().hasPrefix("readme") ? "._-" : ".")
    return ending.flatMap { $0.count == 3 ? nil : $0 }
      ?? language(ofFolderAmong: folders, below: documentFolders)
      ?? language(ofFolderAmong: folders, below: messageFolders)
  }

  /// Whether a name that ends in it may well mean something else.
  static func isEverydayWord(_ code: String) -> Bool { code.withBytes(everydayWords.contains) }

  static func isMessageFolder(_ name: String) -> Bool { name.withBytes(messageFolders.contains) }

  /// The nearest folders, and the name less its extension.
  private static func parts(of path: String) -> (folders: ArraySlice<String>, stem: String) {
    let names = Path.names(in: path)
    let name = names.last ?? ""
    return (names.dropLast().suffix(6), String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)]))
  }

  private static func language(ofFolderAmong folders: ArraySlice<String>, below parents: Keywords)
    -> String?
  {
    for index in folders.indices.dropFirst().reversed()
    where folders[index - 1].withBytes(parents.contains) {
      if let code = code(folders[index]) { return code }
    }
    return nil
  }

  /// The longest end of `stem` that is a locale and follows one of `separators`.
  private static func suffix(of stem: String, after separators: String) -> String? {
    stem.withBytes { stem in
      for offset in (0..<stem.count).dropFirst().suffix(12)
      where separators.utf8.contains(stem[offset]) {
        let rest = stem.slice(offset + 1, stem.count)
        if rest.find(".", from: 0) == nil, let code = code(rest.string) { return code }
      }
      return nil
    }
  }

  /// `values-fr`, `values-pt-rBR-night`, `values-b+sr+Latn`.
  private static func androidLanguage(of folder: String) -> String? {
    let qualifiers = folder.split(separator: "-").dropFirst().drop {
      $0.hasPrefix("mcc") || $0.hasPrefix("mnc")
    }
    guard let first = qualifiers.first, first != "car" else { return nil }
    if first.hasPrefix("b+") {
      return code(String(first.dropFirst(2)).replacing("+", with: "-"), isSure: true)
    }
    let region = qualifiers.dropFirst().first.flatMap {
      $0.count == 3 && $0.first == "r" ? "-" + $0.dropFirst() : nil
    }
    return code(String(first) + (region ?? ""), isSure: true)
  }
}
