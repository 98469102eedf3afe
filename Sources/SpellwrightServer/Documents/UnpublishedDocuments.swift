/// The documents whose diagnostics are out of date. The one that changed last is checked first,
/// since the user is probably looking at it.
struct UnpublishedDocuments {
  private var stack: [OpenDocument] = []

  var isEmpty: Bool { stack.isEmpty }

  mutating func push(_ open: OpenDocument) {
    guard stack.last !== open else { return }
    remove(open)
    open.isUnpublished = true
    stack.append(open)
  }

  mutating func pop() -> OpenDocument? {
    stack.last?.isUnpublished = false
    return stack.popLast()
  }

  /// Puts documents back below the others, so that a long check does not starve them.
  mutating func postpone(_ popped: [OpenDocument]) {
    for open in popped { open.isUnpublished = true }
    stack.insert(contentsOf: popped.reversed(), at: 0)
  }

  mutating func remove(_ open: OpenDocument) {
    if open.isUnpublished { stack.removeAll { $0 === open } }
    open.isUnpublished = false
  }
}
