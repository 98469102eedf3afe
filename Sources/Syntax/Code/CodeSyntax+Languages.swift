/// The table of programming languages. `FileType.all` gives each its names.
extension CodeSyntax {
  private static let cComments: [DelimiterRule] = [.line("//"), .block("/*", "*/")]
  private static let nestingComments: [DelimiterRule] = [.line("//"), .block("/*", "*/").nesting]
  private static let tripleQuote: StaticString = "\"\"\""

  static let c = CodeSyntax(
    cComments + [
      .text("\"", ")").raw.tagged(.name, open: "(", close: "\"").after("r u8r ur lr"),
      .string("\""), .character,
    ])

  static let swift = CodeSyntax(
    nestingComments + [
      .text("#", "\"\"\"#").raw.tagged(.run(of: "#"), open: tripleQuote),
      .string("#", "\"#").raw.tagged(.run(of: "#"), open: "\""),
      .text("#", "/#").tagged(.run(of: "#"), open: "/").holding(.data),
      .text(tripleQuote).interpolating("\\("), .string("\"").interpolating("\\("),
      .regularExpression,
    ])

  static let go = CodeSyntax(cComments + [.string("\""), .text("`").raw, .character])

  static let rust = CodeSyntax(
    nestingComments + [
      .text("#", "\"#").raw.tagged(.run(of: "#"), open: "\"").after("r br cr"),
      .text("\"").raw.after("r br cr"), .text("\""), .character,
    ])

  static let python = CodeSyntax(
    [.line("#")]
      + [DelimiterRule.text(tripleQuote), .text("'''"), .string("\""), .string("'")].flatMap {
        let docstring = $0.spansLines ? [$0.holding(.docstring).at(.statement)] : []
        let raw = $0.after("r br rb").with {
          $0.keepsEscapes = true
          if $0.escaping == .singleQuoted { $0.escaping = .rawSingleQuoted }
        }
        return [$0.after("f fr rf t tr rt").interpolating("{")] + docstring + [raw, $0]
      })

  private static let scriptLiterals: [DelimiterRule] = [
    .string("\""), .string("'"), .text("`").interpolating("${"), .regularExpression,
  ]
  static let typeScript = CodeSyntax(cComments + scriptLiterals)
  static let javaScript = CodeSyntax(cComments + scriptLiterals + [.jsxElement])

  static let lua = CodeSyntax([
    .block("--[", "]").tagged(.run(of: "="), open: "[", close: "]"), .line("--"),
    .text("[", "]").raw.tagged(.run(of: "="), open: "[", close: "]"), .string("\""), .string("'"),
  ])

  static let shell = CodeSyntax([
    .line("#", .afterSpace), .escape("\\"), .heredoc("<<"), .text("$'", "'"),
    .text("\"").interpolating("$("), .text("'").raw.with { $0.escaping = .shellSingleQuoted },
  ])

  static let java = CodeSyntax(cComments + [.text(tripleQuote), .string("\""), .character])

  static let kotlin = CodeSyntax(
    nestingComments + [
      .text(tripleQuote).raw.interpolating("${"), .string("\"").interpolating("${"), .character,
      .string("`").holding(.data),
    ])

  static let scala = CodeSyntax(
    nestingComments + [
      .text(tripleQuote).raw.after("s f raw").interpolating("${"), .text(tripleQuote).raw,
      .string("\"").after("s f raw").interpolating("${"), .string("\""), .character,
    ])

  static let cSharp = CodeSyntax(
    cComments + [
      .text(tripleQuote).raw.tagged(.run(of: "\""), open: ""),
      .text("$\"\"\"", tripleQuote).raw.interpolating("{"),
      .text("$@\"", "\"").doubling.interpolating("{"),
      .text("@$\"", "\"").doubling.interpolating("{"),
      .text("@\"", "\"").doubling, .string("$\"", "\"").interpolating("{"), .string("\""),
      .character,
    ])

  static let dart = CodeSyntax(
    nestingComments
      + [DelimiterRule.text(tripleQuote), .text("'''"), .string("\""), .string("'")].flatMap {
        [$0.raw.after("r"), $0.interpolating("${")]
      })

  static let zig = CodeSyntax([
    .line("//"), .line("\\\\").holding(.string), .string("\""), .character,
  ])

  private static let brackets: [(open: StaticString, close: StaticString)] = [
    ("(", ")"), ("[", "]"), ("{", "}"), ("<", ">"), ("/", "/"), ("|", "|"), ("!", "!"),
  ]

  /// A literal for each of the usual delimiters, after one of `prefixes`.
  private static func quotes(_ content: DelimiterRule.Content, after prefixes: Keywords)
    -> [DelimiterRule]
  {
    brackets.map { pair in
      DelimiterRule.text(pair.open, pair.close).holding(content).after(prefixes).with {
        $0.nests = pair.open.bytes[0] != pair.close.bytes[0]
      }
    }
  }

