/// Formats that hold texts of other formats.
extension Sample {
  static let notebook = Sample(
    "notebook",
    ##"""
    {"cells": [
      {"cell_type": "markdown", "metadata": {"qq": "qq qq"},
       "source": ["# One\n", "two `qq\n", "qq` caf\u00e9 \"three\"\n", "```\n", "qq qq"]},
      {"cell_type": "code", "outputs": [{"text": ["qq qq"], "source": "qq qq"}],
       "source": "qq <- 'four five' # six"},
      {"source": ["seven\tnine"], "cell_type": "markdown"},
      {"cell_type": "raw", "source": ["qq qq"]}],
     "metadata": {"kernelspec": {"display_name": "Qq qq", "language": "R"}}}
    """##,
    "One two café three four five six seven nine")

  static let translations = [
    Sample(
      "gettext",
      #"""
      msgid ""
      msgstr "Language: de\n"

      #: qq.c:1
      #. qq qq
      msgctxt "qq qq"
      msgid "qq %s"
      msgid_plural "qq"
      msgstr[0] "_Eins %(qq)s zw"
      "ei\n"
      msgstr[1] "dr&ei {qq} <qq>vier</qq>"

      #~ msgstr "qq"
      """#,
      "Eins zwei drei vier"),
    Sample(
      "apple-strings", "\"qq qq\" = \"One %1$@ \\\"two\\\"\\nthree\";\nqq = \"four\";",
      "One two three four"),
    Sample(
      "stringsdict",
      """
      <plist><dict><key>qq qq</key><dict>
      <key>NSStringLocalizedFormatKey</key><string>One %#@qq@</string>
      <key>NSStringFormatValueTypeKey</key><string>qq</string>
      <key>other</key><string>%d two</string></dict></dict></plist>
      """,
      "One two"),
    Sample(
      "xcstrings",
      """
      {"sourceLanguage": "en", "strings": {"qq": {"localizations": {
        "en": {"stringUnit": {"state": "qq", "value": "One %lld two"}},
        "de": {"variations": {"plural": {"one": {"stringUnit": {"value": "drei"}}}}}}}}}
      """,
      "One two drei"),
    Sample(
      "android-resources",
      #"""
      <resources><string name="qq">It\'s %1$s\none <xliff:g id="qq">qq</xliff:g> <b>two</b></string>
      <string name="qq" translatable="false">qq qq</string><string name="qq">@string/qq</string>
      <plurals name="qq"><item quantity="one">three &amp; four</item></plurals></resources>
      """#,
      "It's one two three four"),
    Sample(
      "xliff",
      """
      <xliff><file source-language="en" target-language="de"><trans-unit id="qq qq">
      <source>qq qq</source><target>Eins <x id="qq"/> <![CDATA[zwei]]></target></trans-unit></file>
      """,
      "Eins zwei"),
    Sample(
      "qt-linguist",
      """
      <TS language="de"><context><name>Qq</name><message><source>qq qq</source>
      <translation>Ei&amp;ns %1 zwei</translation></message></context></TS>
      """,
      "Eins zwei"),
    Sample(
      "resx",
      """
      <root><resheader name="qq"><value>qq qq</value></resheader>
      <data name="qq"><value>One {0} two</value></data>
      <data name="qq" type="qq"><value>qq qq</value></data></root>
      """,
      "One two"),
    Sample(
      "fluent",
      """
      qq = One { $qq } two
          .qq = three
      qq = { $qq ->
          [qq] four { -qq }
         *[qq] five
      }
      """,
      "One two three four five"),
    Sample(
      "properties", "qq.qq = One and only {0} \\\n  caf\\u00e9 two\nqq: three",
      "One and only café two three"),
    Sample(
      "json-messages",
      """
      {"@@locale": "en", "qq": "One {qq, plural, one{two} other{# three}} {{qq}}",
       "@qq": {"placeholders": {"qq": {"type": "qq"}}}, "qq qq": {"qq": ["four"]}}
      """,
      "One two three four"),
    Sample(
      "yaml-messages",
      "en:\n  qq: One %{qq} two\n  qq:\n    qq: 'isn''t'\n    qq: |\n      three\n",
      "One two isn't three"),
  ]

  static let templates = [
    Sample(
      "jinja", "{% if qq %}<p class=\"{{ qq }} qq\">One {{ qq|qq }} two{# three #}</p>{% endif %}",
      "One two three"),
    Sample(
      "liquid", "{% qq qq %}One {{ qq }}\n{% highlight qq %}\nqq qq\n{% endhighlight %}\ntwo",
      "One two"),
    Sample(
      "erb", "<% qq.qq do |qq| %><p>One <%= qq(qq > 1) %> two</p><%# three %>", "One two three"),
    Sample("ejs", "<% qq(qq => { %><p>One <%- qq %> two</p><% }) %>", "One two"),
    Sample("handlebars", "{{#qq qq}}One {{{qq}}} two{{/qq}}{{!-- three --}}", "One two three"),
    Sample("eex", "<%= if qq do %> One <%= @qq %> two<% end %>", "One two"),
    Sample("heex", "<.qq qq={@qq}>One {@qq} <%= qq %> two</.qq>", "One two"),
    Sample(
      "razor", "@model Qq\n@{ var qq = 1; }\n@if (qq) {\n<p>One @Qq.Qq(qq) two</p>\n}\n@* three *@",
      "One two three"),
    Sample(
      "astro", "---\nconst qq = 1; // one\n---\n<Qq qq={qq}>two {qq} three</Qq>", "one two three"),
    Sample(
      "pug",
      "qq.qq(qq='qq')\n  p One #{qq} two\n  - qq qq\n  p= qq\n  | three\n  script.\n    qq qq",
      "One two three"),
  ]
}
