extension Sample {
  static let manuals = [
    Sample(
      "sweave", "One \\Sexpr{qq(qq)} two\n<<qq, qq=1>>=\nqq <- qq # three\n@\nfour",
      "One two three four"),
    Sample(
      "roff",
      #"""
      .TH QQ 1
      .SH One
      two \fIthree\fP \*(qq f\&our caf\('e
      .de qq
      qq qq
      ..
      .EX
      qq qq
      .EE
      .It Fl qq Ar qq
      .Nd five
      .Bd -literal
      qq qq
      .Ed
      """#,
      "One two three four café five"),
    Sample(
      "texinfo",
      "@node Qq\n@chapter One\ntwo @code{qq} @emph{three} caf@'e\n@example\nqq qq\n@end example\nfour",
      "One two three café four"),
    Sample(
      "pod",
      "=head1 One\n\ntwo C<< qq > qq >> B<three> L<four|qq> cafE<eacute>\n\n  qq qq\n\n=cut\nqq",
      "One two three four café"),
    Sample(
      "docc",
      "@Tutorial(time: 5) {\n  @Intro(title: \"One two\") {\n    three `qq`\n    @Image(source: qq.png)\n  }\n}",
      "One two three"),
    Sample(
      "mail",
      "From: Qq <qq@qq.org>\nSubject: One two\nX-Qq: qq\n qq\n\n> qq qq\nQQ> qq qq\n\nthree\n-- \nqq qq",
      "One two three"),
    Sample(
      "subtitles",
      "WEBVTT\n\nSTYLE\nqq { qq }\n\nqq\n00:01.000 --> 00:04.000 qq:qq\n<v Qq>One <i>two</i>\nthree",
      "One two three"),
    Sample(
      "bibtex",
      "@qq{qq, year = 1}\n@qq{qq, qq = {qq}}\n@qq{qq,\n  author = {Qq Qq},\n  title = {One {Two} $qq$\n caf\\'e},\n  note = \"three\"\n}",
      "One Two café three"),
    Sample(
      "gherkin",
      "@qq\nFeature: One\n  Scenario: two\n    Given three <qq>\n      | four |\n      \"\"\"\n      five\n      \"\"\"",
      "Feature One Scenario two Given three four five"),
    Sample(
      "diff",
      """
      From 0123abc Mon Sep 17 00:00:00 2001
      From: Qq Qq <qq@qq.org>
      Subject: One
       two
      X-Qq: qq
       qq

      Three: four

      Signed-off-by: Qq Qq
      ---
       qqq | 2 +-
      diff --git a/qqq b/qqq
      --- a/qqq
      +++ b/qqq
      @@ -1,2 +1,3 @@ qqq
       qqq qqq
      -// qqq qqq
      +// five
      +++ six_seven
      """,
      "One two Three four five six seven"),
  ]
}
