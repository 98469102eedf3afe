import Syntax
import Testing

/// "qq" marks what must stay unread.
@Suite struct CommentAndStringTests {
  @Test func examplesInCommentsAreNotProse() {
    expectWords(
      "/// a\n/// ```\n/// qq qq\n///\n/// qq\n/// ```\n/// b `qq\n/// qq` c", as: "rust", "a b c")
    expectWords("/**\n * \\code\n * qq qq\n * \\endcode\n * a \\p qq b\n */", as: "c", "a b")
    expectWords("/**\n * @example\n * qq qq\n * @returns {qq} a\n */", as: "js", "a")
    expectWords("\"\"\"a::\n\n    qq qq\n\n.. note::\n\n    b\n\"\"\"", as: "python", "a b")
    expectWords(
      "// qq = qq + 1;\n// if (qq) {\n// so it is here = true", as: "c", "so it is here true")
  }

  @Test func texinfoInACommentOpensNoExample() {
    expectWords("## @code{qq} a\n## @var{qq} b\n## c", as: "matlab", "a b c")
    expectWords("/// @code{.py}\n/// qq qq\n/// @endcode\n/// a", as: "c", "a")
  }

  @Test func emphasisIsProseAndPointersAreNot() {
    expectWords("// *a b* **c d** *qq and **qq", as: "c", "a b c d and")
  }

  @Test func tagsAndParameterNamesAreNotProse() {
    expectWords(
      "/**\n * @param {Qq} [qq=1] - a\n * \\param[in] qq b\n * @author Qq\n */", as: "js", "a b")
    expectWords("/// - Parameter qq: a\n///   - qq: b", as: "swift", "a b")
    expectWords(
      "'''\nArgs:\n  qq (qq): a\n\nqq : qq\n  b\n:param qq qq: c\n'''", as: "python", "Args a b c")
  }

  @Test(arguments: [
    "eslint-disable qq", "noqa: qq", "type: qq", "swiftlint:disable qq", "+build qq",
    "-*- qq: qq -*-",
    "Copyright 2020 Qq Qq", "Author: Qq Qq", "Qq Qq <qq@qq.org>", "TODO(qq, qq)", "[qq]: qq",
  ])
  func pragmasAndCreditsAreNotProse(line: String) { expectWords("// \(line)\n// a", as: "c", "a") }

