/// Why a place is not surely free prose. Each text completes "left as it is: …".
package enum Obstacle: String, CaseIterable, Sendable {
  case linkTarget = "a link may name this heading or label"
  case layout = "the width of this text matters"
  case quotation = "it is quoted"
  case mention = "the word is mentioned, not used"
  case license = "it is part of a license"
  case signed = "a signature covers it"
  case data = "it may be data that a program reads"
  case kindOfFile = "files of this type are never rewritten"
  case unsure = "it is not surely prose or a comment"
}
