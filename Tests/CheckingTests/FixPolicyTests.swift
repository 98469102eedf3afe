import JSONValue
import Syntax
import Testing
import TextModel
import Workspace

struct FixPolicyTests {
  /// As people save a file: clean, with a byte order mark and CRLF, and with no final line end.
  private func variants(of text: String) -> [String] {
    [text + "\n", "\u{feff}" + (text + "\n").replacing("\n", with: "\r\n"), text]
  }

  private func decisions(_ text: String, named name: String = "a.md", settings: JSON = [:])
    -> [String]
  {
    let document = makeDocument(text, named: name, settings: settings)
    return FixRun(root: nil).decisions(in: document.result).map { _, decision in
      switch decision {
      case .fix(let fix): fix.edit.text
      case .leave(.word(let doubt)): "(\(doubt))"
      case .leave(.place(let obstacle)): "(\(obstacle))"
      case .leave(.file(let doubt)): "(\(doubt))"
      }
    }
  }

  @Test(arguments: [
    ("We recieve it, and recieve it again.", ["receive", "receive"]),
    ("Recieve it becuase of that.", ["Receive", "because"]),
    ("It is an algortithm for sorting.", ["algorithm"]),
    ("We recieve it with `recieve()`.", ["receive"]),
    ("# How To Recieve It\n\nWe recieve it.", ["(name)", "receive"]),
    ("Anny Teh wrote it.\n\nTeh is here.", ["(name)", "(name)", "(name)"]),
    ("- Wiht, K. (2021)", ["(name)"]), ("It is in the journal. Reson. It was new.", ["(name)"]),
    ("It is an algortithm, a good algortithm.", ["(recurring)", "(recurring)"]),
    ("It is an algortithm. See `run_algortithm`.", ["(identifier)"]),
    ("He said that it is très consistant avec moi.", ["(foreign)"]),
    ("We are somethin else.", ["(elision)"]),
    ("We like it alot here.", ["(unclearCorrection)"]),
  ])
  func aWordChangesOnlyIfItIsSurelyASlip(text: String, expected: [String]) {
    #expect(decisions(text) == expected)
  }

  @Test(arguments: ["colour", "travelled"]) func anotherNationsSpellingStays(word: String) {
    #expect(decisions("We like \(word) here.", settings: ["languages": ["en_US"]]) == ["(variant)"])
  }

  @Test(arguments: [
    "surjectivity", "operad", "sympifies", "tryceratops", "elven", "sinc", "srot", "gaol",
    "despatch", "archeological", "benefitted", "selectin", "functio", "systeme", "ignoredp",
    "reductio ad absurdum", "mutatis mutandis", "unparsable", "rebinned", "stringly", "kustomize",
  ])
  func termsAndVariantsStay(word: String) {
    for text in [
      "We looked at the \(word) in this case.",
      "\(word.prefix(1).uppercased() + word.dropFirst()) is here.",
    ] {
      #expect(decisions(text).allSatisfy { $0.hasPrefix("(") })
    }
  }

  @Test(arguments: [
    ("da", "Det er en meget vigtgi besked til os."), ("ca", "És un problmea molt gran per a mi."),
  ])
  func nothingChangesInALanguageThatWasNotMeasured(language: String, text: String) {
    #expect(decisions(text, settings: ["languages": [.string(language), "en"]]) == ["(noModel)"])
  }

  @Test(
    arguments: [
      ("es", "Vamos a escibir una carta muy larga.", "escribir"),
      ("fr", "Nous avons une nouvelle bilbiothèque en ville.", "bibliothèque"),
      ("it", "Il programma soddsfa tutte le richieste.", "soddisfa"),
      ("pl", "Ten program okresla wielkość pliku.", "określa"),
      ("ru", "Мы будем использвать новую программу.", "использовать"),
      ("fr", "Le message apparait sur la page.", nil),
      ("es", "Los genes autosómicos son muchos.", nil),
      ("es", "Se enlaza estáticamente con la biblioteca.", nil),
      ("it", "Controlla il log del server.", nil),
      ("es", "Es una frase críptica que sobreescribirá todo, recompilando el programa.", nil),
      ("it", "Sposta la nostra àncora nel testo.", nil),
      ("ru", "Длина равна сотне твипов на дюйм.", nil),
      ("nl", "Start de daemon opnieuw op.", nil), ("pt_BR", "Use o tar para criar o arquivo.", nil),
      ("de", "Herr Wolff hat als root den Zweig ausgecheckt, um den Text einzurücken.", nil),
    ] as [(String, String, String?)])
  func inAnotherLanguageOnlyAPlainSlipChanges(language: String, text: String, fix: String?) {
    let changes = decisions(text, settings: ["languages": [.string(language)]])
    #expect(changes.filter { !$0.hasPrefix("(") } == (fix.map { [$0] } ?? []))
  }

