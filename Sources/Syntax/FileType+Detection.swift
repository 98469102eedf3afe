import Platform
import TextModel

extension FileType {
  /// What told a file's type.
  package enum Evidence: String, Sendable {
    case setting = "the setting fileTypes"
    case languageID = "the editor's language"
    case name = "its name"
    case path = "its path"
    case content = "its name and its first lines"
    case shebang = "its first line"
    case none
  }

  /// In bytes: how much of a file is looked at where types share an extension.
  private static let headSize = 4096

  /// The types that editors take for the general one that they are written in.
  private static let refinements: [String: Set<String>] = [
    "markdown": ["mdx", "docc"], "json": jsonFormats, "jsonc": jsonFormats,
    "yaml": ["yaml-messages"],
    "xml": ["android-resources", "stringsdict", "xliff", "qt-linguist", "resx"],
    "typescript": ["qt-linguist"], "ini": ["properties"], "perl": ["pod"], "latex": ["sweave"],
    "fortran": ["fortran-fixed-form"],
  ]
  private static let jsonFormats: Set = ["notebook", "json-messages", "xcstrings"]

  private static let byLanguageID = Index { $0.languageIDs.map { $0.lowercased() } }
  private static let byFileName = Index(by: \.fileNames)

  /// Finds the first type that has a key.
  private struct Index {
    private var places = [String: Int](minimumCapacity: 3 * all.count)

    init(by keys: (FileType) -> [String]) {
      for place in all.indices.reversed() {
        for key in keys(all[place]) { places[key] = place }
      }
    }

    subscript(key: String) -> FileType? { places[key].map { all[$0] } }
  }

  /// By any name that editors give it.
  package init?(languageID: String) {
    guard let type = Self.byLanguageID[languageID.lowercased()] else { return nil }
    self = type
  }

  package static func detect(languageID: String?, path: String?, text: Bytes) -> FileType {
    identify(languageID: languageID, path: path, text: text).type
  }

  /// Goes by the `chosen` type, then an editor's `languageId`, then the file's name and path, then the
  /// shebang in `text`.
  package static func identify(
    chosen: FileType? = nil, languageID: String?, path: String?, text: Bytes
  )
    -> (type: FileType, evidence: Evidence)
  {
    let text = text.slice(ByteOrderMark.length(in: text.buffer), text.count)
    var (type, evidence) =
      chosen.map { ($0, .setting) }
      ?? choose(languageID.flatMap(FileType.init), path: path, text: text)
    type.complete(path: path, text: text)
    return (type, evidence)
  }

  private static func choose(_ declared: FileType?, path: String?, text: Bytes) -> (
    FileType, Evidence
  ) {
    let named = path.flatMap { type(at: $0, text: text) }
    if let declared, declared != .plainText {
      // VS Code names a notebook's cell after its file.
      guard let named, !named.type.hasCells || text.find("\"cell_type\"", from: 0) != nil,
        refinements[declared.name]?.contains(named.type.name) == true || named.type.isTemplate
      else { return (declared, .languageID) }
      return named
    }
    // Editors call whatever they do not know plain text, and code must never be rewritten.
    if let named {
      return declared != nil && [.markdown, .html].contains(named.type)
        ? (.plainText, .languageID) : named
    }
    if let script = type(ofScript: text) { return (script, .shebang) }
    let hasExtension = path.map { Path.name(of: $0).utf8.contains(UInt8(ascii: ".")) } == true
    return declared == nil || hasExtension ? (.unknown, .none) : (.plainText, .languageID)
  }

  private var isTemplate: Bool { Self.templates.contains(self) }

  /// Adds what the file says about its language and the type inside it.
  private mutating func complete(path: String?, text: Bytes) {
    if hasCells {
      let kernel = Notebook.kernelLanguage(in: text) ?? "python"
      inner =
        FileType(languageID: kernel) ?? FileType(
          languageID: String(kernel.prefix(while: \.isLetter))) ?? .unknown
    }
    guard let path else { return }
    if isContainer, isTemplate {
      let name = Path.name(of: path).lowercased()
      let printed = name.lastIndex(of: ".").flatMap { Self.type(ofFileNamed: String(name[..<$0])) }
      // Jinja alone prints settings as often as pages.
      let holdsMarkup =
        name.count { $0 == "." } < 2
        && (!name.contains(".j") || text.prefix(Self.headSize).find("</", from: 0) != nil)
      inner =
        printed.flatMap { $0.isContainer ? nil : $0 } ?? Self.type(ofScript: text)
        ?? (holdsMarkup ? nil : .unknown)
    }
    if isTranslation {
      pathLanguage = LocaleName.language(ofMessagesAt: path)
      let words = path.split { !$0.isLetter && !$0.isNumber }.suffix(4).map { $0.lowercased() }
      let isAmongMessages = words.contains { word in
        LocaleName.isMessageFolder(word)
          || ["messages", "bundle", "strings", "labels"].contains(where: word.hasSuffix)
      }
      guard name == "properties" else { return }
      // `user_id.properties` is not Indonesian.
      if !isAmongMessages, pathLanguage.map(LocaleName.isEverydayWord) == true {
        pathLanguage = nil
      }
      if isAmongMessages || pathLanguage != nil { inner = .message }
    } else if isProse || isContainer {
      pathLanguage = LocaleName.language(ofDocumentAt: path)
    }
  }

