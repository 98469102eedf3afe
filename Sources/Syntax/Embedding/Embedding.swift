/// A text of one type inside a file of another: a notebook's cell, a message, a template's body.
struct Embedding: Equatable, Sendable {
  var type: FileType
  /// How its file writes it, innermost first.
  var encodings = Escaping.Encodings()
  /// The language that the file gives it. No dictionary need be there for that.
  var language: String?
  /// From 1, in a notebook.
  var cell: Int?

  static func message(in language: String?, _ encodings: Escaping.Encoding...) -> Embedding {
    Embedding(type: .message, encodings: Escaping.Encodings(encodings), language: language)
  }

  /// A remark for translators or for programmers.
  static func note(_ encodings: Escaping.Encoding...) -> Embedding {
    Embedding(type: .note, encodings: Escaping.Encodings(encodings))
  }

  /// A comment in a file of messages. In a translation it is a copy, and is not checked.
  static func comment(in language: String?) -> Embedding {
    LocaleName.isSource(language) ? .note() : .original
  }

  /// What a translation was made from. It is not checked there, but vouches for the terms in it.
  static let original = Embedding(type: .opaque)
}
