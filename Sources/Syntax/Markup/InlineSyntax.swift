import TextModel

/// The markup that may stand inside a passage, masked out once the passage is whole.
enum InlineSyntax: UInt8, Sendable {
  case none, entities, component, plainText, string, documentation, restructuredText, markdown,
    asciiDoc, org, message, pod, pug, anyText

  func mask(_ span: Span, source: Bytes, on output: inout ScanOutput) {
    let masker = InlineMasker(span, masked: output.masked)
    switch self {
    case .none, .anyText: break
    case .message: masker.maskMessage()
    case .pod:
      masker.mask(at: "<") { masker.podMarkup(at: $0, uncertain: &output.lists.uncertainRanges) }
    case .pug: masker.mask(at: "#!{<`&", masker.pugMarkup)
    case .entities: masker.mask(at: "&", masker.entity)
    case .component:
      masker.mask(at: "&`") {
        masker.text[$0] == "&" ? masker.entity(at: $0) : masker.codeSpan(at: $0)
      }
    case .plainText: masker.mask(at: "`", masker.codeSpan)
    case .string: masker.mask(at: "%{<`&(", masker.stringMarkup)
    case .documentation:
      masker.mask(at: "`<{]\\@&$(*", masker.documentationMarkup)
    case .restructuredText: masker.mask(at: "`|[", masker.restructuredMarkup)
    case .asciiDoc: masker.mask(at: "`+{<[:&_#", masker.asciiDocMarkup)
    case .org: masker.mask(at: "=~/+[$\\{<@", masker.orgMarkup)
    case .markdown: MarkdownInline.mask(span, source: source, on: &output)
    }
  }
}
