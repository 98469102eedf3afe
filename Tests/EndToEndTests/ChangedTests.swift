import Platform
import Testing

/// `--changed` blames a branch for all of its own lines, and for no others.
struct ChangedTests {
  let sandbox: Sandbox
  let git = Sandbox.git
  let append = "echo 'We recieve the mail.' >>"

  init() throws {
    sandbox = try Sandbox(["a.md": "A smal note.\n\n", "b.md": "One\rtwo\rthree.\n\n"])
    try sandbox.commitAll()
    try sandbox.shell("git branch -M main")
  }

  @Test(arguments: ["main", "main...HEAD", "main...", "main..HEAD"])
  func itComparesWithTheMergeBase(revision: String) throws {
    let outcome = try sandbox.shell(
      """
      git branch topic; sed -i s/smal/small/ a.md; \(git) commit -qam fix; git checkout -q topic
      \(append) a.md; \(git) commit -qam more; spellwright check --changed \(revision)
      """)
    #expect(outcome.places == ["a.md:3:4: misspelling: recieve"])
  }

  @Test(arguments: [
    "echo 'a.md -diff' > .gitattributes", "echo '*.md binary' > .gitattributes",
    "git update-index --assume-unchanged a.md",
    "git config diff.interHunkContext 9; git config diff.noprefix true",
  ])
  func noSettingOfGitHidesALine(setUp: String) throws {
    let outcome = try sandbox.shell("\(setUp); \(append) a.md; spellwright check --changed HEAD")
    #expect(outcome.places.contains("a.md:3:4: misspelling: recieve"))
  }

  @Test func aBranchThatIsNotCheckedOutIsRefused() throws {
    let outcome = try sandbox.shell(
      """
      git checkout -qb topic; \(append) a.md; \(git) commit -qam more; git checkout -q main
      spellwright check --changed main...topic
      """)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("\"topic\" is not checked out"))
  }

  @Test func gitEndsNoLineAtALoneReturn() throws {
    let outcome = try sandbox.shell("\(append) b.md; spellwright check --changed HEAD")
    #expect(outcome.places == ["b.md:5:4: misspelling: recieve"])
  }

  @Test func eachRepositoryHasItsOwnChanges() throws {
    let outcome = try sandbox.shell(
      """
      git init -q sub; cp a.md sub; git -C sub add .; \(git) -C sub commit -qm a; git add . 2>/dev/null
      \(git) commit -qm sub; \(append) sub/a.md; \(git) -C sub commit -qam b
      git clone -q . ../other; \(append) ../other/a.md; spellwright check --changed HEAD . ../other
      """)
    #expect(
      outcome.places == [
        "sub/a.md:3:4: misspelling: recieve", "../other/a.md:3:4: misspelling: recieve",
      ])
  }

  @Test func aShallowCloneIsNamedAsTheCause() throws {
    let outcome = try sandbox.shell(
      """
      \(append) a.md; \(git) commit -qam b; git clone -q --depth 1 "file://$PWD" ../shallow
      cd ../shallow; spellwright check --changed HEAD~1
      """)
    #expect(outcome.status == 2)
    #expect(outcome.errors.contains("fetch-depth: 0"))
  }

  @Test(arguments: ["origin/", "", String(repeating: "0", count: 40)])
  func aBlankRevisionChecksEverything(revision: String) throws {
    let outcome = try sandbox.shell("spellwright check --changed '\(revision)'")
    #expect(outcome.status == 1)
    #expect(outcome.places == ["a.md:1:3: misspelling: smal"])
  }
}
