import JSONValue
import Lexicon
import Platform
import TextModel

/// The manuals and messages of the pinned packages in one language, as pages of plain paragraphs.
struct Translations {
  struct Page {
    let project: String
    let text: [UInt8]
  }

  /// Each project's packages. Projects are independent witnesses of a word.
  private static let projects = [
    "apache-superset", "apache2-doc", "debian-faq", "homeassistant", "indico",
    "jupyterlab-language-pack", "node-typescript", "python3-django", "spyder", "wagtail",
  ]
  /// Messages are cut into pages of up to so many, about as long as those of manuals.
  private static let longestPage = 250

  private(set) var pages: [Page] = []
  /// A message that a project repeats counts once.
  private var seen: Set<String> = []

  init(_ language: String, in folders: BuildFolders) throws {
    var generator = RepeatableGenerator()
    let packages = try folders.packages().map(\.name)
    for project in Self.projects {
      var messages: [String] = []
      let paths = packages.filter { $0.hasPrefix(project) }.map(folders.folder).flatMap(files)
      for path in paths where Self.path(path, isIn: language) {
        if path.hasSuffix(".html") {
          add(try Self.paragraphs(ofPage: path), to: project)
        } else if path.hasSuffix(".po") {
          messages += try Self.messages(ofCatalog: path)
        } else if path.hasSuffix(".json") {
          messages += (try? JSON(parsing: read(path)[...])).map(Self.strings) ?? []
        }
      }
      var rest = messages.filter { seen.insert($0).inserted }[...]
      while !rest.isEmpty {
        let page = rest.prefix(Int.random(in: 1...Self.longestPage, using: &generator))
        add(Array(page), to: project)
        rest = rest.dropFirst(page.count)
      }
    }
  }

  /// The tables count five pages in six. The ranking learns from the others how far to trust them.
  func pages(heldOut: Bool) -> [Page] {
    pages.enumerated().filter { $0.offset.isMultiple(of: 6) == heldOut }.map(\.element)
  }

  private mutating func add(_ paragraphs: [String], to project: String) {
    pages.append(Page(project: project, text: Array(paragraphs.joined(separator: "\n\n").utf8)))
  }

  /// By a folder or a file such as `pt`, `pt_BR` or `pt-br.json`.
  private static func path(_ path: String, isIn language: String) -> Bool {
    path.split(separator: "/").suffix(4).contains {
      let code = LanguageCode(String($0.prefix { $0 != "." }))
      return code.base == language && code.name.count <= "pt_br".count
    }
  }

  private static func paragraphs(ofPage path: String) throws -> [String] {
    var paragraphs: [String] = []
    forEachChunk(of: try read(path), named: path) { chunk, text in
      paragraphs += chunk.passages.map { passage in
        passage.words.reduce(into: "") { paragraph, index in
          let traits = chunk.words[index].traits
          let joint =
            traits.contains(.startsSentence)
            ? ". "
            : traits.contains(.followsHyphen) ? "-" : traits.contains(.followsWord) ? " " : ", "
          paragraph += (paragraph.isEmpty ? "" : joint) + chunk.spelling(ofWordAt: index, in: text)
        }
      }
    }
    return paragraphs
  }

  private static func messages(ofCatalog path: String) throws -> [String] {
    var (messages, isTranslation) = ([String](), false)
    for line in try read(path).split(separator: 0x0A) {
      if line.first != UInt8(ascii: "\"") {
        isTranslation = line.starts(with: "msgstr".utf8)
        if isTranslation { messages.append("") }
      }
      guard isTranslation else { continue }
      // Its strings are escaped nearly as those of JSON are.
      let quoted = try? JSON(parsing: line.drop { $0 != UInt8(ascii: "\"") })
      messages[messages.count - 1] += quoted?.string ?? ""
    }
    return messages
  }

  private static func strings(in json: JSON) -> [String] {
    json.string.map { [$0] } ?? json.strings
      ?? (json.members ?? []).flatMap { strings(in: $0.value) }
  }
}
