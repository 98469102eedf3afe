import TextModel

/// Android's `res/values`.
struct AndroidResources: XMLFormat {
  static let hasBackslashes = true

  func content(of path: [String], attributes: [String: String], pathLanguage: String?) -> XMLContent
  {
    if attributes["translatable"] == "false" || path.last == "xliff:g" { return .skipped }
    let isText =
      path == ["resources", "string"] || path == ["resources", "plurals", "item"]
      || path == ["resources", "string-array", "item"]
    return isText ? .text(.message(in: pathLanguage, .android, .xml)) : .structure
  }
}

/// Apple's `.stringsdict`, a property list of plural forms.
struct StringsDictionary: XMLFormat {
  /// The last key was one whose value tells the type of a number.
  private var followsFormatKey = false

  mutating func note(_ text: Bytes, at path: [String]) {
    if path.last == "key" { followsFormatKey = text.has("NSStringFormat", at: 0) }
  }

  func content(of path: [String], attributes: [String: String], pathLanguage: String?) -> XMLContent
  {
    path.last == "string" && !followsFormatKey
      ? .text(.message(in: pathLanguage, .xml)) : .structure
  }
}

/// The languages of a file that has originals beside their translations.
private struct LanguagePair: Equatable, Sendable {
  var source: String?
  var target: String?

  /// An original is read only where no translation follows it.
  func isTranslation(pathLanguage: String?) -> Bool {
    (target ?? pathLanguage).map { !LocaleName.isSameLanguage($0, source ?? "en") } ?? false
  }

  func original(pathLanguage: String?) -> XMLContent {
    // Symfony has keys there.
    let message = Embedding(
      type: .messageKey, encodings: [.xml], language: source)
    return .text(isTranslation(pathLanguage: pathLanguage) ? .original : message)
  }

  func note(pathLanguage: String?) -> XMLContent {
    isTranslation(pathLanguage: pathLanguage) ? .skipped : .text(.note(.xml))
  }
}

/// XLIFF 1.2 and 2.
struct XLIFF: XMLFormat {
  /// Those for a program's own markup, for other versions of a text, and for facts about it.
  private static let skippedElements: Set = [
    "ph", "bpt", "ept", "it", "alt-trans", "seg-source", "header", "context-group", "originalData",
  ]

  private var languages = LanguagePair()

  func readsComments(pathLanguage: String?) -> Bool {
    !languages.isTranslation(pathLanguage: pathLanguage)
  }

  mutating func content(of path: [String], attributes: [String: String], pathLanguage: String?)
    -> XMLContent
  {
    func language(_ names: String...) -> String? {
      names.lazy.compactMap { attributes[$0] }.first.flatMap { LocaleName.code($0, isSure: true) }
    }
    let (source, target) = (
      language("source-language", "srcLang"), language("target-language", "trgLang")
    )
    if source != nil || target != nil { languages = LanguagePair(source: source, target: target) }
    guard attributes["translate"] != "no", !Self.skippedElements.contains(path.last ?? "") else {
      return .skipped
    }
    return switch path.last {
    case "source": languages.original(pathLanguage: pathLanguage)
    case "target":
      .text(.message(in: language("xml:lang") ?? languages.target ?? pathLanguage, .xml))
    case "note":
      attributes["category"] == "location" ? .skipped : languages.note(pathLanguage: pathLanguage)
    default: .structure
    }
  }
}

/// Qt Linguist's `.ts`.
struct QtTranslations: XMLFormat {
  private var languages = LanguagePair()

  func readsComments(pathLanguage: String?) -> Bool {
    !languages.isTranslation(pathLanguage: pathLanguage)
  }

  mutating func content(of path: [String], attributes: [String: String], pathLanguage: String?)
    -> XMLContent
  {
    switch path.last {
    case "TS":
      let codes = ["sourcelanguage", "language"].map {
        attributes[$0].flatMap { LocaleName.code($0, isSure: true) }
      }
      languages = LanguagePair(source: codes[0], target: codes[1])
      return .structure
    case "source": return languages.original(pathLanguage: pathLanguage)
    case "comment", "extracomment": return languages.note(pathLanguage: pathLanguage)
    case "translation":
      guard attributes["type"] != "vanished", attributes["type"] != "obsolete" else {
        return .skipped
      }
      return .text(.message(in: languages.target ?? pathLanguage, .xml))
    default: return .structure
    }
  }
}

/// .NET's `.resx` and `.resw`.
struct DotNetResources: XMLFormat {
  /// Every file starts with the same long description of the format.
  func readsComments(pathLanguage: String?) -> Bool { false }

  func content(of path: [String], attributes: [String: String], pathLanguage: String?) -> XMLContent
  {
    // The designer keeps pictures, sizes and the names of controls here too.
    let isData =
      attributes["type"] != nil || attributes["mimetype"] != nil
      || attributes["name"]?.hasPrefix("&gt;&gt;") == true
    if path.last == "data", isData { return .skipped }
    if path.suffix(2) == ["data", "value"] { return .text(.message(in: pathLanguage, .xml)) }
    return path.suffix(2) == ["data", "comment"] && LocaleName.isSource(pathLanguage)
      ? .text(.note(.xml)) : .structure
  }
}
