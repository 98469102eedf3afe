extension FileType {
  package static let plainText = prose(
    "plaintext text txt plain_text",
    files: """
      .txt .text readme license licence copying changelog changes news history notice install todo \
      contributing
      """, ("", ""), .plainText(PlainTextScanner()))
  package static let markdown = prose(
    "markdown md rmd rmarkdown quarto qmd pandoc gfm markdown.inline",
    files: ".md .markdown .mdown .mkd .rmd .qmd", angles, .markdown(MarkdownScanner(isMDX: false)))
  static let mdx = prose(
    "mdx markdown.mdx", files: ".mdx", ("{/* ", " */}"), .markdown(MarkdownScanner(isMDX: true)))
  static let html = prose(
    "html xhtml htmldjango mhtml", files: ".html .htm .xhtml", angles, .html(HTMLScanner(.html)))
  /// Its plain comments are read, and all else is searched for sure typos.
  package static let unknown = FileType("unknown", .neverFixed) { _ in .code(CodeScanner(.unknown))
  }

  package static let all: [FileType] =
    documents + [notebook] + translations + templates + programs + [unknown]

  // These stand only inside files of other types.
  static let message = FileType("message", [.prose, .terse]) { _ in Scanner(MessageScanner()) }
  static let messageKey = FileType("message-key", [.prose, .terse]) { _ in
    Scanner(MessageScanner(mayBeKey: true))
  }
  static let note = FileType("note", []) { _ in Scanner(NoteScanner()) }
  static let opaque = FileType("opaque", []) { _ in Scanner(OpaqueScanner()) }
  /// Not even its names count.
  static let skipped = FileType("skipped", .container) { _ in Scanner(OpaqueScanner()) }
  static let expression = code("expression", files: "", nil, .templateExpression)

  private static let notebook = FileType("notebook ipynb jupyter", files: ".ipynb", .container) {
    Scanner(JSONScanner(Notebook(kernel: $0 ?? python)))
  }

  private static let translations: [FileType] = [
    translation("gettext po pot", files: ".po .pot", hash) { _ in GettextScanner() },
    translation("apple-strings strings", files: ".strings", ("/* ", " */")) { _ in
      AppleStringsScanner()
    },
    translation("stringsdict", files: ".stringsdict", angles) { _ in XMLScanner(StringsDictionary())
    },
    translation("xcstrings", files: ".xcstrings", nil) { _ in JSONScanner(StringCatalog()) },
    translation("android-resources", files: "", angles) { _ in XMLScanner(AndroidResources()) },
    translation("xliff", files: ".xlf .xliff", angles) { _ in XMLScanner(XLIFF()) },
    translation("qt-linguist", files: "", angles) { _ in XMLScanner(QtTranslations()) },
    translation("resx", files: ".resx .resw", angles) { _ in XMLScanner(DotNetResources()) },
    translation("fluent ftl", files: ".ftl", hash) { _ in FluentScanner() },
    translation("properties java-properties jproperties", files: ".properties", hash) {
      PropertiesScanner(isBundle: $0 != nil)
    },
    translation("json-messages arb", files: ".arb", nil) { _ in JSONScanner(JSONMessages()) },
    translation("yaml-messages", files: "", hash) { _ in YAMLMessagesScanner() },
  ]

  static let templates: [FileType] = [
    template(
      "jinja jinja2 jinja-html jinja-yaml jinja-md django-html nunjucks twig html.twig",
      files: ".j2 .jinja .jinja2 .njk .twig", ("{# ", " #}"), .jinja),
    template("liquid", files: ".liquid", angles, .liquid),
    template("erb eruby html.erb", files: ".erb .rhtml", ("<%# ", " %>"), .erb),
    template("ejs", files: ".ejs", ("<%# ", " %>"), .ejs),
    template(
      "handlebars mustache glimmer", files: ".hbs .handlebars .mustache", ("{{! ", " }}"),
      .handlebars),
    template("eex eelixir html-eex", files: ".eex .leex", ("<%# ", " %>"), .eex),
    FileType(
      "heex phoenix-heex", files: ".heex", [.container, .neverFixed], comment: ("<%!-- ", " --%>")
    ) { _ in
      Scanner(
        TemplateScanner(
          .eex, over: prose("html", files: "", angles, .html(HTMLScanner(.component)))))
    },
    FileType(
      "razor aspnetcorerazor cshtml", files: ".cshtml .razor", [.container, .neverFixed],
      comment: ("@* ", " *@")
    ) { _ in Scanner(RazorScanner()) },
    FileType("astro", files: ".astro", [.container, .neverFixed], comment: angles) { _ in
      Scanner(AstroScanner())
    },
    FileType("pug jade", files: ".pug .jade", [.prose, .neverFixed], comment: ("//- ", "")) { _ in
      Scanner(PugScanner())
    },
  ]

  static let python = code("python", files: ".py .pyi .pyw .pyx .bzl #!python", hash, .python)
  static let javaScript = code(
    "javascript js javascriptreact jsx js2", files: ".js .mjs .cjs .jsx #!node #!nodejs", slashes,
    .javaScript)
  static let typeScript = code(
    "typescript ts", files: ".ts .mts .cts #!deno #!bun", slashes, .typeScript)
  static let cSharp = code("csharp cs c-sharp c#", files: ".cs .csx", slashes, .cSharp)
  static let ruby = code("ruby", files: ".rb .rake .gemspec gemfile rakefile #!ruby", hash, .ruby)
  static let elixir = code("elixir", files: ".ex .exs #!elixir", hash, .elixir)

  private static let documents: [FileType] = [
    plainText, markdown, mdx, html,
    prose(
      "restructuredtext rst", files: ".rst .rest", (".. ", ""),
      .restructuredText(RestructuredTextScanner())),
    prose(
      "asciidoc adoc asciidoctor", files: ".adoc .asciidoc .asc", slashes,
      .asciiDoc(AsciiDocScanner())),
    prose("org", files: ".org", hash, .org(OrgScanner())),
    prose("latex tex plaintex", files: ".tex .ltx", percent, .latex(LaTeXScanner())),
    prose("typst typ", files: ".typ", slashes, .typst(TypstScanner())),
    prose(
      "git-commit gitcommit git_commit git scminput jjdescription",
      files: "commit_editmsg merge_msg tag_editmsg squash_msg .jjdescription", hash,
      .gitCommit(GitCommitScanner())),
    prose("sweave rsweave rnoweb rnw", files: ".rnw .snw", percent, Scanner(SweaveScanner())),
    prose(
      "roff nroff groff troff mdoc", files: ".man .mdoc .roff .nroff", (".\\\" ", ""),
      Scanner(RoffScanner())),
    prose("texinfo", files: ".texi .texinfo .txi", ("@c ", ""), Scanner(TexinfoScanner())),
    prose("pod", files: ".pod", ("=for comment ", ""), Scanner(PodScanner())),
    prose("docc tutorial", files: ".tutorial", angles, Scanner(DocCScanner())),
    FileType(
      "mail email message", files: ".eml .mbox .letter .article",
      [.prose, .rewritesTyping, .neverFixed], comment: ("", "")
    ) { _ in
      Scanner(MailScanner())
    },
    FileType(
      "subtitles srt vtt webvtt subrip", files: ".srt .vtt",
      [.prose, .rewritesTyping, .neverFixed, .terse]
    ) { _ in
      Scanner(SubtitleScanner())
    },
    FileType("bibtex bib biblatex", files: ".bib", [.prose, .neverFixed, .terse], comment: percent)
    { _ in Scanner(BibTeXScanner()) },
    FileType(
      "gherkin cucumber feature", files: ".feature", [.prose, .neverFixed, .terse], comment: hash
    ) { _ in Scanner(GherkinScanner()) },
    FileType("diff patch", files: ".diff .patch", [.container, .neverFixed]) { _ in
      Scanner(PatchScanner())
    },
  ]

  private static let programs: [FileType] = [
    // XML is mostly data, so it has the quieter profile and is never rewritten.
    code(
      "xml xsl xslt svg nxml docbk", files: ".xml .xsl .xslt .xsd .svg .plist .xaml", angles,
      .html(HTMLScanner(.xml))),
    code("vue", files: ".vue", angles, .html(HTMLScanner(.html))),
    code("svelte", files: ".svelte", angles, .html(HTMLScanner(.component))),
    code(
      "yaml yml dockercompose docker-compose github-actions-workflow", files: ".yaml .yml", hash,
      .yaml(YAMLScanner())),
    code("swift", files: ".swift #!swift", slashes, .swift),
    code("c", files: ".c .h", ("/* ", " */"), .c),
    code(
      "cpp c++ cuda cuda-cpp", files: ".cpp .cc .cxx .c++ .hpp .hh .hxx .inl .cu .ino", slashes, .c),
    code("objective-c objc objective-cpp objcpp", files: ".m .mm", slashes, .c),
    python, javaScript, typeScript, cSharp, ruby, elixir,
    code("typescriptreact tsx", files: ".tsx", slashes, .javaScript),
    code("rust", files: ".rs", slashes, .rust),
    code("go", files: ".go", slashes, .go),
    code("lua luau", files: ".lua .luau .rockspec #!lua #!luajit", dashes, .lua),
    code(
      "shellscript sh bash zsh ksh shell shell_script",
      files:
        ".sh .bash .zsh .ksh .bashrc .zshrc .profile .bash_profile #!sh #!bash #!zsh #!dash #!ksh",
      hash, .shell),
    code("java", files: ".java", slashes, .java),
    code("kotlin", files: ".kt .kts", slashes, .kotlin),
    code("scala", files: ".scala .sc .sbt", slashes, .scala),
    code("dart", files: ".dart", slashes, .dart),
    code("zig", files: ".zig .zon", slashes, .zig),
    code("php", files: ".php .phtml #!php", slashes, .php),
    code("perl cperl", files: ".pl .pm .t #!perl", hash, .perl),
    code("r ess-r", files: ".r #!Rscript", hash, .r),
    code("julia", files: ".jl #!julia", hash, .julia),
    code("haskell", files: ".hs #!runhaskell", dashes, .haskell),
    code("ocaml ocaml.interface ocaml-interface tuareg", files: ".ml .mli", ("(* ", " *)"), .ocaml),
    code("erlang", files: ".erl .hrl #!escript", percent, .erlang),
    code(
      "lisp commonlisp common-lisp elisp emacs-lisp scheme racket",
      files: ".lisp .lsp .el .scm .rkt", (";; ", ""), .lisp),
    code("clojure clojurescript", files: ".clj .cljs .cljc .edn", (";; ", ""), .clojure),
    code("sql mysql plsql postgres", files: ".sql", dashes, .sql),
    code("nix", files: ".nix", hash, .nix),
    code("powershell ps1", files: ".ps1 .psm1 .psd1 #!pwsh", hash, .powerShell),
    code("css", files: ".css", ("/* ", " */"), .css),
    code("scss less", files: ".scss .less", slashes, .scss),
    code("toml conf-toml", files: ".toml", hash, .toml),
    code("json js-json", files: ".json", nil, .json),
    code("jsonc json5", files: ".jsonc .json5", slashes, .json),
    code(
      "makefile make makefile-gmake", files: "makefile gnumakefile .mk .mak .am #!make", hash, .make
    ),
    code("cmake", files: "cmakelists.txt .cmake", hash, .cmake),
    code("dockerfile docker", files: "dockerfile containerfile .dockerfile", hash, .dockerfile),
    code("terraform hcl tf tfvars terraform-vars", files: ".tf .tfvars .hcl", hash, .terraform),
    code(
      "ini dosini conf", files: ".ini .cfg .conf .editorconfig .gitignore", hash, .ini),
    code("protobuf proto proto3", files: ".proto", slashes, .protobuf),
    code("graphql", files: ".graphql .graphqls .gql", hash, .graphQL),
    code(
      "groovy gradle jenkinsfile", files: ".groovy .gvy .gradle jenkinsfile #!groovy", slashes,
      .groovy),
    code("fsharp f#", files: ".fs .fsi .fsx", slashes, .fSharp),
    code("elm", files: ".elm", dashes, .elm),
    code("nim", files: ".nim .nims .nimble", hash, .nim),
    code("solidity", files: ".sol", slashes, .protobuf),
    code("verilog systemverilog", files: ".v .vh .sv .svh", slashes, .verilog),
    code("vhdl", files: ".vhd .vhdl", dashes, .vhdl),
    code(
      "fortran fortranfreeform fortran-modern f90", files: ".f90 .f95 .f03 .f08", ("! ", ""),
      .fortran),
    code(
      "fortran-fixed-form fortranfixedform", files: ".f .for .f77 .ftn", ("C ", ""),
      .fixedFormFortran),
    code("matlab octave", files: "", percent, .matlab),
    code("vim viml vimscript vimrc", files: ".vim .vimrc .gvimrc vimrc _vimrc", ("\" ", ""), .vim),
    code("bat batch dosbatch", files: ".bat .cmd", ("REM ", ""), .batch),
    code("asm assembly nasm masm gas arm", files: ".s .asm .nasm", ("; ", ""), .assembly),
    code(
      "glsl hlsl wgsl metal shaderlab gdshader",
      files:
        ".glsl .vert .frag .geom .comp .tesc .tese .vsh .fsh .hlsl .hlsli .fx .cginc .shader .metal .wgsl .gdshader",
      slashes, .c),
  ]

  private static let slashes: CommentStyle = ("// ", "")
  private static let hash: CommentStyle = ("# ", "")
  private static let dashes: CommentStyle = ("-- ", "")
  private static let percent: CommentStyle = ("% ", "")
  private static let angles: CommentStyle = ("<!-- ", " -->")

  private static func prose(
    _ ids: String, files: String, _ comment: CommentStyle,
    _ scanner: @autoclosure @escaping @Sendable () -> Scanner
  ) -> FileType {
    FileType(ids, files: files, [.prose, .rewritesTyping], comment: comment) { _ in scanner() }
  }

  private static func code(
    _ ids: String, files: String, _ comment: CommentStyle?,
    _ scanner: @autoclosure @escaping @Sendable () -> Scanner
  ) -> FileType {
    FileType(ids, files: files, [], comment: comment) { _ in scanner() }
  }

  private static func code(
    _ ids: String, files: String, _ comment: CommentStyle?,
    _ syntax: @autoclosure @escaping @Sendable () -> CodeSyntax
  ) -> FileType {
    code(ids, files: files, comment, .code(CodeScanner(syntax())))
  }

  private static func translation(
    _ ids: String, files: String, _ comment: CommentStyle?,
    scanner: @escaping @Sendable (FileType?) -> any LineScanner
  ) -> FileType {
    FileType(ids, files: files, [.container, .translation, .neverFixed], comment: comment) {
      .other(AnyScanner(base: scanner($0)))
    }
  }

  /// A fix could change a text that a tag looks up in a catalog, so none is made.
  private static func template(
    _ ids: String, files: String, _ comment: CommentStyle,
    _ syntax: @autoclosure @escaping @Sendable () -> TemplateSyntax
  ) -> FileType {
    FileType(ids, files: files, [.container, .neverFixed], comment: comment) {
      Scanner(TemplateScanner(syntax(), over: $0 ?? html))
    }
  }
}
