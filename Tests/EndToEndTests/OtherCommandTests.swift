import JSONValue
import Platform
import Testing

struct OtherCommandTests {
  @Test func suggestTakesArgumentsOrInput() throws {
    let sandbox = try Sandbox()
    func firstTwo(_ script: String) throws -> [[Substring]] {
      try sandbox.shell(script).output.split(separator: "\n").map {
        Array($0.split(separator: "\t").prefix(2))
      }
    }
    let expected: [[Substring]] = [["Recieve", "Receive"], ["infact", "in fact"]]
    #expect(try firstTwo("spellwright suggest Recieve infact") == expected)
    #expect(
      try firstTwo(#"printf '\xef\xbb\xbfRecieve\r\n\r\ninfact' | spellwright suggest"#) == expected
    )
  }

  @Test func wordsAreAddedRemovedListedAndImported() throws {
    let sandbox = try Sandbox([
      "en.add": "/encoding=utf-8\n# vim\nzorblat\nirregardless/!\nrarish/?\ntwo words\n",
      "personal": "*utilize\r\nfrob/walk\r\n",
    ])
    let outcome = try sandbox.shell(
      "spellwright words add pear quux; spellwright words remove PEAR; spellwright words import en.add personal; spellwright words list"
    )
    #expect(outcome.output == "quux\nzorblat\n!irregardless\nrarish\n!utilize\nfrob\n")
    #expect(outcome.errors.contains(#""two words" is not one word"#))
    #expect(
      try sandbox.shell("spellwright words add --project blorp; cat .spellwright-words.txt").output
        == "blorp\n")
    #expect(try sandbox.shell(#"spellwright words add $'a\nb'"#).status == 2)
  }

  @Test func cspellSettingsWorkAndCarryOver() throws {
    let sandbox = try Sandbox([
      "cspell.config.yaml": """
      version: "0.2"
      language: en,en-GB
      import: [./conf/base.json, "@cspell/dict-rust/cspell-ext.json"]
      allowCompoundWords: true
      words: [Recieve]
      dictionaries: [team, typescript]
      ignoreRegExpList: ['/ID: \\w+/g', Urls]
      overrides:
        - filename: "**/*.{txt,text}"
          ignoreWords: [smal]
      """,
      "conf/base.json":
        #"{ "dictionaryDefinitions": [{"name": "team", "path": "team.txt"}], "flagWords": ["utilize->use", ""], "ignorePaths": ["old/**"], } // ours"#,
      "conf/team.txt": "# team\nseperate\n", "conf/old/a.md": "A wierd note",
      "a.txt": "A smal note",
      "a.md": "We recieve a seperate colour. ID: wierd. We utilize a smal note.",
    ])
    let expected = ["a.md:1:45: misspelling: utilize", "a.md:1:55: misspelling: smal"]
    let outcome = try sandbox.shell("spellwright check")
    #expect(outcome.places == expected)
    #expect(outcome.output.contains("utilize -> use\n"))
    #expect(outcome.errors.contains("`spellwright doctor`"))
    let doctor = try sandbox.shell("spellwright doctor").output
    #expect(
      doctor.contains(#": "allowCompoundWords""#) && doctor.contains("@cspell/dict-rust")
        && doctor.contains("Identifiers"))
    #expect(
      try sandbox.shell(
        "spellwright init >&2; rm cspell.config.yaml conf/base.json; spellwright check --no-baseline"
      ).places == expected)
  }

  @Test func doctorSaysHowToMendAMissingDictionary() throws {
    let outcome = try Sandbox([".spellwright.json": #"{"languages": ["en", "sv"]}"#]).shell(
      "spellwright doctor")
    #expect(outcome.status == 2)
    #expect(outcome.output.contains("en_US.dic"))
    #expect(outcome.output.contains("hunspell-sv"))
  }

  /// Drives `command` in a real terminal. Each step waits for a text on the screen, then types.
  private func inTerminal(
    _ sandbox: Sandbox, _ command: String, steps: [(wait: String, keys: String)]
  ) throws -> String {
    let script = steps.map { "see '\($0.wait)'; t send-keys \($0.keys)" }.joined(separator: "\n")
    let outcome = try sandbox.shell(
      """
      t() { tmux -S ../socket$$ -f /dev/null -u "$@"; }
      trap 't capture-pane -ep; t kill-server' EXIT
      see() { for _ in $(seq 1200); do t capture-pane -p | grep -qF -- "$1" && return; sleep 0.05; done; exit 9; }
      t new-session -d -x 100 -y 40 "stty -g > ../before; $program \(command); stty -g | cmp - ../before && echo restored; cat"
      \(script)
      see restored
      """)
    #expect(outcome.status == 0, "\(outcome.output)")
    return outcome.output
  }

  @Test func reviewChangesLearnsAndUndoes() throws {
    let sandbox = try Sandbox([
      "a.md": "We recieve a smal note, and recieve a seperate one.\r\n",
      "b.md": "A wierd and untill note, becuase wierd.", "c.md": "A wierd or finall note",
    ])
    let screen = try inTerminal(
      sandbox, "review",
      steps: [
        ("Misspelled \"recieve\"", "a Enter"), ("Misspelled \"smal\"", "r tiny Enter"),
        ("Misspelled \"seperate\"", "r other Enter"),
        ("Misspelled \"wierd\"", "u"), ("Misspelled \"seperate\"", "1"),
        ("Misspelled \"wierd\"", "i"),
        ("Misspelled \"untill\"", "l"), ("Misspelled \"becuase\"", "1"),
        ("Misspelled \"finall\"", "C-c"),
      ])
    #expect(screen.contains("Made 5 changes and learned 1 word."))
    #expect(!screen.contains("finall"))
    #expect(try sandbox.read("a.md") == "We receive a tiny note, and receive a separate one.\r\n")
    #expect(try sandbox.read("b.md") == "A wierd and untill note, because wierd.")
    #expect(try sandbox.read("../config/spellwright/words.txt") == "untill\n")
  }

  @Test func reviewWorksThroughTheBaseline() throws {
    let sandbox = try Sandbox(["a.md": "We recieve a smal note."])
    try sandbox.shell("spellwright check --update-baseline")
    let screen = try inTerminal(
      sandbox, "review", steps: [("Misspelled \"recieve\"", "1"), ("Misspelled \"smal\"", "q")])
    #expect(screen.contains("The baseline now lists 1 finding."))
  }

  @Test func aWordLearnedOnlyForOneselfStaysInTheBaseline() throws {
    let sandbox = try Sandbox(["a.md": "We recieve a smal note."])
    try sandbox.shell("spellwright check --update-baseline")
    _ = try inTerminal(
      sandbox, "review", steps: [("Misspelled \"recieve\"", "l"), ("Misspelled \"smal\"", "q")])
    #expect(try sandbox.shell("spellwright check --no-user-config").status == 0)
  }

  @Test func reviewShowsNamesAndRenamesNothing() throws {
    let sandbox = try Sandbox([
      ".spellwright.json": #"{"checkFileNames": true}"#, "seperate/recieve.md": "A wierd note.",
    ])
    _ = try inTerminal(
      sandbox, "review",
      steps: [
        ("\"separate\"? (in the name)", "1"), ("Nothing is renamed here.", "p"),
        ("\"receive\"? (in the name)", "Space"), ("Misspelled \"wierd\"", "1"),
        ("No more findings", "q"),
      ])
    #expect(try sandbox.read(".spellwright-words.txt") == "seperate\n")
    #expect(try sandbox.read("seperate/recieve.md") == "A weird note.")
  }

  @Test func initAsksAboutDoubtfulWordsAndFixes() throws {
    let sandbox = try Sandbox([
      "a.md": "We recieve the smal note.", "b.md": "It is a smal thing.",
    ])
    _ = try inTerminal(
      sandbox, "init", steps: [("2× smal", "y Enter"), ("Fix 1 sure typo", "Enter")])
    #expect(try sandbox.read(".spellwright-words.txt") == "smal\n")
    #expect(try sandbox.read("a.md") == "We receive the smal note.")
  }

  @Test func aTerminalShowsTheSourceLineInColorUnlessRefused() throws {
    let sandbox = try Sandbox(["a.txt": "漢\tA smal \u{1b}[2J note"])
    sandbox.environment["NO_COLOR"] = nil
    #expect(try inTerminal(sandbox, "check", steps: []).contains("\u{1b}[31msmal"))
    sandbox.environment["NO_COLOR"] = "1"
    #expect(
      try inTerminal(sandbox, "check", steps: []).contains(
        "    漢  A smal \\u{1b}[2J note\n          ^^^^\n"))
  }
}