  @Test func keysAndPlaceholdersInStringsAreNotProse() {
    expectWords(#"f("qq", "qq-qq", "Cancel", x["Qqqq"])"#, as: "c", "Cancel")
    expectWords(#""%lld a %hhu%sb %-5.2f %(qq)s %[1]s {qq} 5% c""#, as: "c", "a b c")
    expectWords("`a qq${x} ${y}qq b`", as: "js", "a b")
    expectWords("`\nqq = 1\nqq qq\nthis is a sentence\n`", as: "go", "this is a sentence")
  }

  @Test(arguments: ["\u{A0}", "\u{202F}", "\t", #"\t"#, #"\u00A0"#, "—", "は"])
  func anySeparatorMakesAStringProse(separator: String) {
    expectWords("x = \"one\(separator)two\"", as: "python", "one two")
  }

  @Test func stringsThatHoldCodeAreNotProse() {
    expectWords(
      #"f("qq qq-qq qq-2", "SELECT qq FROM qq", "DELETE has failed")"#, as: "js", "has failed")
    expectWords(#"f(r'\bqq\s+ a', '\033[1mb\x1b[0m c')  # b'qq' d"#, as: "python", "a b c d")
    expectWords("\"\"\"\na {qq}\n\"\"\"", as: "java", "a")
    expectWords("test_script:\n  - qq qq\nname: a b", as: "yaml", "a b")
  }

  /// Bulk fixes change comments, so a string that is data must never pass for a docstring.
  @Test func onlyAStatementIsADocstring() {
    let text = "def f():\n  '''a b'''\nx = {'k':\n  '''c d'''\n  '''e f'''}"
    let kinds = Findings(text, as: "python").readings.flatMap(\.passages).map(\.kind)
    #expect(kinds == [.comment, .string, .string])
  }

  @Test func anOpenStringEndsWithItsLine() {
    expectWords("$x = 1<<BITS;\nqq qq # a", as: "perl", "a")
    expectWords("x = \"a b\nqq qq // c", as: "c", "a b c")
    expectWords("//", as: "js", "")
    expectWords("qq <<<\"$qq\" # a\nqq", as: "sh", "a")
  }
}

@Suite struct MarkupTests {
  @Test(arguments: ["Merge branch 'qq'", "Revert \"qq qq\"", "fixup! qq qq"])
  func aSubjectThatGitWroteIsNotRead(subject: String) {
    expectWords(subject + "\n\nMerge one", as: "git-commit", "Merge one")
  }

  @Test(arguments: [
    "Description: one\nAuthor: Qqq\n\nIndex: qqq\n--- qqq\n+++ qqq\n@@ -1 +1 @@\n-qqq\n+two",
    "one\n*** qqq\n--- qqq\n*** 1,2 ****\n! qqq\n- qqq\n--- 1 ----\n! two",
    "1c1\n< qqq\n---\n> one\n3a4\n> two",
    "@@ -1 +1 @@\n+one\n\ncommit \(String(repeating: "a1", count: 20))\nAuthor: Qqq\n\ntwo",
  ])
  func aPatchIsItsMessageAndTheLinesThatItAdds(text: String) {
    expectWords(text, as: "diff", "one two")
  }

  @Test func pricesAreNotMath() {
    expectWords("$5 for a box and $9 for b, $\\qq_{qq}$", as: "markdown", "for a box and for b")
  }

  @Test func aRuleAtTheTopIsNotFrontMatter() {
    expectWords("---\none two\n\nthree", as: "markdown", "one two three")
    expectWords("---\nqq: qq\n---\none\n\n---\n\ntwo", as: "markdown", "one two")
  }

  @Test func aWordThatMarkupOrCodeCutsIsLeftAlone() {
    expectWords("qq*qq*qq `qq`qq `qq`-like [a](https://qq.org), b", as: "markdown", "like a b")
  }

  @Test func wordsThatTouchMarkupAreWhole() {
    expectWords("<a>a</a><a>b</a>", as: "html", "a b")
    expectWords(#"\section[a]{b} \newcommand\qq{qq qq} B"ar"#, as: "latex", "a b Bär")
    expectWords("shown[12] here", "shown here")
  }

  @Test func extensionsOfMarkdown() {
    expectWords("\\(qq^2 qq\\) \\(a\\)\n\\begin{qq}\nqq\n\\end{qq}\n\nb", as: "markdown", "a b")
    expectWords(
      "- [x] a {{ qq }} {% qq qq %} <!-- qq -- qq -->\n\n> [!qq]\n> b", as: "markdown", "a b")
    expectWords("```{note}\na {qq}`qq`\n```\n:::qq\nb\n:::", as: "markdown", "a b")
  }

  @Test(arguments: [
    ("markdown", "---\nlang: de-DE\n---\n\na", "de-DE"),
    ("latex", #"a {\selectlanguage{french}b {c}} d"#, "- fr fr -"),
    ("latex", "\\usepackage[english,ngerman]{babel}\na \\foreignlanguage{french}{b} c", "de fr de"),
    ("latex", "\\begin{otherlanguage}{polish}\na\n\nb\n\\end{otherlanguage} c", "pl pl -"),
    ("latex", "\\begin{document}\\selectlanguage{french} {a}\n\nb", "fr fr"),
    ("html", "<div lang=\"de\">a <div>b</div> c <i lang='fr'>d</i></div> e", "de de de fr -"),
    ("typst", "a\n#set text(lang: \"de\")\nb", "- de"),
    ("typst", "#text(lang: \"de\")[a] b", "de -"),
    ("html", "<p lang='de' xml:lang='de'>a</p>b", "de -"),
    ("org", "#+LANGUAGE: de\na", "de"), ("asciidoc", ":lang: de\n\na", "de"),
    ("c", "// a\n// spellwright:language de, fr because\n// b", "- de+fr"),
  ])
  func markupSetsTheLanguage(language: String, text: String, expected: String) {
    let codes = Findings(text, as: language).found.map(\.passage.languages)
    #expect(
      codes.map { $0.isEmpty ? "-" : $0.joined(separator: "+") }.joined(separator: " ") == expected)
  }

  @Test(
    arguments: [
      ("markdown", "a \"b\" -- `qq` c  ", ["a \"b\" -- ", " c  "]),
      ("markdown", "a `b c", ["a "]), ("markdown", "a $b\nc\n\nd", ["a ", "d"]),
      ("markdown", "a $5 b", ["a $5 b"]), ("markdown", "a <b c=\"", ["a "]),
      ("markdown", "[a](b \"c", ["[a]"]), ("markdown", "a http://b--c d", ["a ", " d"]),
      ("markdown", "a|b\n-|-\nc|d", []), ("markdown", "```\na", []), ("markdown", "$$\na", []),
      ("markdown", "---\ntitle: a b", []), ("markdown", "> - a\n>   b", ["a", "b"]),
      ("markdown", "[a]: b \"c", ["[a]"]), ("mdx", "<A>b `c d", ["b "]),
      ("latex", "a $b c", ["a "]), ("html", "a <p title=\"b c", ["a "]), ("rst", "a ``b c", ["a "]),
      ("typst", "a #b(\"c d", ["a "]), ("c", "// a b", []), ("xml", "<a>b c</a>", []),
    ] as [(String, String, [String])])
  func onlyLiteralProseIsRewritable(language: String, text: String, expected: [String]) {
    let found = Findings(text, as: language, options: .everything)
    #expect(found.readings.flatMap(\.rewritableRanges).map(found.source) == expected)
  }
}
