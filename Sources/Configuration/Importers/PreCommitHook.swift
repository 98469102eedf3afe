import JSONValue
import Platform

/// A checker's hook in `.pre-commit-config.yaml`, where many projects keep its arguments.
struct PreCommitHook {
  static let fileName = ".pre-commit-config.yaml"

  private let hook: JSON
  /// Of the whole file.
  private let whole: JSON

  static func all(of tool: OtherTool, in json: JSON) -> [PreCommitHook] {
    let ids = ["", "-src", "-docker"].map { JSON(tool.rawValue + $0) }
    return (json["repos"].array ?? []).flatMap { $0["hooks"].array ?? [] }
      .filter { ids.contains($0["id"]) && $0["stages"] != ["commit-msg"] }
      .map { PreCommitHook(hook: $0, whole: json) }
  }

  static func file(of tool: OtherTool, in folder: String, files: inout SourceFiles) -> [String] {
    files.shared(fileName, in: folder, mentioning: tool.rawValue) { !all(of: tool, in: $0).isEmpty }
  }

  /// The hook's arguments. `valueOptions` has the long names of those that take a value, each with its
  /// letter if it has one. Any other is `true`, under the name that it was written with.
  func options(takingValues valueOptions: [String: Character?]) -> [JSON.Member] {
    var (rest, options) = ((hook["args"].strings ?? [])[...], [JSON.Member]())
    while let word = rest.popFirst() {
      guard word.hasPrefix("-") else { continue }
      let isLong = word.hasPrefix("--")
      let written = isLong ? word.dropFirst(2).prefix { $0 != "=" } : word.dropFirst().prefix(1)
      let name = valueOptions.first { !isLong && $0.value == written.first }?.key ?? String(written)
      let attached = word.dropFirst(written.count + (isLong ? 2 : 1))
      let value = attached.isEmpty ? nil : attached.trimmingPrefix("=").trimmed
      let takesValue = valueOptions.keys.contains(name)
      options.append(.init(name, takesValue ? JSON(value ?? rest.popFirst()) : true))
    }
    return options
  }

  /// pre-commit gives the hook only the files that pass these.
  func addFileFilters(to imported: inout ImportedSettings) {
    for level in [whole, hook] {
      if let excluded = level["exclude"].string, excluded != "^$" {
        imported.settings.add([PathPatterns.regexPrefix + excluded.trimmed], to: .ignorePaths)
      }
      if let included = level["files"].string, !included.isEmpty {
        // It ignores what does not match. The line end closes a last comment of a `(?x)` pattern.
        imported.settings.add(
          [PathPatterns.regexPrefix + "^(?!.*?(?:\(included.trimmed)(?x)\n))"], to: .ignorePaths)
      }
    }
    let excludedTypes = hook["exclude_types"].strings ?? []
    imported.settings.add(excludedTypes.flatMap(PathPatterns.ofFileType), to: .ignorePaths)
    for key in ["types", "types_or"] where ![.null, ["text"], ["file"]].contains(hook[key]) {
      imported.notUnderstood.append("\"\(key)\"")
    }
  }
}
