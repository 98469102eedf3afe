/// The tags of a template language.
struct TemplateSyntax: Equatable, Sendable {
  struct Tag: Sendable {
    /// What the tag leaves in the text around it.
    enum Yield: Sendable { case value, nothing, comment }

    var open: StaticString
    var close: StaticString
    var yield: Yield
  }

  let name: String
  /// Where several open at one place, the first wins.
  let tags: [Tag]
  /// The language inside its tags.
  let code: FileType

  static func == (left: TemplateSyntax, right: TemplateSyntax) -> Bool { left.name == right.name }

  private static let curly = [
    Tag(open: "{#", close: "#}", yield: .comment), Tag(open: "{{", close: "}}", yield: .value),
    Tag(open: "{%", close: "%}", yield: .nothing),
  ]
  private static let angled = [
    Tag(open: "<%!--", close: "--%>", yield: .comment),
    Tag(open: "<%#", close: "%>", yield: .comment),
    Tag(open: "<%=", close: "%>", yield: .value), Tag(open: "<%-", close: "%>", yield: .value),
    Tag(open: "<%", close: "%>", yield: .nothing),
  ]

  static let jinja = TemplateSyntax(name: "jinja", tags: curly, code: .expression)
  static let liquid = TemplateSyntax(
    name: "liquid", tags: Array(curly.dropFirst()), code: .expression)
  static let erb = TemplateSyntax(name: "erb", tags: angled, code: .ruby)
  static let ejs = TemplateSyntax(name: "ejs", tags: angled, code: .typeScript)
  static let eex = TemplateSyntax(name: "eex", tags: angled, code: .elixir)
  static let handlebars = TemplateSyntax(
    name: "handlebars",
    tags: [
      Tag(open: "{{!--", close: "--}}", yield: .comment),
      Tag(open: "{{!", close: "}}", yield: .comment),
      Tag(open: "{{{", close: "}}}", yield: .value), Tag(open: "{{#", close: "}}", yield: .nothing),
      Tag(open: "{{/", close: "}}", yield: .nothing),
      Tag(open: "{{^", close: "}}", yield: .nothing),
      Tag(open: "{{else", close: "}}", yield: .nothing),
      Tag(open: "{{", close: "}}", yield: .value),
    ], code: .expression)
}