  private static func type(at path: String, text: Bytes) -> (type: FileType, evidence: Evidence)? {
    let name = Path.name(of: path).lowercased()
    let head = text.prefix(headSize)
    if let id = languageID(ofAmbiguous: name, head: head) {
      return FileType(languageID: id).map { ($0, .content) }
    }
    guard let type = type(ofFileNamed: name) else { return nil }
    let id: String? =
      switch type.name {
      case "json", "jsonc": LocaleName.language(ofDataAt: path).map { _ in "json-messages" }
      case "yaml": LocaleName.language(ofDataAt: path).map { _ in "yaml-messages" }
      case "xml" where head.find("<resources", from: 0) != nil: "android-resources"
      default: nil
      }
    return id.flatMap(FileType.init).map { ($0, type.name == "xml" ? .content : .path) } ?? (
      type, .name
    )
  }

  /// For the extensions that several types share. Nil for the usual one.
  private static func languageID(ofAmbiguous name: String, head: Bytes) -> String? {
    func has(_ clues: StaticString...) -> Bool { clues.contains { head.find($0, from: 0) != nil } }
    func starts(with clues: StaticString...) -> Bool {
      clues.contains { head.has($0, at: head.skipping(from: 0, while: \.isSpace)) }
    }
    let stem = name.hasSuffix(".in") ? name.utf8.dropLast(3) : name.utf8[...]
    guard let dot = stem.lastIndex(of: UInt8(ascii: ".")) else { return nil }
    switch String(decoding: stem[dot...].dropFirst(), as: UTF8.self) {
    case "m":
      return starts(with: "%", "function", "classdef", "##", "# ", "1;")
        || has("\n%", "\nend") && !has("#import", "@end") ? "matlab" : nil
    case "mdoc": return starts(with: ".", "'") ? nil : "markdown"
    case "ts": return starts(with: "<?xml", "<!DOCTYPE TS", "<TS") ? "qt-linguist" : nil
    case "fs":
      return has("#version", "void main", "gl_") ? "glsl" : starts(with: "\\ ") ? "unknown" : nil
    case "v":
      return starts(with: "(*", "Require", "From", "module main") || has("\nfn ", "\nProof")
        ? "unknown" : nil
    case "ftl": return starts(with: "<") || has("<#", "<@", "[#", "${") ? "unknown" : nil
    case "asc":
      return starts(with: "-----BEGIN", "ncols", "NCOLS", "Version ", "date ")
        || has("-----BEGIN PGP") ? "unknown" : nil
    case let section
    where section.utf8.first?.isDigit == true && section.utf8.dropFirst().allSatisfy(\.isLetter):
      return starts(with: ".", "'\\\"", "'\"") ? "roff" : nil
    default: return nil
    }
  }

  private static func type(ofFileNamed name: String) -> FileType? {
    if let type = byFileName[name] { return type }
    if ["requirements", "constraints", "robots."].contains(where: name.hasPrefix),
      name.hasSuffix(".txt")
    {
      return byLanguageID["ini"]
    }
    if let dot = name.utf8.lastIndex(of: UInt8(ascii: ".")),
      let type = byFileName[String(name[dot...])]
    {
      return type
    }
    // `config.h.in`, and then `LICENSE-MIT`, `Dockerfile.dev` or a draft of mutt's.
    if name.hasSuffix(".in") { return type(ofFileNamed: String(name.dropLast(".in".count))) }
    let stem = String(name.prefix { !".-_".contains($0) })
    let mayHaveSuffix = [
      "readme", "license", "licence", "copying", "dockerfile", "makefile", "jenkinsfile",
    ]
    if ["mutt", "neomutt"].contains(stem), name.count(where: { $0 == "-" }) > 1, !name.contains(".")
    {
      return byLanguageID["mail"]
    }
    return mayHaveSuffix.contains(stem) ? byFileName[stem] : nil
  }

  private static func type(ofScript text: Bytes) -> FileType? {
    guard text.has("#!", at: 0) else { return nil }
    // Linux reads no more of a shebang.
    let line = text.slice(2, text.prefix(256).lineEnd(from: 0))
    return line.buffer.split { $0.isBlank || $0 == "/" }.lazy
      .compactMap {
        byFileName["#!" + String(decoding: $0.prefix(while: \.isLetter), as: UTF8.self)]
      }
      .first
  }
}