  @Test(arguments: [
    ("use", ["use"]), ("make use of", ["make use of"]), ("use */ f() /*", ["(unclearCorrection)"]),
    ("use, apply", ["(unclearCorrection)"]),
  ])
  func aFlaggedWordBecomesOnlyWords(correction: String, expected: [String]) {
    let settings: JSON = ["flagWords": [.string("utilize->" + correction)]]
    #expect(decisions("/* We utilize it. */", named: "a.c", settings: settings) == expected)
  }

  static let protected: [(Obstacle, String, String)] = [
    (.linkTarget, "a.md", "## How to recieve mail"),
    (.linkTarget, "a.md", "How to recieve\nsome mail\n---"),
    (.linkTarget, "a.md", "- ## How to recieve mail"),
    (.linkTarget, "a.md", "See [how to recieve mail] now."),
    (.linkTarget, "a.md", "See [[how to recieve mail]] now."),
    (.linkTarget, "a.md", "See [how to recieve it](#how-to-recieve-it)."),
    (.linkTarget, "a.rst", "How to recieve mail\n~~~~~~~~~~~~~~~~~~~"),
    (.linkTarget, "a.rst", "See `how to recieve mail`_ now."),
    (.linkTarget, "a.rst", "See :term:`how to recieve mail` now."),
    (.linkTarget, "a.rst", ".. glossary::\n\n   we recieve mail\n      A term."),
    (.linkTarget, "a.org", "** How to recieve mail"),
    (.linkTarget, "a.adoc", "== How to recieve mail"),
    (.linkTarget, "a.adoc", ".How to recieve mail"),
    (.linkTarget, "a.typ", "= How to recieve mail"),
    (.linkTarget, "a.tex", "\\subsection{How to recieve mail}"),
    (.linkTarget, "a.html", "<H2 id=a>How to\nrecieve mail</H2>"),
    (.linkTarget, "a.rs", "/// # How to recieve mail\nfn f() {}"),
    (.linkTarget, "a.pm", "=head2 How to recieve mail\n\n=cut"),
    (.layout, "a.md", "| We recieve it | yes |\n|---|---|"),
    (.layout, "a.rst", "=============  ===\nWe recieve it  yes\n=============  ==="),
    (.layout, "a.rst", "============= ===\nWe recieve it yes\n============= ==="),
    (.layout, "a.txt", "we recieve it      yes\nno                 no"),
    (.layout, "a.c", "/* We recieve it */\n/* and go ahead. */"),
    (.layout, "a.py", "# we recieve it here\n#            ^^"),
    (.quotation, "a.md", "She said, \"Well, we recieve\nit daily.\""),
    (.quotation, "a.md", "“We do.\n\n“And we recieve it daily."),
    (.quotation, "a.md", "‘We don’t recieve it daily,’ he said."),
    (.quotation, "a.md", "> So far,\nwe recieve it daily."),
    (.quotation, "a.html", "<blockquote><p>We recieve it daily.</p></blockquote>"),
    (.quotation, "a.tex", "He said ``so we recieve it daily''."),
    (.quotation, "a.tex", "\\begin{quote}\nWe recieve it daily.\n\\end{quote}"),
    (.quotation, "a.org", "#+BEGIN_QUOTE\nWe recieve it daily.\n#+END_QUOTE"),
    (.quotation, "a.adoc", "____\nWe recieve it daily.\n____"),
    (.quotation, "a.rst", "He wrote this.\n\n   We recieve it daily."),
    (.quotation, "a.txt", "It prints:\n\n    we recieve it daily"),
    (.mention, "a.md", "Never write *recieve* here."),
    (.mention, "a.md", "Write receive, not recieve, here."),
    (.mention, "a.md", "Changed recieve -> receive here."),
    (.mention, "a.md", "Mend the typo recieve in the help."),
    (.mention, "a.md", "We recieve [sic] parcels."),
    (.license, "a.c", "/* Permission is granted to recieve copies. */"),
    (.license, "a.md", "## License\n\nYou will recieve nothing."),
    (.data, "a.md", "+++\ntitle = 'We recieve mail'\n+++"),
    (.data, "a.html", "---\npermalink: we recieve mail\n---"),
    (.data, "a.html", "<img alt=\"we recieve mail\">"),
    (.data, "a.xml", "<a>we recieve the mail</a>"),
    (.data, "a.txt", "apple\nrecieve\npear"),
    (.data, "a.txt", "id,recieve,name and so on"),
    (.data, "a.txt", "2024-01-02 10:11:12 we recieve the mail"),
    (.data, "a.txt", "```\nmail\n\nwe recieve the mail\n```"),
    (.data, "a.py", "x = 'we recieve the mail'"),
    (.data, "a.py", "\"\"\"We recieve the mail.\"\"\"\nparse(__doc__)"),
    (.data, "a.c", "// CHECK-NEXT: we recieve the mail"),
    (.data, "a.rs", "f(); //~ we recieve the mail"),
    (.data, "a.go", "//export we recieve it\nfunc f() {}"),
    (.data, "a.go", "package a\n\n// We recieve the mail.\nimport \"C\""),
    (.data, "a.go", "func Example() {\n\t// Output:\n\t// one\n\t//\n\t// We recieve the mail.\n}"),
    (.data, "a.sh", "cat <<'E O'\n# we recieve the mail\nE O"),
    (.data, "a.sh", "cat <<A <<B\nx\nA\n# we recieve the mail\nB"),
    (.data, "a.sh", "cat <<!\n# we recieve the mail\n!"),
    (.data, "a.sh", "cat <<EOF\n  EOF\neof\n# we recieve the mail\nEOF"),
    (.data, "a.php", "<?php $a = <<<E\n# we recieve the mail\nE;"),
    (.data, "a.pl", "print <<eof;\n# we recieve the mail\neof"),
    (.data, "a.pl", "__DATA__\n# we recieve the mail"),
    (.data, "a.rb", "__END__\n# we recieve the mail"),
    (.data, "Makefile", "define HELP\n# we recieve the mail\nendef"),
    (.data, "a.sql", "select $a$\n-- we recieve the mail\n$a$;"),
    (.unsure, "a.sql", "select 'a\\'\n'\n' -- we recieve the mail\n';"),
    (.kindOfFile, "a.properties", "a=b # we recieve the mail"),
    (.unsure, "a.pl", "s#a# we recieve the mail#;"),
    (.unsure, "a.js", "if (a) /'/.test(b) && f('// we recieve the mail');"),
    (.unsure, "a.md", "{{< chart c >}}\n\nwe recieve the mail\n\n{{< /chart >}}"),
    (.unsure, "a.md", "{% raw %}\n\nwe recieve the mail\n\n{% endraw %}"),
    (.unsure, "a.md", ":::{chart} c\nwe recieve the mail\n:::"),
    (.unsure, "a.rst", ".. sql::\n\n   we recieve the mail"),
    (.unsure, "a.unknown", "# we recieve the mail"),
    (.data, "a.nix", "a = ''\n  echo ''${HOME} '''\n  # we recieve the mail\n'';"),
    (.data, "a.yaml", "a:\n  >-\n  see # we recieve the mail"),
    (.data, "a.yaml", "? |\n  so # we recieve the mail\n: x"),
    (.data, "a.yaml", "--- |\nso # we recieve the mail"),
    (.data, "a.hs", "a = [r|\n-- we recieve the mail\n|]"),
    (.data, "a.mdx", "export const a = `\n\nwe recieve the mail\n\n`"),
    (.data, "a.mdx", "<A code={`\nx\n\nwe recieve the mail\n\n`} />"),
    (.unsure, "a.mdx", "<Heading as=\"h2\">How to recieve mail</Heading>"),
    (.unsure, "a.sh", "echo a\\ # we recieve the mail"),
    (.data, "a.pl", "print <<\"\";\n# we recieve the mail\n\n"),
    (.data, "a.sql", "COPY t FROM stdin;\n1 -- we recieve the mail\n\\."),
    (.unsure, "a.lisp", "(a |b ; we recieve the mail|)"),
    (.unsure, "a.js", "/* global recieve */"), (.unsure, "a.py", "# from mailer import recieve"),
    (.unsure, "a.sql", "-- name: recieve :one"), (.unsure, "Dockerfile", "# RUN make recieve all"),
    (.data, "a.py", "f()  # E: we recieve the mail"),
    (.data, "a.go", "var x = 1 // ERROR we recieve the mail"),
    (.data, "a.ex", "@doc \"\"\"\niex> f()\nwe recieve the mail\n\"\"\""),
    (.linkTarget, "a.py", "# begin the recieve loop"),
    (.signed, "a.ps1", "# We recieve it.\nf\n# SIG # Begin signature block"),
    (.mention, "a.go", "// Recieve gets the mail.\nfunc Recieve() {}"),
    (.mention, "a.md", "Wrong: I recieve mail."), (.mention, "a.md", "Renamed the recieve option."),
    (.license, "a.c", "/*\n * It is free software.\n *\n * You recieve a copy.\n */"),
    (.quotation, "a.md", "— We recieve it, said Stephen."),
    (.quotation, "a.md", "!!! quote\n\n    We recieve it."),
    (.quotation, "a.html", "<blockquote><blockquote>a</blockquote>We recieve it</blockquote>"),
    (.data, "a.org", "#+RESULTS:\nwe recieve the mail"),
    (.data, "a.html", "<p translate=\"no\">We recieve it.</p>"),
    (.data, "a.txt", "id,note\n1,we recieve it"), (.data, "a.md", "Run git recieve --all now."),
  ]