  static let ruby = CodeSyntax(
    [
      .line("#"), .block("=begin", "=end").at(.firstColumn), .escape("$"),
      .escape("?").at(.operand), .heredoc("<<"), .text("\"").interpolating("#{"), .text("'"),
      .text("`").holding(.data).at(.operand),
    ] + quotes(.string, after: "%q") + quotes(.data, after: "%w %i %r %x %s")
      + [.text("(", ")").nesting.after("%"), .text("{", "}").nesting.after("%")]
      + [.regularExpression])

  static let perl = CodeSyntax(
    [
      .line("#"), .escape("$"), .escape("\\"), .heredoc("<<"), .text("\""),
      .text("'").at(.outsideName),
      .block("=", "=cut").at(.firstColumn),
    ] + quotes(.string, after: "q qq") + quotes(.data, after: "qw qr qx m")
      + quotes(.data, after: "s tr y").map { $0.with { $0.closerCount = $0.nests ? 1 : 2 } }
      + [.regularExpression])

  static let php = CodeSyntax(
    [.text("?>", "<?").raw.with { $0.escaping = .html }, .escape("#[")] + cComments + [
      .line("#"), .heredoc("<<<"), .text("\"").interpolating("{$"), .text("'"),
    ], initialRule: 0)

  static let r = CodeSyntax([
    .line("#"), .text("\"", ")").raw.tagged(.run(of: "-"), open: "(", close: "\"").after("r"),
    .text("\""), .text("'"), .string("`").holding(.data),
  ])

  static let julia = CodeSyntax([
    .block("#=", "=#").nesting, .line("#"), .text(tripleQuote).holding(.docstring).at(.firstColumn),
    .text(tripleQuote).interpolating("$("), .text("\"").after("r").holding(.data),
    .text("\"").interpolating("$("), .character.at(.outsideName),
  ])

  static let haskell = CodeSyntax([
    .block("{-#", "#-}").holding(.data), .block("{-", "-}").nesting, .line("--", .outsideOperator),
    .string("\""), .character.at(.outsideName),
  ])

  static let ocaml = CodeSyntax([
    .block("(*", "*)").nesting, .text("{", "|").raw.tagged(.name, open: "|", close: "}"),
    .text("\""), .character.at(.outsideName),
  ])

  static let elixir = CodeSyntax(
    [
      .line("#"), .escape("?").at(.outsideName),
      .text("doc \"\"\"", tripleQuote).holding(.docstring),
      .text("doc ~S\"\"\"", tripleQuote).holding(.docstring),
      .text(tripleQuote).interpolating("#{"), .text("\"").interpolating("#{"), .text("'"),
    ] + quotes(.string, after: "~s") + quotes(.data, after: "~r ~w ~c"))

  static let erlang = CodeSyntax([
    .line("%"), .escape("$\\"), .escape("$"), .text(tripleQuote).raw, .text("\""),
    .string("'").holding(.data),
  ])

  static let lisp = CodeSyntax([
    .line(";"), .block("#|", "|#").nesting, .escape("\\"), .escape("?\\"),
    .escape("?").at(.outsideName), .text("\""),
  ])

  static let clojure = CodeSyntax([
    .line(";"), .escape("\\"), .text("#\"", "\"").holding(.data), .text("\""),
  ])

  static let sql = CodeSyntax([
    .line("--"), .block("/*", "*/"), .text("'").after("e"), .text("'").doubling,
    .string("\"").raw.holding(.data), .string("`").raw.holding(.data),
  ])

  static let nix = CodeSyntax([
    .line("#"), .block("/*", "*/"), .text("\"").interpolating("${"),
    .text("''").raw.interpolating("${").at(.outsideName).with { $0.escapedByCloser = "$'\\" },
  ])

  static let powerShell = CodeSyntax([
    .block("<#", "#>"), .line("#"), .escape("`"), .text("@\"", "\"@").raw, .text("@'", "'@").raw,
    .text("\"").doubling.interpolating("$(").with { $0.escape = UInt8(ascii: "`") },
    .text("'").doubling,
  ])

  /// Strings in style sheets name fonts and files.
  private static let styleLiterals: [DelimiterRule] = [
    .string("\"").holding(.data), .string("'").holding(.data),
    .string("(", ")").holding(.data).after("url"),
  ]
  static let css = CodeSyntax([.block("/*", "*/")] + styleLiterals)
  static let scss = CodeSyntax(cComments + styleLiterals)

  /// `YAMLScanner` finds the scalars that have no quotes.
  static let yaml = CodeSyntax([
    .line("#", .afterSpace), .text("\"").at(.operand), .text("'").doubling.at(.operand),
  ])

  static let toml = CodeSyntax([
    .line("#"), .text(tripleQuote), .text("'''").raw, .string("\""), .string("'").raw,
  ])

  static let json = CodeSyntax(cComments + [.string("\""), .string("'")])

  /// Recipes are shell commands, in which a stray quote must not run on.
  static let make = CodeSyntax([
    .line("#", .afterSpace), .escape("\\"), .string("\""),
    .string("'").raw.at(.outsideName).with { $0.escaping = .shellSingleQuoted },
  ])

