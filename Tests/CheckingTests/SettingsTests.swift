import Configuration
import JSONValue
import Platform
import TestSupport
import Testing
import Workspace

struct SettingsTests {
  @Test func laterSourcesWinAndListsAddUp() throws {
    let folder = try ScratchFolder([
      "config/spellwright/config.json":
        #"{"words": ["a"], "languages": ["fr"], "grammar": false, "checkStrings": false}"#,
      "p/.spellwright.json": "\u{feff}// ours\r\n"
        + #"{"words": ["c"], "languages": ["de"], "overrides": [{"files": ["docs/**"], "words": ["d"], "grammar": "default"}]}"#,
    ])
    let workspace = Workspace(
      user: UserFolders(environment: ["XDG_CONFIG_HOME": folder.path + "/config"]))
    workspace.withSettings {
      $0.setEditorSettings(["words": ["b"], "languages": ["es"], "checkStrings": true])
    }
    let configuration = workspace.configuration(forFile: folder.path + "/p/docs/x/a.md")
    let settings = configuration.writtenValues
    #expect(configuration.problems == [])
    #expect(configuration.project?.root == folder.path + "/p")
    #expect(settings[.words] == ["a", "b", "c", "d"])
    #expect(settings[.languages] == ["de"])
    #expect(configuration.settings(forProse: false).checkStrings)
    #expect(configuration.settings(forProse: true).grammar)
    #expect(
      !workspace.configuration(forFile: folder.path + "/p/a.md").settings(forProse: true).grammar)
  }

  @Test(arguments: [
    ("*", "", true), ("docs", "/docs", true), ("docs", "", false), ("*.md", "", false),
  ])
  func aFolderGetsTheOverridesOfAllItsFiles(pattern: String, below: String, applies: Bool) throws {
    let folder = try ScratchFolder([
      ".spellwright.json": #"{"overrides": [{"files": "\#(pattern)", "languages": ["de"]}]}"#
    ])
    let configuration = makeWorkspace().configuration(forFolder: folder.path + below)
    #expect(configuration.languages == [applies ? "de" : "en"])
  }

  @Test func theRootIsTheSettingsFolderThenGitThenTheWorkspace() throws {
    let folder = try ScratchFolder([
      "w/g/.git/HEAD": "", "w/g/s/.spellwright.json": "", "w/g/c/.vscode/cspell.json": "{}",
    ])
    let workspace = makeWorkspace()
    workspace.withSettings { $0.workspaceFolders = [folder.path + "/w"] }
    let roots = ["w/g/s/x/a", "w/g/c/a", "w/g/x/a", "w/x/a", "a"].map {
      workspace.configuration(forFile: "\(folder.path)/\($0)").project?.root
    }
    #expect(roots == ["w/g/s", "w/g/c", "w/g", "w", nil].map { $0.map { "\(folder.path)/\($0)" } })
  }

  @Test(arguments: [
    (#"{"spelling": "yes"}"#, #""spelling" must be true, false or "default""#),
    (#"{"words": "a"}"#, #""words" must be a list of strings"#),
    (#"{"Profile": "code"}"#, #""Profile" is not a setting; did you mean "profile"?"#),
    ("[]", "the settings must be an object"),
    (#"{"severity": {"typo": "hint"}}"#, #""severity" has "typo" where it takes"#),
    ("{\n\"words\": [a]}", "on line 2"),
    (#"{"overrides": [{"words": []}]}"#, #"each with "files""#),
    (#"{"ignorePatterns": ["a("]}"#, "bad pattern a("),
    (#"{"wordLists": ["gone.txt"]}"#, "gone.txt: No such file"),
  ])
  func mistakesAreNamed(text: String, message: String) throws {
    let folder = try ScratchFolder([".spellwright.json": text])
    let problems = makeWorkspace().configuration(forFile: folder.path + "/a.md").problems.map(
      \.message)
    #expect(
      problems.count == 1 && problems[0].contains(message) && problems[0].contains(folder.path),
      "\(problems)")
  }

  @Test(arguments: [
    ("vendor", "x/vendor/a.md", true), ("vendor/", "vendor/a.md", true),
    ("./vendor", "x/vendor/a.md", false), ("/a.md", "x/a.md", false),
    ("*.{md,txt}", "x/a.txt", true), ("docs/*.md", "docs/x/a.md", false),
    ("docs/**/*.md", "docs/a.md", true), ("**/x/**", "y/x/z/a", true),
    ("a?[0-9].md", "ab1.md", true), ("vendor", "vendors/a.md", false),
    ("docs !docs/kept.md", "docs/kept.md", false),
  ])
  func pathPatterns(patterns: String, path: String, isIgnored: Bool) throws {
    let settings: JSON = ["ignorePaths": JSON(patterns.split(separator: " ").map(String.init))]
    let folder = try ScratchFolder([".spellwright.json": settings.description])
    #expect(
      makeWorkspace().configuration(forFile: "\(folder.path)/\(path)").ignores(
        "\(folder.path)/\(path)") == isIgnored)
  }

  @Test(arguments: [
    "{}", "// {x}\n{\"words\": [\"]\"]}",
    "{\"overrides\": [ // ]\n{\"files\": \"b\"},\n], \"words\": []} // ours", "{\"overrides\": []}",
  ])
  func aRememberedLanguageKeepsTheFilesText(text: String) throws {
    let folder = try ScratchFolder([".spellwright.json": text])
    let workspace = makeWorkspace()
    try workspace.rememberLanguages(["de"], forFile: folder.path + "/x/[a].txt")
    #expect(
      workspace.configuration(forFile: folder.path + "/x/[a].txt").languages == ["de"])
    #expect(
      workspace.configuration(forFile: folder.path + "/x/a.txt").languages == ["en"])
    #expect(
      try Array(folder.read(".spellwright.json")).difference(from: Array(text)).removals.isEmpty)
  }

  @Test func aTraitTurnsOffDespiteAMistakeBesideIt() {
    let workspace = makeWorkspace(["autocorrect": true, "words": ["a"]])
    workspace.withSettings { $0.setEditorSettings(["autocorrect": false, "wrods": ["b"]]) }
    let settings = workspace.configuration(forFile: nil).writtenValues
    #expect(settings[.autocorrect] == false)
    #expect(settings[.words] == ["a"])
  }

  @Test func aChangedFileIsNotOverwritten() throws {
    let folder = try ScratchFolder(["a.md": "newer"])
    #expect(throws: Failure.self) {
      try File.replace(folder.path + "/a.md", expecting: Array("older".utf8), with: [0x78])
    }
    #expect(try folder.read("a.md") == "newer")
    #expect(throws: Failure.self) {
      try File.rewrite(folder.path + "/a.md", limit: .max) { _ in
        try? folder.write("saved just now", to: "a.md")
        return [0x78]
      }
    }
    #expect(try folder.read("a.md") == "saved just now")
  }

  @Test func settingsAreFoundAmongManyFiles() throws {
    let files = (0..<400).map { (String(repeating: "a", count: 100) + "\($0)", "") }
    let folder = try ScratchFolder(
      Dictionary(uniqueKeysWithValues: files + [("cspell.json", #"{"words": ["zorblat"]}"#)]))
    #expect(makeWorkspace().configuration(forFolder: folder.path).accepts("zorblat"))
  }

  @Test func cspellSettingsMayStandInAPackageFile() throws {
    let folder = try ScratchFolder([
      "package.json": #"{"name": "top", "cspell": {"words": ["zorblat"]}}"#,
      "inner/package.json": #"{"name": "inner", "words": ["other"]}"#,
    ])
    let configuration = makeWorkspace().configuration(
      forFile: folder.path + "/inner/a.md")
    #expect(configuration.problems == [])
    #expect(configuration.writtenValues[.words] == ["zorblat"])
    try folder.write(#"{"cspell": {"words": ["#, to: "package.json")
    let broken = makeWorkspace().configuration(forFile: folder.path + "/a.md")
    #expect(broken.problems.first?.message.contains("package.json") == true)
  }

  @Test func aCSpellDictionaryMayBeDefinedAfterItIsNamed() throws {
    let folder = try ScratchFolder([
      "cspell.json": #"{"import": ["./uses.json", "./defines.json"]}"#,
      "uses.json": #"{"dictionaries": ["team"]}"#,
      "defines.json":
        #"{"dictionaryDefinitions": [{"name": "team", "words": ["a"]}, {"name": "x", "words": ["b"]}]}"#,
    ])
    let configuration = makeWorkspace().configuration(forFile: folder.path + "/a.md")
    #expect(configuration.writtenValues[.words] == ["a"])
  }
}

/// `make reference` rewrites what these compare.
struct SettingsReferenceTests {
  private func expectCurrent(_ name: String, _ current: (String) -> String) throws {
    let path = "\(Repository.root)/docs/\(name)"
    if Subprocess.environment["SPELLWRIGHT_UPDATE_REFERENCE"] != nil {
      try File.rewrite(path, limit: .max) {
        Array(current(String(decoding: $0 ?? [], as: UTF8.self)).utf8)
      }
    }
    let text = String(decoding: try File.read(path, limit: .max), as: UTF8.self)
    let isCurrent = text == current(text)
    #expect(isCurrent, "docs/\(name) is stale: run `make reference`")
  }

  @Test func theSchemaIsCurrent() throws {
    try expectCurrent("spellwright.schema.json") { _ in SettingsReference.schema.fileText }
  }

  @Test func theTableIsCurrent() throws {
    let marker = "<!-- `make reference` writes the rest of this page. -->\n\n"
    try expectCurrent("settings.md") {
      $0[..<($0.firstRange(of: marker)?.lowerBound ?? $0.endIndex)] + marker
        + SettingsReference.table
    }
  }
}
