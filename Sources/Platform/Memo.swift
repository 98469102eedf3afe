/// The results of a pure function, safe from any thread. The key must be the function's whole
/// input, so that no entry can go stale. When it is full it starts afresh, which keeps memory flat.
@usableFromInline package struct Memo<Input: Hashable & Sendable, Output: Sendable>: Sendable {
  @usableFromInline let capacity: Int
  @usableFromInline let outputs = Locked<[Input: Output]>([:])

  package init(capacity: Int) { self.capacity = capacity }

  /// Two threads may compute the same output; neither waits for the other.
  @inlinable package func output(for input: Input, computing compute: () -> Output) -> Output {
    if let known = outputs.withLock({ $0[input] }) { return known }
    let output = compute()
    outputs.withLock {
      if $0.count >= capacity { $0.removeAll(keepingCapacity: true) }
      $0[input] = output
    }
    return output
  }
}
