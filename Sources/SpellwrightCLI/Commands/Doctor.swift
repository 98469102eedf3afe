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
    let workspace = arguments.makeWorkspace()
    let named = Path.absolute(arguments.operands.first ?? ".", from: Path.currentFolder)
    let configuration =
      FileStamp(named)?.kind == .folder
      ? workspace.configuration(forFolder: named) : workspace.configuration(forFile: named)
    // Loading the dictionaries shows a broken one.
    let speller = WordSpeller(configuration, languages: workspace.languages)
    let user = workspace.withSettings(\.user)

    var report = "Spellwright \(productVersion)\n"
    func section(_ title: String, _ lines: [String]) {
      report += "\n\(Console.styled(title, .bold))\n" + lines.map { "  \($0.printable)\n" }.joined()
    }
    func absent(_ path: String?, unless present: [String]) -> [String] {
      path.map { present.contains($0) ? [] : ["\($0) (not there yet)"] } ?? []
    }
    if FileStamp(named)?.kind != .folder {
      let file = FileWalk.Entry(path: named, shownPath: arguments.operands.first ?? named)
      section(
        "File", describe(file, workspace.check(file, options: CheckOptions(reportsHints: false))))
    }
    section(
      "Dictionaries",
      configuration.dictionaries(for: speller.languageCodes).found.map {
        "\($0.language): \($0.basePath).dic"
      }
        + ["installed: " + configuration.availableLanguages.joined(separator: ", ")])
    section("Project", [configuration.project?.root ?? "none; `spellwright init` makes one here"])
    let settings = configuration.writtenValues
    let changed = Setting.allCases.filter { settings[$0] != $0.defaultValue }.map { setting in
      let value = settings[setting]
      return "\(setting.rawValue): "
        + (value.array.flatMap { $0.count > 8 ? "\($0.count) entries" : nil } ?? value.description)
    }
    section(
      "Settings",
      absent(user.settingsFile, unless: configuration.settingsSources)
        + configuration.settingsSources
        + (changed.isEmpty ? ["all at their defaults"] : changed))
    let lists = configuration.wordLists.map(\.path)
    section(
      "Word lists",
      configuration.wordLists.map { "\($0.path) (\($0.count.counting("word")))" }
        + absent(user.wordList, unless: lists)
        + absent(configuration.project?.wordList, unless: lists))
    let isCacheWritable = user.cache.map {
      (try? File.createFolder($0)) != nil && access($0, W_OK) == 0
    }
    let cacheAdvice =
      isCacheWritable == true ? "" : " cannot be written, so each start is slow; set XDG_CACHE_HOME"
    section("Cache", [(user.cache ?? "The cache") + cacheAdvice])
    for tool in OtherTool.allCases
    where configuration.imported.contains(where: { $0.origin.tool == tool }) {
      let advice = "`spellwright init` carries these settings over to \(Project.settingsName)."
      section(tool.rawValue, tool.differences + [advice])
    }
    if let baseline = configuration.baseline, let path = configuration.project?.baseline {
      section("Baseline", ["\(path) (\(baseline.count.counting("finding")))"])
    }
    section("Problems", speller.problems.isEmpty ? ["none"] : speller.problems.map(\.message))
    try Console.write(report)
    return speller.problems.contains(where: \.isError) ? .error : .clean
  }
}

/// Which type the file got and why, and what of it is not checked.
private func describe(_ file: FileWalk.Entry, _ outcome: FileCheck) -> [String] {
  guard case .checked(let checked) = outcome else {
    guard case .skipped(let reason, let problems) = outcome else { return [] }
    return ["skipped: \(reason.rawValue)"] + problems.map(\.message)
  }
  let type = checked.fileType
  guard type.isKnown || checked.document.typeEvidence == .setting else {
    return [
      "type: unknown, since neither its name nor its first line tells one",
      "Its plain comments are read, and the rest for sure typos only. `fileTypes` can give it a type.",
    ]
  }
  let inner = type.isTranslation ? "" : type.inner.map { " around \($0.name)" } ?? ""
  return ["type: \(type.name)\(inner), by \(checked.document.typeEvidence.rawValue)"]
    + (type.pathLanguage.map { ["language: \($0), by its path, where the file names none"] } ?? [])
    + checked.missingLanguages.sorted().map {
      "not checked in \($0): `spellwright dictionaries add \($0)` looks for a dictionary"
    }
}
