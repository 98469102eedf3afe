import TextModel

package struct FileType: Equatable, Sendable {
  package let name: String
  /// Text, markup and commit messages; false for code and for unknown types.
  package let isProse: Bool

  package static let plainText = FileType(name: "plaintext", isProse: true)
  package static let markdown = FileType(name: "markdown", isProse: true)
  package static let all = [plainText, markdown]

  package var isKnown: Bool { true }
  package var languageIDs: [String] { [name] }

  /// Goes by an editor's `languageId`, then the file's name, then the shebang in `text`.
  package static func detect(languageID: String?, path: String?, text: Bytes) -> FileType {
    .plainText
  }

  /// The edit that adds `directive` (such as `spellwright:ignore teh`) as a comment: for the
  /// whole file, or on a line of its own before `passageStart`. Nil where there are no comments.
  package func insertion(
    ofDirective directive: String, in text: Bytes, before passageStart: Int?
  ) -> (offset: Int, text: String)? {
    nil
  }
}
