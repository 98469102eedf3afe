import Syntax
import TextModel

/// All that the exact rules and the gate need to know of most words. It depends on the spelling
/// alone, so a caller may keep it with the word's look-up.
@usableFromInline package struct WordLabel: Equatable, Sendable {
  @usableFromInline package let bits: UInt16

  @inlinable package init(bits: UInt16) { self.bits = bits }

  init(gateRow: UInt16, triggers rule: ExactRule?) {
    bits = gateRow << 2 | (rule.map { $0.rawValue + 1 } ?? 0)
  }

  var gateRow: UInt16 { bits >> 2 }
  var triggersRule: Bool { bits & 3 != 0 }
  var triggeredRule: ExactRule? { ExactRule(rawValue: (bits & 3) &- 1) }
}

/// A passage with the label of each of its words. It borrows them all.
package struct LabelledPassage {
  /// Terse prose counts as a comment.
  package let kind: Passage.Kind
  package let range: Range<Int>
  /// Indices into the chunk's words.
  package let words: Range<Int>
  package let chunk: ChunkView
  private let labels: UnsafeBufferPointer<WordLabel>

  package init(
    _ passage: borrowing Passage, of chunk: ChunkView, labels: UnsafeBufferPointer<WordLabel>
  ) {
    precondition(labels.count >= passage.words.count)
    kind = passage.isTerse && passage.kind == .prose ? .comment : passage.kind
    (range, words) = (passage.range, passage.words)
    (self.chunk, self.labels) = (chunk, labels)
  }

  @inline(__always) func label(ofWordAt index: Int) -> WordLabel {
    labels[index &- words.lowerBound]
  }
}
