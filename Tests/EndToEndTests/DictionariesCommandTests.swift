import Platform
import Testing

@Suite struct DictionariesCommandTests {
  private let sandbox: Sandbox

  init() throws {
    sandbox = try Sandbox([
      "from/qq_QQ.aff": "SET UTF-8\n", "from/qq_QQ.dic": "1\nblorf\n",
      "other/qq_QQ.aff": "", "other/qq_QQ.dic": "1\nsnarp\n",
      "broken/zz.aff": "", "broken/zz.dic": "no count\n", "temporary/.keep": "",
    ])
    sandbox.environment["XDG_DATA_HOME"] = sandbox.root + "/data"
    sandbox.environment["TMPDIR"] = sandbox.root + "/temporary"
    sandbox.environment["PATH"] = sandbox.root + "/bin:" + (sandbox.environment["PATH"] ?? "")
  }

  @discardableResult private func run(_ arguments: String) throws -> Subprocess.Outcome {
    let outcome = try sandbox.shell("spellwright dictionaries " + arguments)
    #expect(names(in: "temporary") == [".keep"])
    return outcome
  }

  private func names(in folder: String = "data/hunspell") -> [String] {
    ((try? File.entries(in: sandbox.root + "/" + folder)) ?? []).map(\.name).sorted()
  }

  private func stubApt(_ script: String) throws {
    try sandbox.write("#!/bin/sh\n\(script)\n", to: "bin/draft")
    // A copy, since another test's child may still hold a file that this process wrote.
    try sandbox.shell("install -m 755 bin/draft bin/apt-get")
  }

  @Test(arguments: ["aff", "dic"]) func aPairIsAddedListedAndRemoved(suffix: String) throws {
    #expect(try run("add from/qq_QQ.\(suffix)").status == 0)
    #expect(names() == ["qq_QQ.aff", "qq_QQ.dic"])
    let marked = try run("").output.split(separator: "\n").filter { $0.hasSuffix("(yours)") }
    #expect(marked.map { $0.contains("/data/hunspell/qq_QQ.dic") } == [true])
    #expect(try sandbox.shell("echo blorf | spellwright check --language qq -").status == 0)
    #expect(try run("remove qq").status == 0)
    #expect(names() == [])
  }

  @Test func differentFilesAreReplacedOnlyByForce() throws {
    try run("add from/qq_QQ.aff")
    #expect(try run("add from/qq_QQ.aff").errors.contains("already"))
    #expect(try run("add other/qq_QQ.aff").errors.contains("--force"))
    #expect(try sandbox.read("data/hunspell/qq_QQ.dic") == "1\nblorf\n")
    #expect(try run("add --force other/qq_QQ.aff").errors.contains("Replaced qq_QQ"))
    #expect(try sandbox.read("data/hunspell/qq_QQ.aff") == "")
  }

  @Test func aLinkIsReplacedAndNotItsTarget() throws {
    try sandbox.shell(#"mkdir -p data/hunspell; ln -s "$PWD"/from/* data/hunspell"#)
    #expect(try run("add --force other/qq_QQ.aff").status == 0)
    #expect(try sandbox.read("from/qq_QQ.dic") == "1\nblorf\n")
  }

  @Test(arguments: [
    ("add broken/zz.aff", "broken/zz.dic does not start with"), ("add none.aff", "none.dic"),
    ("add none.oxt", "no such file"), ("add notes.txt", "neither a language code"),
    ("add 'my words.dic'", "not named for its language"), ("add qq", "Debian has no package"),
    ("add", "say list"), ("remove en_US", "not one of your own"),
    ("remove ../../from/qq_QQ", "not one of your own"),
  ])
  func badInputIsExplained(arguments: String, message: String) throws {
    let outcome = try run(arguments)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains(message))
    #expect(names() == [])
  }

  @Test func membersOfAnExtensionAreNeitherPathsNorPatterns() throws {
    try sandbox.shell(
      """
      mkdir -- '-d[x]' inner; cp from/* './-d[x]'; cp other/qq_QQ.aff yy.aff
      cp other/qq_QQ.dic yy.dic; touch hyph_qq.dic; zip -qr 'a[1].oxt' './-d[x]' hyph_qq.dic
      cd inner; zip -q '../a[1].oxt' ../yy.aff ../yy.dic
      """)
    #expect(try run("add 'a[1].oxt'").status == 0)
    #expect(names() == ["qq_QQ.aff", "qq_QQ.dic", "yy.aff", "yy.dic"])
    #expect(names(in: "data") == ["hunspell"])
  }

  @Test(arguments: [
    ("echo text > a.oxt", "no zip archive"), ("zip -q a.oxt from/*.dic", "no pair"),
    ("zip -qr a.oxt from other", "of one name"), ("zip -qr a.oxt from broken", "number of words"),
    ("zip -qr -P secret a.oxt from", "encrypted"),
    ("truncate -s 65M from/qq_QQ.dic; zip -1qr a.oxt from", "larger than 64 MB"),
  ])
  func aBadExtensionInstallsNothing(script: String, message: String) throws {
    try sandbox.shell(script)
    #expect(try run("add a.oxt").errors.contains(message))
    #expect(names() == [])
  }

  @Test func aLanguageComesFromItsPackage() throws {
    try sandbox.write(
      "Package: hunspell-no\nVersion: 1\nArchitecture: all\nMaintainer: t\nDescription: t\n",
      to: "deb/DEBIAN/control")
    try sandbox.shell(
      """
      d=deb/usr/share/hunspell; mkdir -p $d; cp from/* $d; chmod 755 deb/DEBIAN
      for s in aff dic; do ln -s qq_QQ.$s $d/nb_NO.$s; ln -s "$PWD/from/qq_QQ.$s" $d/nn_NO.$s; done
      dpkg-deb --build deb stub.deb
      """)
    try stubApt(#"[ "$*" = "download hunspell-no" ] && cp '\#(sandbox.root)/stub.deb' ."#)
    #expect(try run("add no").errors.contains("Added nb_NO"))
    #expect(try run("add nn").errors.contains("holds no dictionary for nn"))
    #expect(names() == ["nb_NO.aff", "nb_NO.dic"])
    #expect(try sandbox.read("data/hunspell/nb_NO.dic") == "1\nblorf\n")
    #expect(try run("remove no").status == 0)
  }

  @Test func aFailedDownloadSaysWhy() throws {
    try stubApt("echo 'E: Unable to locate package' >&2; exit 100")
    let outcome = try run("add sv from/qq_QQ.aff")
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("hunspell-sv (E: Unable to locate package)"))
    #expect(names() == ["qq_QQ.aff", "qq_QQ.dic"])
  }
}
