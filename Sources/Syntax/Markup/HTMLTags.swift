/// What HTML's elements and attributes hold.
enum HTMLTags {
  static let proseAttributes: Keywords = "alt title placeholder aria-label aria-description"
  static let codeElements: Keywords = """
    code pre kbd samp var tt math textarea programlisting screen literal filename command
    """
  /// They do not end a passage.
  static let inlineElements: Keywords = """
    a abbr b bdi cite del dfn em font i ins mark q s small span strong u wbr emphasis
    """
  /// They stand within a sentence, yet are no part of a word.
  static let breakingElements: Keywords = "br sub sup img"
}
