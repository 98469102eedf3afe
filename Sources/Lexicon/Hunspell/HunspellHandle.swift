import CHunspell
import Platform

/// Hunspell, in this process or in a child. One thread at a time may use it.
protocol HunspellEngine: Sendable {
  func accepts(_ word: String) throws(DictionaryError) -> Bool
  func suggestions(for word: String) throws(DictionaryError) -> [String]
}

/// A Hunspell handle in this process, which speaks UTF-8.
struct HunspellHandle: HunspellEngine, @unchecked Sendable {
  /// Hunspell gives up on a compound after this much of the whole process's time, and rejects it.
  private static let compoundTimeLimit = Duration.milliseconds(50)
  private static let mostRetries = 8
  /// Hunspell 1.7.1 sets up a shared case table without a lock. The value is `Void?`, not `Void`:
  /// ThreadSanitizer takes an access to a zero-sized value for one to the lock itself.
  private static let creation = Locked<Void?>(nil)

  private let pointer: OpaquePointer
  private let transcoder: Transcoder

  /// Handles are never destroyed: Hunspell 1.7.1 would free the case table that the others share.
  init(basePath: String, transcoder: Transcoder) {
    self.transcoder = transcoder
    pointer = Self.creation.withLock { _ in Hunspell_create(basePath + ".aff", basePath + ".dic") }
  }

  func accepts(_ word: String) -> Bool {
    Self.retryingTimeouts {
      transcoder.withEncoded(word) { Hunspell_spell(pointer, $0) != 0 } ?? false
    }
  }

  /// Retries a rejection that may be a timeout. Hunspell's clock counts all threads, so busy ones
  /// can use up its limit. They soon block on the dictionary's lock, and a retry then has the time.
  private static func retryingTimeouts(_ spell: () -> Bool) -> Bool {
    let start = ContinuousClock.now
    if spell() { return true }
    // The wall clock takes no system call, and settles nearly all cases.
    guard (.now - start) * ProcessorTime.coreCount >= compoundTimeLimit else { return false }
    for _ in 0..<mostRetries {
      let (thread, process) = (ProcessorTime.ofThread, ProcessorTime.ofProcess)
      if spell() { return true }
      guard ProcessorTime.ofProcess - process >= compoundTimeLimit,
        ProcessorTime.ofThread - thread < compoundTimeLimit
      else { break }
    }
    return false
  }

  func suggestions(for word: String) -> [String] {
    var list: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?
    let count = transcoder.withEncoded(word) { Hunspell_suggest(pointer, &list, $0) } ?? 0
    defer { Hunspell_free_list(pointer, &list, count) }
    // Some suggestions are not valid in the encoding, and are dropped.
    return UnsafeBufferPointer(start: list, count: Int(count)).compactMap { text in
      text.flatMap { transcoder.decode(UnsafeRawBufferPointer(start: $0, count: strlen($0))) }
    }
  }
}
