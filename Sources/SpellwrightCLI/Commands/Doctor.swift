import Checking
import Configuration
import JSONValue
import Platform
import Workspace

extension Command {
  static let doctor = Command(
    name: "doctor", operands: "[PATH]",
    summary:
      "Show a file's type, the dictionaries, settings and word lists in force, and what to mend",
    options: [.noUserConfig]
  ) { (arguments) throws(Failure) in
    let doctor = Doctor(about: arguments.operands.first ?? ".", in: arguments.makeWorkspace())
    try Console.write(doctor.report)
    return doctor.problems.contains(where: \.isError) ? .error : .clean
  }
}

/// What is in force for a file or a folder.
private struct Doctor {
  /// A longer list in the settings is only counted.
  private static let mostEntriesShown = 8

  private let workspace: Workspace
  /// Nil for a folder.
  private let file: FileWalk.Entry?
  private let configuration: Configuration
  private let speller: WordSpeller

  init(about written: String, in workspace: Workspace) {
    let path = Path.absolute(written, from: Path.currentFolder)
    let isFolder = FileStamp(path)?.kind == .folder
    self.workspace = workspace
    file = isFolder ? nil : FileWalk.Entry(path: path, shownPath: written)
    configuration =
      isFolder ? workspace.configuration(forFolder: path) : workspace.configuration(forFile: path)
    // Loading the dictionaries shows a broken one.
    speller = WordSpeller(configuration, languages: workspace.languages)
  }

  var problems: [Problem] { speller.problems }

  var report: String {
    let project = configuration.project?.root ?? "none; `spellwright init` makes one here"
    var sections: [(title: String, lines: [String])] = [
      ("File", file.map(describe) ?? []), ("Dictionaries", dictionaries), ("Project", [project]),
      ("Settings", settings), ("Word lists", wordLists), ("Cache", [cache]),
    ]
    sections += OtherTool.allCases.map { ($0.rawValue, advice(onLeaving: $0)) }
    sections.append(("Baseline", baseline))
    sections.append(("Problems", problems.isEmpty ? ["none"] : problems.map(\.message)))
    return sections.filter { !$0.lines.isEmpty }.reduce("Spellwright \(productVersion)\n") {
      $0 + "\n\(Console.styled($1.title, .bold))\n"
        + $1.lines.map { "  \($0.printable)\n" }.joined()
    }
  }

  private var user: UserFolders { workspace.withSettings(\.user) }

  private var dictionaries: [String] {
    let inUse = configuration.dictionaries(for: speller.languageCodes).found
    return inUse.map { "\($0.language): \($0.basePath).dic" }
      + ["installed: " + configuration.availableLanguages.joined(separator: ", ")]
  }

  private var settings: [String] {
    let (values, sources) = (configuration.writtenValues, configuration.settingsSources)
    let changed = Setting.allCases.filter { values[$0] != $0.defaultValue }.map { setting in
      let count = values[setting].array?.count ?? 0
      let shown = count > Self.mostEntriesShown ? "\(count) entries" : values[setting].description
      return "\(setting.rawValue): \(shown)"
    }
    return absent([user.settingsFile], from: sources) + sources
      + (changed.isEmpty ? ["all at their defaults"] : changed)
  }

  private var wordLists: [String] {
    let lists = configuration.wordLists
    return lists.map { "\($0.path) (\($0.count.counting("word")))" }
      + absent([user.wordList, configuration.project?.wordList], from: lists.map(\.path))
  }

  private func absent(_ paths: [String?], from present: [String]) -> [String] {
    paths.compactMap(\.self).filter { !present.contains($0) }.map { "\($0) (not there yet)" }
  }

  private var cache: String {
    if let folder = user.cache, (try? File.createFolder(folder)) != nil, access(folder, W_OK) == 0 {
      return folder
    }
    return
      "\(user.cache ?? "The cache") cannot be written, so each start is slow; set XDG_CACHE_HOME"
  }

  private func advice(onLeaving tool: OtherTool) -> [String] {
    guard configuration.imported.contains(where: { $0.origin.tool == tool }) else { return [] }
    return tool.differences + [
      "`spellwright init` carries these settings over to \(Project.settingsName)."
    ]
  }

  private var baseline: [String] {
    guard let count = configuration.baseline?.count, let project = configuration.project else {
      return []
    }
    return ["\(project.baseline) (\(count.counting("finding")))"]
  }

  private func describe(_ file: FileWalk.Entry) -> [String] {
    switch workspace.check(file, options: CheckOptions(reportsHints: false)) {
    case .skipped(let reason, let problems):
      ["skipped: \(reason.rawValue)"] + problems.map(\.message)
    case .checked(let checked): Self.describe(checked)
    }
  }

  /// Which type the file got and why, and what of it is not checked.
  private static func describe(_ checked: CheckedDocument) -> [String] {
    let type = checked.fileType
    guard type.isKnown || checked.document.typeEvidence == .setting else {
      return [
        "type: unknown, since neither its name nor its first line tells one",
        "Its plain comments are read, and the rest for sure typos only. `fileTypes` can give it a type.",
      ]
    }
    let inner = type.isTranslation ? "" : type.inner.map { " around \($0.name)" } ?? ""
    var lines = ["type: \(type.name)\(inner), by \(checked.document.typeEvidence.rawValue)"]
    if let code = type.pathLanguage {
      lines.append("language: \(code), by its path, where the file names none")
    }
    return lines
      + checked.missingLanguages.sorted().map {
        "not checked in \($0): `spellwright dictionaries add \($0)` looks for a dictionary"
      }
  }
}
