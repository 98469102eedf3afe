import TextModel

/// A change to typed text.
package struct Substitution: Sendable {
  package enum Kind: Sendable { case correction, capitalization, quote, dash, replacement }

  package var kind: Kind
  package var edit: TextEdit
}
