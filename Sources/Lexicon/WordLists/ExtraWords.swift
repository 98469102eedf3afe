import Platform

/// Learned and project words, prepared once to serve as guesses and completions.
package struct ExtraWords: Hashable, Sendable {
  /// One list. Its index is built when a guess first needs it, which in a clean run is never.
  private final class List: Hashable, Sendable {
    private let words: [String]
    private let built = Locked<WordIndex?>(nil)

    init(_ words: [String]) { self.words = words }

    var index: WordIndex {
      built.withLock { built in
        let index = built ?? WordIndex(words: words)
        built = index
        return index
      }
    }

    // A list never changes, so its identity stands for its words.
    static func == (left: List, right: List) -> Bool { left === right }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
  }

  private let lists: [List]

  package init(_ words: [String] = []) { lists = words.isEmpty ? [] : [List(words)] }
  package init(joining parts: [ExtraWords]) { lists = parts.flatMap(\.lists) }

  /// In these, every word has the cost 0.
  package var indexes: [WordIndex] { lists.map(\.index) }
}
