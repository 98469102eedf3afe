/// A file type's scanner, with its state. An enum, not an existential, so that it is `Equatable`
/// and each scanner's loop is specialized.
enum Scanner: Equatable, Sendable {
  case plainText(PlainTextScanner)
  case code(CodeScanner)
  case yaml(YAMLScanner)
  case markdown(MarkdownScanner)
  case restructuredText(RestructuredTextScanner)
  case asciiDoc(AsciiDocScanner)
  case org(OrgScanner)
  case html(HTMLScanner)
  case latex(LaTeXScanner)
  case typst(TypstScanner)
  case gitCommit(GitCommitScanner)
  /// The rarer types share one loop, which calls each line's scanner indirectly.
  case other(AnyScanner)

  init(_ scanner: some LineScanner) { self = .other(AnyScanner(base: scanner)) }

  mutating func scanStep(_ lines: inout StepLines, on output: inout ScanOutput) {
    switch self {
    case .plainText(let scanner): self = .plainText(lines.feed(scanner, on: &output))
    case .code(let scanner): self = .code(lines.feed(scanner, on: &output))
    case .yaml(let scanner): self = .yaml(lines.feed(scanner, on: &output))
    case .markdown(let scanner): self = .markdown(lines.feed(scanner, on: &output))
    case .restructuredText(let scanner): self = .restructuredText(lines.feed(scanner, on: &output))
    case .asciiDoc(let scanner): self = .asciiDoc(lines.feed(scanner, on: &output))
    case .org(let scanner): self = .org(lines.feed(scanner, on: &output))
    case .html(let scanner): self = .html(lines.feed(scanner, on: &output))
    case .latex(let scanner): self = .latex(lines.feed(scanner, on: &output))
    case .typst(let scanner): self = .typst(lines.feed(scanner, on: &output))
    case .gitCommit(let scanner): self = .gitCommit(lines.feed(scanner, on: &output))
    case .other(let scanner): self = .other(lines.feed(scanner, on: &output))
    }
  }
}

struct AnyScanner: LineScanner {
  var base: any LineScanner

  mutating func scan(_ line: Line, on output: inout ScanOutput) { base.scan(line, on: &output) }

  static func == (left: AnyScanner, right: AnyScanner) -> Bool {
    func isEqual<Base: LineScanner>(_ base: Base) -> Bool { base == right.base as? Base }
    return isEqual(left.base)
  }
}

/// Locates the prose in each line. Its state must hold no offsets: it is saved in checkpoints,
/// which move with edits.
protocol LineScanner: Equatable, Sendable {
  mutating func scan(_ line: Line, on output: inout ScanOutput)
}
