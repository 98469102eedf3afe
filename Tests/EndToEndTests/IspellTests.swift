import Foundation
import Testing

struct IspellTests {
  /// The replies after the banner, each without its later guesses.
  private func replies(_ sandbox: Sandbox, _ input: String, flags: String = "") throws -> [String] {
    try sandbox.write(input, to: "input")
    let lines = try sandbox.shell("spellwright ispell -a \(flags) < input").output
      .components(separatedBy: "\n")
    #expect(lines[0].hasPrefix("@(#) International Ispell Version 3.2.06"))
    return lines.dropFirst().dropLast().map {
      $0.replacing(#/^(& \S+) \d+ (\d+: [^,]+).*/#) { "\($0.1) \($0.2)" }
    }
  }

  @Test(arguments: [
    ("We recieve it", ["*", "& recieve 3: receive", "*", ""]),
    ("^*😀 café recieve\r\n\n", ["*", "& recieve 9: receive", "", ""]),
    ("\u{FEFF}!\nWe recieve it\n%\nit\n", ["& recieve 3: receive", "", "*", ""]),
    ("@recieve\nRecieve\n", ["*", ""]), ("xqzzkjvwqpxx\n", ["# xqzzkjvwqpxx 0", ""]),
    ("!\n+\n\\ref{recieve}\n-\n^see recieve\n", ["", "& recieve 5: receive", ""]),
    ("!\n~a.html\n<p class=\"recieve it\">\n", [""]),
  ])
  func eachLineGetsItsReplies(input: String, expected: [String]) throws {
    #expect(try replies(Sandbox(), input) == expected)
  }

  @Test(arguments: ["hunspell -d en_US -i utf-8", "aspell -d en_US --encoding=utf-8"])
  func verdictsAndOffsetsAreThoseOfItsPeers(peer: String) throws {
    let sandbox = try Sandbox([
      "input": "We recieve it\n^— “a wierd” one\n@teh\n!\nteh seperate one\n"
    ])
    func outline(_ command: String) throws -> String {
      try sandbox.shell(command + " -a < input | tail -n +2").output
        .replacing(#/& (\S+) \d+ (\d+):.*/#) { "\($0.1) \($0.2)" }
    }
    #expect(try outline("spellwright ispell") == outline(peer))
    #expect(try outline(peer).contains("wierd 6"))
  }

  @Test func wordsAreSavedOnlyOnRequestAndWhereAsked() throws {
    let sandbox = try Sandbox(["own": "personal_ws-1.1 en 1\nwierd\n"])
    #expect(try replies(sandbox, "*Zorblat\n&Frobz\n@smal\n#\n*late\nzorblat\n") == ["*", ""])
    #expect(try sandbox.read("../config/spellwright/words.txt") == "Zorblat\nfrobz\n")
    #expect(try replies(sandbox, "*quuz\n#\nwierd frobz\n", flags: "-p own") == ["*", "*", ""])
    #expect(try sandbox.read("own") == "personal_ws-1.1 en 1\nwierd\nquuz\n")
  }

  @Test func aNamedDictionaryOutweighsTheSettings() throws {
    let sandbox = try Sandbox([".spellwright.json": #"{"languages": ["de"], "words": ["smal"]}"#])
    #expect(try replies(sandbox, "Garten smal\n", flags: "-d default -m -B") == ["*", "*", ""])
    #expect(try replies(sandbox, "colour\n", flags: "-damerican") == ["& colour 0: color", ""])
    let missing = try sandbox.shell("spellwright ispell -a -d sv </dev/null")
    #expect(missing.status == 2 && missing.output == "" && missing.errors.contains("hunspell-sv"))
  }

  @Test func underItsOtherNameItListsMistakesAndGivesItsVersion() throws {
    let outcome = try Sandbox().shell(
      #"ln -s "$program" spellwright-ispell; printf 'A smal note\nWe recieve it' | ./spellwright-ispell -l; ./spellwright-ispell -vv"#
    )
    #expect(outcome.output.hasPrefix("smal\nrecieve\n@(#) International Ispell"))
  }

  @Test(arguments: ["--mode=tex", "--mode tex"]) func aModeIsNamedEitherWay(flags: String) throws {
    #expect(try replies(Sandbox(), "!\n^$a recieve$\n", flags: flags) == [""])
  }

  /// It asks until the reply changes, since a session looks for changes only now and then.
  @Test func aSessionTakesUpAChangedDictionaryAndEndsWithoutOne() throws {
    let sandbox = try Sandbox(["d/xx.aff": "", "d/xx.dic": "1\nzorb\n"])
    sandbox.environment["DICPATH"] = sandbox.root + "/d"
    let outcome = try sandbox.shell(
      #"""
      coproc pipe { spellwright ispell -a -d xx; }
      exec 3<&"${pipe[0]}" 4>&"${pipe[1]}"; trap '' PIPE; read -r _ <&3
      ask() { echo quuz >&4; read -r reply <&3 && read -r _ <&3; }
      ask; echo "${reply:0:6}"; printf '2\nzorb\nquuz\n' > d/xx.dic
      for _ in $(seq 100); do ask; [ "$reply" = '*' ] && break; sleep 0.1; done; echo "$reply"
      rm d/xx.*; for _ in $(seq 100); do ask || { echo ended; break; }; sleep 0.1; done
      """#)
    #expect(outcome.output == "# quuz\n*\nended\n", "\(outcome.errors)")
    #expect(outcome.errors.contains("xx"))
  }
}
