/// A text for each file type, with its hard constructs, and the words that are prose in it.
/// "qq" marks what must stay unread.
struct Sample: CustomStringConvertible {
  let languageID: String
  let text: String
  let words: String

  init(_ languageID: String, _ text: String, _ words: String) {
    (self.languageID, self.text, self.words) = (languageID, text, words)
  }

  var description: String { languageID }

  static let all = documents + manuals + [notebook] + translations + templates + programs

  static let documents = [
    Sample("plaintext", "One `qq qq` two\n\n- three", "One two three"),
    Sample(
      "markdown",
      """
      ---
      title: A title
      slug: qq
      ---
      # Head {#qq}

      One *two* [three](qq "qq") ![four](qq) [five][qq] `qq` $qq qq$ six[^qq] <kbd>qq</kbd>

      - seven

        eight

            qq qq

      > ```qq
      > qq qq
      > ```

      :::{code-block} qq
      qq qq
      :::

      {{< highlight qq >}}

      qq qq
      {{< /highlight >}}

      $$
      qq
      $$

      !!! qq "Nine"
          ten

      a|b
      -|-
      c|`qq`

      <div class="qq" title="eleven">
      twelve <!-- qq

      qq -->
      </div>

      [qq]: qq
      [^qq]: thirteen
      """,
      "A title Head One two three four five six seven eight Nine ten a b c eleven twelve thirteen"),
    Sample(
      "mdx", "import Qq from 'qq'\n\n<Qq qq={qq > qq}>\n    One {qq qq} *two*\n</Qq>\n\n{/* qq */}",
      "One two"),
    Sample(
      "rst",
      """
      Head
      ====

      One ``qq qq`` :func:`qq` `two <qq>`_ :ref:`three <qq>` |qq| four::

          qq qq

      .. note:: five

         six

      .. code-block:: qq
         :qq: qq

         qq qq

      .. qq qq
         qq

      .. function:: qq(qq)
         :qq:

         :param qq: seven
         :type qq: qq

      >>> qq qq
      qq
      """, "Head One two three four five six seven"),
    Sample(
      "asciidoc",
      """
      = Head
      :qq: qq qq

      One `qq` _two three_ {qq} <<qq,four>> https://qq.org/qq[five] kbd:[qq] +qq qq+

      [source,qq]
      ----
      qq qq
      ----
      // qq qq
      include::qq.adoc[]

       qq qq

      |===
      |six|seven
      |===
      """, "Head One two three four five six seven"),
    Sample(
      "org",
      """
      #+TITLE: Head
      #+STARTUP: qq
      * TODO One :qq:
      :PROPERTIES:
      :qq: qq
      :END:
      /two three/ =qq qq= ~qq~ [[qq][four]] [[qq]] \\(qq qq\\) five[fn:qq]
      #+begin_src qq
      qq qq
      #+end_src
      # qq qq
      : qq qq
      |six|seven|
      """, "Head One two three four five six seven"),
    Sample(
      "html",
      """
      <!DOCTYPE qq><title>Head</title><style>qq { qq: qq } /* one */</style>
      <p class="qq qq"
         title='two'>three <b>four</b>, caf&eacute;&nbsp;five<br>six <code>qq <i>qq</i></code>
      <img src=qq alt="seven"> {{ qq qq }} <!-- qq --> <pre>
      qq</pre><script>if (qq <qq) qq("eight nine")
      </script>
      """, "Head one two three four café five six seven eight nine"),
    Sample(
      "latex",
      #"""
      \documentclass[qq]{qq}\newcommand{\qq}[1]{qq qq}
      \section{Head}\label{qq qq}
      ``One'' \emph{two}~three\cite[qq]{qq} $qq \$ qq$ \(qq\) \verb|qq qq| four\footnote{five} % qq
      \href{qq}{six} \qq{qq} \qq{seven eight} na\"{\i}ve gar\c{c}on B{\"a}r hy\-phen
      \begin{align*} qq

      qq \end{align*}
      \begin{tabular}{qq} nine & ten \\ \end{tabular} \[ qq
      \] $$ qq $$ eleven
      """#, "Head One two three four five six seven eight naïve garçon Bär hyphen nine ten eleven"),
    Sample(
      "typst",
      """
      #set qq(qq: "qq qq",
        qq: qq)
      = Head <qq>
      One *two* #qq.qq(qq)[three] @qq $qq
      qq$ `qq` four // qq
      /* qq /* qq */ qq */ #qq(qq: [five]) #let qq = qq; six
      ```qq
      qq `qq`
      ```
      """, "Head One two three four five six"),
    Sample(
      "gitcommit",
      """
      One two

          qq qq
      # qq
      Signed-off-by: Qq Qq <qq@qq.org>
      # ------------------------ >8 ------------------------
      qq
      """, "One two"),
  ]

  static let programs = [
    Sample("xml", "<?qq qq?><qq qq='qq qq'>qq</qq><qq>a b</qq><![CDATA[ qq qq ]]>", "a b"),
    Sample(
      "vue",
      "<template><p :qq=\"qq qq\">a {{ qq }}</p></template>\n<script lang=\"ts\">\n// b\n</script>",
      "a b"),
    Sample("svelte", "{#if qq}<p on:qq={() => qq}>a {qq} b</p>{/if}", "a b"),
    Sample(
      "yaml",
      "# a\nqq: b isn't # c\nqq qq: 'd''s e'\nqq:\n  - qq\n  - qq: |\n      f g\n    run: |\n      qq qq\nqq: [qq, \"h i\"]",
      "a b isn't c d's e f g h i"),
    Sample(
      "swift",
      "/* a /* b */ c */ qq(\"d \\(qq(\"e f\")) g\", ##\"h \"# i\"##)\nqq = \"\"\"\n  j \" k\n  \"\"\" + qq / qq // l",
      "a b c d e f g h i j k l"),
    Sample("c", "#include \"qq.h\"\nqq('\"', \"a\\nb %zu%sc\"); /* d\n * e */ // f", "a b c d e f"),
    Sample("cpp", "qq = 1'000 + R\"qq(a )\" b)qq\"; // c", "a b c"),
    Sample("objc", "[qq qq:@\"a %@ b\"]; // c", "a b c"),
    Sample(
      "python",
      "#!/qq/qq qq\ndef qq():\n    '''a\n\n    >>> qq qq\n    qq\n    '''\n    qq(f'b {qq[\"qq\"]!r} c', 'd\\'s e', 'qq')  # f",
      "a b c d's e f"),
    Sample(
      "javascript",
      "qq = /[/\"] qq/g, qq / qq / qq; `a ${qq({qq: `b c`})} d` // e\nreturn <qq qq=\"qq qq\" alt=\"f\">g's {qq} <qq/>h</qq>; qq < qq",
      "a b c d e f g's h"),
    Sample("typescript", "import qq from 'qq/qq'\nqq = <qq>qq; // a", "a"),
    Sample("tsx", "qq = <T,>(qq: Qq<T>) => <>a {qq && <qq>b</qq>}</> // c", "a b c"),
    Sample(
      "rust",
      "//! a\nfn qq<'qq>(qq: &'qq str) { qq('\"', r#\"b \" c\"#, \"d {qq:?}\") } /* /* e */ f */",
      "a b c d e f"),
    Sample(
      "go", "//go:qq qq qq\n// a\n//\n//\tqq qq\nqq(`b \\`, '\"', \"c %v d\") // e", "a b c d e"),
    Sample("lua", "--[==[ a ]] b ]==] qq([[c d]], qq[qq], 'e f') -- g", "a b c d e f g"),
    Sample(
      "sh",
      "qq $# ${#qq} \\\" 'a \\' \"b $(qq \"c d\") $qq\" # e\nqq <<-'QQ' qq\n\tf \" g\n\tQQ\nqq $((qq << qq))\nqq",
      "a b c d e f g"),
    Sample(
      "java", "/** a {@code qq qq} <p>b\n * @param qq c */ qq(\"\"\"\n d e\"\"\", '\"');",
      "a b c d e"),
    Sample(
      "kotlin", "/* /* a */ b */ qq(\"c ${qq(\"d e\")} $qq\", \"\"\"f \\\"\"\") qq", "a b c d e f"),
    Sample("scala", "qq(s\"a ${qq} b\", 'qq, '\"') // c", "a b c"),
    Sample(
      "csharp", "/// <summary>a <c>qq</c></summary>\nqq(@\"b \"\" \\\", $\"c {qq} d\"); qq",
      "a b c d"),
    Sample("dart", "/// a [qq]\nqq('b ${qq['qq']} c', r'd \\'); qq", "a b c d"),
    Sample("zig", "qq =\n  \\\\a \" b\n; qq('\"') // c", "a b c"),
    Sample(
      "ruby",
      "=begin\na\n=end\nqq %w(qq (qq) qq), \"b #{qq} c\", /\"/, <<~QQ\n  d e\nQQ\nqq << qq # f",
      "a b c d e f"),
    Sample(
      "php",
      "<p class=\"qq qq\">a b</p><?php #[qq]\nqq(\"c {$qq['qq']} $qq\", <<<QQ\nd e\nQQ); # f",
      "a b c d e f"),
    Sample(
      "perl", "$#qq; s/\"/ qq/; qw(qq qq); qq{a {1} b}; # c\n\n=pod\n\nd C<qq qq>\n\n=cut\nqq",
      "a b c d"),
    Sample("r", "#' @param qq a\n`qq qq` <- r\"(b \" c)\"", "a b c"),
    Sample("julia", "#= #= a =# b =# qq' * qq'; \"c $(qq) d\"", "a b c d"),
    Sample("haskell", "{-# qq qq #-}\n{- {- a -} b -} qq' --> qq '\"' \"c d\" -- | e", "a b c d e"),
    Sample("ocaml", "(* (* a *) b *) let qq : 'qq = {qq|c \" d|qq} qq", "a b c d"),
    Sample(
      "elixir", "@doc \"\"\"\na\n\n    qq qq\n\"\"\"\nqq(?\", ~r/\" qq/, \"b #{qq} c\") # d",
      "a b c d"),
    Sample("erlang", "qq($\", 'qq qq', \"a b\"). %% c", "a b c"),
    Sample("lisp", "#| #| a |# b |# (qq #\\\" 'qq \"c d\") ;; e", "a b c d e"),
    Sample("clojure", "(qq \\\" #\"qq qq\" \"a b\") ; c", "a b c"),
    Sample("sql", "qq \"qq qq\" 'a isn''t \\' -- b", "a isn't b"),
    Sample("nix", "{ qq'' = \"a ${qq} b\"; qq = ''c d''; } # e", "a b c d e"),
    Sample("powershell", "<# a #> qq \"b `\" $(qq) c\" 'd''s e' # f", "a b c d's e f"),
    Sample("css", "qq { qq: url(//qq/*qq) \"qq qq\" } /* a */", "a"),
    Sample("scss", "qq { qq: url(http://qq) } // a", "a"),
    Sample("toml", "qq = 'a \\' # b\nqq = \"\"\"\nc d\"\"\"", "a b c d"),
    Sample("json", "{\"qq\": \"a b\", \"Qqqq\": \"qq\"}", "a b"),
    Sample("jsonc", "{} // a", "a"),
    Sample("make", "qq: qq # a\n\tqq \"b c\" qq's\nqq", "a b c"),
    Sample("cmake", "#[[ a\nb ]] qq(qq \"c ${qq} d\") # e", "a b c d e"),
    Sample("dockerfile", "# a\nRUN qq <<QQ\nqq qq\nQQ\nLABEL qq=\"b c\"", "a b c"),
    Sample("terraform", "qq = \"a ${qq(\"qq\")} b\" # c\nqq = <<-QQ\n  d e\n  QQ\nqq", "a b c d e"),
    Sample("ini", "; a\nqq = qq qq # b", "a b"),
    Sample("protobuf", "qq = 1 [qq = \"a b\"]; // c\n/* d */", "a b c d"),
    Sample("graphql", "\"\"\"\na b\n\"\"\"\ntype Qq {\n  \"c d\"\n  qq: Qq # e\n}", "a b c d e"),
    Sample("groovy", "qq \"a ${qq} b\" // c\nqq '''d e''' /* f */", "a b c d e f"),
    Sample("fsharp", "(* (* a *) b *) let qq' : 'qq = (*) \"c d\" // e", "a b c d e"),
    Sample("elm", "{-| a {- b -} c -}\nqq = '\"' \"d e\" -- f", "a b c d e f"),
    Sample("nim", "#[ #[ a ]# b ]#\nqq = 1'qq & \"c d\" ## e", "a b c d e"),
    Sample("solidity", "/// @param qq a\nqq(qq, \"b c\"); /* d */", "a b c d"),
    Sample("verilog", "qq = 8'hff; // a\n$qq(\"b c\"); /* d */", "a b c d"),
    Sample("vhdl", "qq <= qq'qq; -- a\nreport \"b c\";", "a b c"),
    Sample("fortran", "!> a\n!! b\nqq = 'c isn''t' ! d\n!$omp qq qq", "a b c isn't d"),
    Sample("fortran-fixed-form", "C     a\n* b\n      CALL QQ('c d') ! e", "a b c d e"),
    Sample("matlab", "qq = qq'; % a\n%{\nb\n%}\nqq('c d')", "a b c d"),
    Sample("vim", "\" a\nlet qq = 'b c' \" d\nnnoremap qq\"qq", "a b c d"),
    Sample("bat", "@REM a\n:: b\nset qq=qq\nrem c", "a b c"),
    Sample("asm", "qq qq, #1 ; a\n/* b */\n.ascii \"c d\"", "a b c d"),
    Sample("glsl", "#version 330 qq\nqq qq; // a", "a"),
    Sample("unknown", "# a\none_two threeFour https://qq.org/qq\n  // b", "a one two three Four b"),
  ]
}