  static let cmake = CodeSyntax([
    .block("#[", "]").tagged(.run(of: "="), open: "[", close: "]"), .line("#"), .escape("\\"),
    .text("[", "]").raw.tagged(.run(of: "="), open: "[", close: "]"), .text("\""),
  ])

  static let dockerfile = CodeSyntax(Array(make.rules) + [.heredoc("<<")])

  static let terraform = CodeSyntax(
    cComments + [.line("#"), .heredoc("<<"), .string("\"").interpolating("${")])

  static let ini = CodeSyntax([.line("#", .afterSpace), .line(";", .firstOnLine)])

  static let protobuf = CodeSyntax(cComments + [.string("\""), .string("'")])

  /// A string that starts a line describes what follows it.
  static let graphQL = CodeSyntax([
    .line("#"), .text(tripleQuote).holding(.docstring),
    .string("\"").holding(.docstring).at(.firstOnLine),
    .string("\""),
  ])

  static let groovy = CodeSyntax(
    cComments + [
      .text(tripleQuote).interpolating("${"), .text("'''"), .string("\"").interpolating("${"),
      .string("'"),
      .text("$/", "/$").raw.holding(.data), .regularExpression,
    ])

  static let fSharp = CodeSyntax([
    .escape("(*)"), .block("(*", "*)").nesting, .line("//"), .text(tripleQuote).raw,
    .text("@\"", "\"").doubling, .text("$\"", "\"").interpolating("{"), .text("\""),
    .string("``").raw.holding(.data), .character.at(.outsideName),
  ])

  static let elm = CodeSyntax([
    .block("{-", "-}").nesting, .line("--"),
    .text("[glsl|", "|]").holding(.data),
    .text(tripleQuote), .string("\""), .character,
  ])

  static let nim = CodeSyntax([
    .block("##[", "]##"), .block("#[", "]#").nesting, .line("#"), .text(tripleQuote).raw,
    .string("\"").after("r re rex").doubling, .string("&\"", "\"").interpolating("{"),
    .string("\"").after("fmt").interpolating("{"), .string("\""), .character.at(.outsideName),
  ])

  /// An apostrophe gives a number's base: `8'hff`.
  static let verilog = CodeSyntax(cComments + [.string("\"")])

  static let vhdl = CodeSyntax([
    .line("--"), .block("/*", "*/"), .string("\"").doubling, .character.at(.outsideName),
  ])

  private static let fortranRules: [DelimiterRule] = [
    .line("!$").holding(.data), .line("!>"), .line("!<"), .line("!"), .string("\"").doubling,
    .string("'").doubling,
  ]
  static let fortran = CodeSyntax(fortranRules)
  /// A letter that follows the `C` may be part of the first word, or not.
  static let fixedFormFortran = CodeSyntax(
    ["C ", "c ", "C\t", "c\t", "*>", "*"].map { .line($0, .firstColumn) }
      + ["C", "c"].map { DelimiterRule.line($0, .firstColumn).holding(.data) } + fortranRules,
    cutsStrings: true)

  static let matlab = CodeSyntax([
    .block("%{", "%}").at(.firstOnLine), .line("%"), .line("..."), .line("#", .firstOnLine),
    .escape(".'"),
    .escape("}'"), .string("'").doubling.at(.outsideName), .string("\"").doubling,
  ])

  /// A comment after code is read as a string that is left open.
  static let vim = CodeSyntax([
    .line("\"", .firstOnLine), .line("# ", .afterSpace), .string("\"").at(.afterSpace),
    .string("\"").at(.operand),
    .string("'").doubling.at(.outsideName),
  ])

  static let batch = CodeSyntax(
    ["REM ", "Rem ", "rem ", "REM\t", "rem\t"].map { .line($0, .outsideName) } + [
      .line("::", .firstOnLine)
    ]
      + ["ECHO ", "Echo ", "echo "].map {
        DelimiterRule.line($0, .outsideName).holding(.string).with { $0.escaping = .identifier }
      }
      + [.string("\"").raw])

  /// Each assembler has its own mark, and an immediate operand has no space after its `#`.
  static let assembly = CodeSyntax(
    cComments + [
      .line(";"), .line("# ", .afterSpace), .line("## ", .afterSpace), .line("@ ", .afterSpace),
      .string("\""), .character,
    ])

  /// What stands in the tags of Jinja, Liquid, Twig and Handlebars.
  static let templateExpression = CodeSyntax([.string("\""), .string("'")])

  /// What plainly is a comment in any language that has it, and sure typos anywhere else.
  static let unknown = CodeSyntax(
    [
      .line("# ", .firstOnLine), .line("## ", .firstOnLine), .line("//", .firstOnLine),
      .line("-- ", .firstOnLine), .line("; ", .firstOnLine), .line(";;", .firstOnLine),
      .line("% ", .firstOnLine), .block("/* ", "*/").at(.firstOnLine),
      .block("/**", "*/").at(.firstOnLine), .block("<!--", "-->").at(.firstOnLine),
    ], readsAllText: true)
}
