extension ProtectedRegion {
  private static func between(_ open: StaticString, _ close: StaticString, _ obstacle: Obstacle)
    -> ProtectedRegion
  {
    ProtectedRegion(open: open, close: close, obstacle: obstacle)
  }

  private static func lines(_ open: StaticString, _ close: StaticString, _ obstacle: Obstacle)
    -> ProtectedRegion
  {
    ProtectedRegion(open: open, close: close, obstacle: obstacle, startsLine: true)
  }

  private static let html: [ProtectedRegion] =
    ["<h1", "<h2", "<h3", "<h4", "<h5", "<h6"].map { between($0, "</h", .linkTarget) } + [
      between("<title", "</title", .linkTarget), between("<dt", "</dt", .linkTarget),
      between("<dfn", "</dfn", .linkTarget),
      ProtectedRegion(
        open: "<blockquote", close: "</blockquote", obstacle: .quotation, nests: true),
      between("spellcheck=\"false", "</", .data), between("translate=\"no", "</", .data),
      between("class=\"mermaid", "</", .data),
      between("<q>", "</q>", .quotation), between("<q ", "</q>", .quotation),
      between("<cite", "</cite", .quotation), between("<del", "</del", .mention),
      between("<s>", "</s>", .mention), between("<xmp", "</xmp", .data),
      between("<output", "</output", .data), between("<option", "</option", .data),
    ]

  private static let latex: [ProtectedRegion] =
    ["\\part", "\\chapter", "section{", "section*{", "section[", "paragraph{", "\\title"].map {
      between($0, "}\n", .linkTarget)
    }
    + ["\\begin{quot", "\\begin{verse", "\\begin{displayquote", "\\bibitem"].map {
      between($0, "\\end{", .quotation)
    }
    + ["\\begin{code", "\\begin{verb", "\\begin{lst", "\\begin{py", "\\begin{sage"].map {
      between($0, "\\end{", .data)
    } + [between("\\enquote{", "}", .quotation), between("\\epigraph{", "}{", .quotation)]

  /// By the name of a file type.
  static let byType: [String: [ProtectedRegion]] = [
    "html": html, "markdown": html, "docc": html, "latex": latex, "sweave": latex,
    "texinfo": [
      lines("@quotation", "\n@end quotation", .quotation),
      lines("@smallquotation", "\n@end smallquotation", .quotation),
      lines("@copying", "\n@end copying", .license), lines("@display", "\n@end display", .layout),
      lines("@format", "\n@end format", .layout), lines("@menu", "\n@end menu", .linkTarget),
      between("@cite{", "}", .quotation), between("``", "''", .quotation),
    ],
    // A line that starts with a dot calls a macro.
    "roff": [
      lines(".", "\n", .data), between("\\(lq", "\\(rq", .quotation),
      between("\\*(l\"", "\\*(r\"", .quotation),
      between("\\[lq]", "\\[rq]", .quotation), between("``", "''", .quotation),
    ],
    "mdx": html + [between("{`", "`}", .data)],
    "plaintext": [
      lines("```", "\n```", .data), lines("~~~\n", "\n~~~", .data), lines("@@ -", "\n\n", .data),
      lines("-----begin ", "\n-----end ", .data),
    ],
    "org": [
      lines("#+begin_quote", "#+end_quote", .quotation),
      lines("#+begin_verse", "#+end_verse", .quotation), lines("#+results", "\n\n", .data),
      lines(":results:", "\n:end:", .data),
    ],
    "asciidoc": [
      lines("____\n", "\n____", .quotation), lines("[quote", "\n\n", .quotation),
      lines("[verse", "\n\n", .quotation), lines(",===", "\n,===", .data),
    ],
    "typst": [between("#quote", "]", .quotation), between("#heading", "]", .linkTarget)],
    "makefile": [
      lines("define ", "\nendef", .data), lines("override define ", "\nendef", .data),
      lines("export define ", "\nendef", .data),
    ],
    // After Perl's `__END__`, documentation is usual.
    "perl": [
      lines("__data__", "", .data), lines("__end__", "\n=", .data),
      lines("format ", "\n.\n", .data), between("<<\"\"", "\n\n", .data),
    ],
    "ruby": [lines("__end__", "", .data), between("<<`", "", .unsure)],
    "python": [lines("# /// ", "\n# ///", .data)],
    "shellscript": [lines("### begin init info", "\n### end init info", .data)],
    "php": [between("__halt_compiler", "", .data)],
    // Dialects disagree on whether a backslash escapes a quotation mark.
    "sql": [between("\\'", "", .unsure), between("from stdin", "\n\\.", .data)],
    "go": [between("// output:", "\n}", .data), between("// unordered output:", "\n}", .data)],
  ]
}
