extension FileType {
  package static let plainText = prose(
    "plaintext text txt plain_text mail",
    files: """
      .txt .text readme license licence copying changelog changes news history notice install todo \
      contributing
      """, ("", ""), .plainText(PlainTextScanner()))
  package static let markdown = prose(
    "markdown md rmd rmarkdown quarto qmd pandoc gfm markdown.inline",
    files: ".md .markdown .mdown .mkd .rmd .qmd", html, .markdown(MarkdownScanner(isMDX: false)))
  static let mdx = prose(
    "mdx markdown.mdx", files: ".mdx", ("{/* ", " */}"), .markdown(MarkdownScanner(isMDX: true)))
  /// Only its plain comments are read.
  package static let unknown = FileType(
    "unknown", files: "", isProse: false, comment: nil, scanner: .code(CodeScanner(.unknown)))

  package static let all: [FileType] = documents + programs + [unknown]

  private static let documents: [FileType] = [
    plainText, markdown, mdx,
    prose(
      "restructuredtext rst", files: ".rst .rest", (".. ", ""),
      .restructuredText(RestructuredTextScanner())),
    prose(
      "asciidoc adoc asciidoctor", files: ".adoc .asciidoc", slashes, .asciiDoc(AsciiDocScanner())),
    prose("org", files: ".org", hash, .org(OrgScanner())),
    prose(
      "html xhtml htmldjango mhtml", files: ".html .htm .xhtml", html, .html(HTMLScanner(.html))),
    prose("latex tex plaintex", files: ".tex .ltx", percent, .latex(LaTeXScanner())),
    prose("typst typ", files: ".typ", slashes, .typst(TypstScanner())),
    prose(
      "git-commit gitcommit git_commit git scminput jjdescription",
      files: "commit_editmsg merge_msg tag_editmsg squash_msg .jjdescription", hash,
      .gitCommit(GitCommitScanner())),
  ]

  private static let programs: [FileType] = [
    // XML is mostly data, so it has the quieter profile and is never rewritten.
    code(
      "xml xsl xslt svg nxml docbk", files: ".xml .xsl .xslt .xsd .svg .plist .xaml .resx", html,
      .html(HTMLScanner(.xml))),
    code("vue", files: ".vue", html, .html(HTMLScanner(.html))),
    code("svelte", files: ".svelte", html, .html(HTMLScanner(.component))),
    code(
      "yaml yml dockercompose docker-compose github-actions-workflow", files: ".yaml .yml", hash,
      .yaml(YAMLScanner())),
    code("swift", files: ".swift #!swift", slashes, .swift),
    code("c", files: ".c .h", ("/* ", " */"), .c),
    code(
      "cpp c++ cuda cuda-cpp", files: ".cpp .cc .cxx .c++ .hpp .hh .hxx .inl .cu .ino", slashes, .c),
    code("objective-c objc objective-cpp objcpp", files: ".m .mm", slashes, .c),
    code("python", files: ".py .pyi .pyw .pyx .bzl #!python", hash, .python),
    code(
      "javascript js javascriptreact jsx js2", files: ".js .mjs .cjs .jsx #!node #!nodejs", slashes,
      .javaScript),
    code("typescript ts", files: ".ts .mts .cts #!deno #!bun", slashes, .typeScript),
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
    code("csharp cs c-sharp c#", files: ".cs .csx", slashes, .cSharp),
    code("dart", files: ".dart", slashes, .dart),
    code("zig", files: ".zig .zon", slashes, .zig),
    code("ruby", files: ".rb .rake .gemspec gemfile rakefile #!ruby", hash, .ruby),
    code("php", files: ".php .phtml #!php", slashes, .php),
    code("perl cperl", files: ".pl .pm .t .pod #!perl", hash, .perl),
    code("r ess-r", files: ".r #!Rscript", hash, .r),
    code("julia", files: ".jl #!julia", hash, .julia),
    code("haskell", files: ".hs #!runhaskell", dashes, .haskell),
    code("ocaml ocaml.interface ocaml-interface tuareg", files: ".ml .mli", ("(* ", " *)"), .ocaml),
    code("elixir", files: ".ex .exs #!elixir", hash, .elixir),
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
      "ini dosini properties conf", files: ".ini .cfg .conf .properties .editorconfig .gitignore",
      hash, .ini),
  ]

  private static let slashes: CommentStyle = ("// ", "")
  private static let hash: CommentStyle = ("# ", "")
  private static let dashes: CommentStyle = ("-- ", "")
  private static let percent: CommentStyle = ("% ", "")
  private static let html: CommentStyle = ("<!-- ", " -->")

  private static func prose(
    _ ids: String, files: String, _ comment: CommentStyle, _ scanner: Scanner
  ) -> FileType {
    FileType(ids, files: files, isProse: true, comment: comment, scanner: scanner)
  }

  private static func code(
    _ ids: String, files: String, _ comment: CommentStyle?, _ scanner: Scanner
  ) -> FileType {
    FileType(ids, files: files, isProse: false, comment: comment, scanner: scanner)
  }

  private static func code(
    _ ids: String, files: String, _ comment: CommentStyle?, _ syntax: CodeSyntax
  ) -> FileType {
    code(ids, files: files, comment, .code(CodeScanner(syntax)))
  }
}