  @Test(arguments: protected)
  func aPlaceThatIsNotFreeProseStays(obstacle: Obstacle, name: String, text: String) {
    for variant in variants(of: text) {
      #expect(decisions(variant, named: name) == ["(\(obstacle))"], "\(variant.debugDescription)")
    }
  }

  @Test(arguments: [
    ("a.md", "# Title\n\nWe recieve it."), ("a.md", "We [recieve it](a.md) now."),
    ("a.md", "- We recieve it.\n- Fine."), ("a.md", "He said \"yes\", and we recieve it."),
    ("a.md", "It's the users' wish that we recieve it."),
    ("a.md", "It is 5\" long, and we recieve it."),
    ("a.md", "This is **bold**, and we recieve *it*."), ("a.md", ":::{note}\nWe recieve it.\n:::"),
    ("a.md", "{{< note >}}\nWe recieve it.\n{{< /note >}}"),
    ("a.md", "It is the mail that we should\nrecieve."), ("a.md", "One.  We recieve it.  Two."),
    ("a.md", "---\ntitle: A\n---\n\nWe recieve it."),
    ("a.rst", "Title\n=====\n\nWe recieve it."), ("a.rst", ".. note::\n\n   We recieve it."),
    ("a.rst", "- An item.\n\n  We recieve it."), ("a.txt", "Changes:\n\n  * We recieve it."),
    ("a.html", "<h1>Title</h1>\n<p>We recieve it.</p>"),
    ("a.html", "<p class=\"a\">We <a href=\"b\">do</a> recieve it.</p>"),
    ("a.tex", "\\section{Title}\nWe recieve it."), ("a.org", "* Title\nWe recieve it."),
    ("a.adoc", "= Title\n\nWe recieve it."), ("a.c", "f(\"a\"); // We recieve it."),
    ("a.c", "/*\n * Copyright A.\n */\n\n/*\n * We recieve it.\n */"),
    ("a.py", "x = 1  # we recieve it"), ("a.py", "def f():\n    \"\"\"We recieve it.\"\"\""),
    ("a.py", "def f():\n    \"\"\"Fine.\n\n    We recieve it.\n    \"\"\""),
    ("a.py", "# TODO: we recieve it"), ("a.sh", "cat <<-A\n\tx\n\tA\n# We recieve it."),
    ("a.sh", "echo $((1 << n))\n# We recieve it."), ("a.rb", "class <<self\n# We recieve it.\nend"),
    ("a.pm", "__END__\n\n=pod\n\nWe recieve it.\n\n=cut"), ("a.go", "// We recieve it.\npackage a"),
    ("a.yaml", "a: 1 # we recieve it"), ("Makefile", "define A\nb\nendef\n# We recieve it."),
    ("a.java", "/**\n * @param a the mail we recieve here\n */"), ("a.ini", "# We recieve it."),
    ("a.md", "The tests are reliable, and we recieve it."),
    ("a.md", "The license server will recieve it."), ("a.md", "In the '90s we did recieve it."),
    ("a.md", "Give 'em time.\nWe recieve it."), ("a.md", "> [!NOTE]\n> We recieve it."),
    ("a.adoc", "[NOTE]\n====\nWe recieve it.\n===="), ("a.c", "// Clients recieve mail"),
    ("a.mdx", "<Tabs>\n\nWe recieve it.\n\n</Tabs>"), ("a.nix", "a = ''''$''; # We recieve it."),
  ])
  func freeProseIsFixed(name: String, text: String) {
    for variant in variants(of: text) {
      #expect(decisions(variant, named: name) == ["receive"], "\(variant.debugDescription)")
    }
  }
}
