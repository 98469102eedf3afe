import Foundation
import JSONValue
import Testing

/// Projects that are set up for another checker.
struct SwitchingTests {
  static let text = "We recieve a seperate note.\n"

  private func words(_ sandbox: Sandbox, _ arguments: String = "") throws -> [String] {
    let outcome = try sandbox.shell("spellwright check --format json " + arguments)
    #expect(outcome.status < 2, "\(outcome.errors)")
    return try JSON(parsing: outcome.output).array!.map {
      "\($0["path"].string!) \($0["word"].string!)"
    }
  }

  static func hook(_ id: String, _ rest: String) -> String {
    "repos:\n- repo: local\n  hooks:\n  - id: \(id)\n    \(rest)\n"
  }

  /// Each excuses "recieve", and leaves out the folder `old`.
  static let settings: [[String: String]] = [
    [
      "_typos.toml":
        "[default.extend-words]\nrecieve = 'recieve'\n[files]\nextend-exclude = ['old']"
    ],
    [
      ".typos.toml": "default.extend-ignore-re = ['(?Rm)^We \\w+']\nfiles.extend-exclude = ['old/']"
    ],
    [
      "typos.toml":
        "[type.md]\nextend-ignore-words-re = ['^rec.*$']\n[type.x]\nextend-glob = ['old/*']\ncheck-file = false"
    ],
    [
      "Cargo.toml":
        "[workspace.metadata.typos]\ndefault.extend-identifiers.recieve = 'recieve'\nfiles.extend-exclude = ['/old']"
    ],
    [
      ".codespellrc":
        "\u{FEFF}[codespell]\r\nskip = *.svg,\r\n  ./old/*\r\nignore-words-list = a,Recieve"
    ],
    ["setup.cfg": "[codespell]\nskip = */old/*\nignore-words = w.txt", "w.txt": "recieve\n"],
    ["pyproject.toml": "[tool.codespell]\nskip = ['old']\nignore-regex = 'rec\\w+'"],
    [".pre-commit-config.yaml": hook("codespell", "args: [-L, 'a,recieve', --skip=old]")],
    [
      ".pre-commit-config.yaml": hook(
        "codespell", "args: [-Lrecieve]\n    exclude: '(?x)^( old/ )'")
    ],
    [
      ".pre-commit-config.yaml": hook("typos", "args: [--config, c/t.toml]\n    files: ^docs/"),
      "c/t.toml": "default.extend-words.recieve = 'Recieve'",
    ],
    [".codespellrc": "[codespell]\rskip = old", "cspell.json": #"{"words": ["recieve"]}"#],
    ["cspell.json": #"{"ignorePaths": ["old"]}"#, "docs/cspell.json": #"{"words": ["recieve"]}"#],
    ["cspell.json": #"{"files": ["docs/**"], "ignoreRegExpList": ["(?<=We\\s+)[\\w-.]+"]}"#],
    [
      "cspell.yaml": """
      ignorePaths: [{glob: "old/*.+(md|txt)"}]
      ignoreRegExpList: [both]
      patterns:
        - {name: both, pattern: [Email, Word]}
        - name: word
          pattern: |
            /rec \\p{Letter}+/gxu
      """
    ],
    [
      "cspell.config.toml": """
      ignorePaths = ["${cwd}/old", "w.txt"]
      language = "*"
      dictionaryDefinitions = [{name = "a", path = "${cwd}/w.txt"}]
      languageSettings = [{languageId = "markdown", dictionaries = ["a"]}]
      """, "w.txt": "# cspell-dictionary: split\nto recieve-it\n",
    ],
    [".vscode/settings.json": #"{"cSpell.words": ["recieve"], "cSpell.ignorePaths": ["old"]}"#],
  ]

  @Test(arguments: settings) func settingsWorkUnchangedAndCarryOver(files: [String: String]) throws
  {
    let sandbox = try Sandbox(
      files.merging(["docs/a.md": Self.text, "old/a.md": Self.text]) { $1 })
    #expect(try words(sandbox) == ["docs/a.md seperate"])
    let theirs = files.keys.filter { $0 != "w.txt" }.joined(separator: " ")
    try sandbox.shell("spellwright init; rm \(theirs)")
    #expect(try words(sandbox, "--no-baseline") == ["docs/a.md seperate"])
  }

  @Test(arguments: settings) func theyHoldFixesBackBesideOurOwn(files: [String: String]) throws {
    let ours = ["docs/a.md": Self.text, "old/a.md": Self.text, ".spellwright.json": "{}"]
    let sandbox = try Sandbox(files.merging(ours) { $1 })
    #expect(try words(sandbox, "--fix docs old").count == 3)
    #expect(try sandbox.read("docs/a.md") == "We recieve a separate note.\n")
    #expect(try sandbox.read("old/a.md") == Self.text)
  }

  @Test(arguments: [
    (#""ignoreRegExpList": ["a(?<=b+)c"]"#, "a(?<=b+)c"), (#""language": "en,yo""#, "yo"),
    (#""ignoreRegExpList": ["/\\p{Nonsense}/u"]"#, "Nonsense"),
    (#""minWordLength": 6"#, "minWordLength"),
    (#""ignorePaths": ["!(a).md"]"#, "!(a).md"),
    (#""dictionaryDefinitions": [{"name": "a", "path": "~/a.txt", "addWords": true}]"#, "~/a.txt"),
    (
      #""dictionaryDefinitions": [{"name": "a", "path": "gone.txt", "addWords": true}]"#, "gone.txt"
    ),
  ])
  func whatCannotBeHonoredIsAWarningThatNamesIt(member: String, name: String) throws {
    let sandbox = try Sandbox(["cspell.json": "{\(member)}", "a.md": "Fine."])
    let outcome = try sandbox.shell("spellwright check")
    #expect(outcome.status == 0 && outcome.errors.contains("warning"))
    #expect(outcome.errors.contains(name))
    #expect(try sandbox.shell("spellwright init && spellwright check").status == 0)
  }

  @Test func aPatternThatCannotBeHonoredHoldsFixesBack() throws {
    let sandbox = try Sandbox(["cspell.json": #"{"ignoreRegExpList": ["a("]}"#, "a.md": Self.text])
    #expect(try words(sandbox, "--fix").count == 2)
  }

  @Test func cspellsFilesAndTypesLimitWhatIsRead() throws {
    let sandbox = try Sandbox([
      "cspell.json": #"{"files": ["docs/**"], "enabledFileTypes": {"python": false}}"#,
      "a.md": "We recieve it.", "docs/a.py": "# We recieve it.",
      "docs/a.md": "---\ncSpell:ignore: recieve\n---\nWe recieve it.",
    ])
    #expect(try words(sandbox) == [])
    #expect(try words(sandbox, "a.md") == ["a.md recieve"])
  }

  @Test func codespellsCommentsAndExcludedLinesCount() throws {
    let sandbox = try Sandbox([
      "pyproject.toml":
        "# A wierd one.\n[tool.codespell]\nexclude-file = 'lines'\nignore-words-list = 'teh, thier'\nskip = 'lines'",
      "lines": "# Wait (untill) it ends.\n",
      "a.py": """
      # We recieve a seperate note.  # codespell:ignore recieve
      # We recieve a seperate note.  # codespell:ignore
        # Wait (untill) it ends.
      """,
    ])
    #expect(try words(sandbox) == ["a.py seperate", "pyproject.toml wierd"])
  }

  @Test func typosCorrectionsAndLocaleCount() throws {
    let sandbox = try Sandbox([
      "_typos.toml": "[default]\nlocale = 'en-us'\nextend-words = {utilize = 'use', simply = ''}",
      "a.md": "We simply utilize the colour.",
    ])
    #expect(try words(sandbox) == ["a.md simply", "a.md utilize", "a.md colour"])
  }
}
