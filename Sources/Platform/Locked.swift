/// A value behind a lock.
///
/// A pthread mutex, not the standard library's `Mutex`: on Linux, ThreadSanitizer cannot see that
/// one, and reports each use of it as a race.
@usableFromInline package final class Locked<Value: Sendable>: @unchecked Sendable {
  /// Most locks are held for a few microseconds, less than it takes to sleep and wake. This many
  /// tries take about as long.
  private static var spinCount: Int { 2000 }

  private let mutex = UnsafeMutablePointer<pthread_mutex_t>.allocate(capacity: 1)
  private var value: Value

  package init(_ value: Value) {
    self.value = value
    pthread_mutex_init(mutex, nil)
  }

  deinit {
    pthread_mutex_destroy(mutex)
    mutex.deallocate()
  }

  @usableFromInline package func withLock<Result, Failure>(
    _ body: (inout Value) throws(Failure) -> Result
  ) throws(Failure) -> Result {
    if !(0..<Self.spinCount).contains(where: { _ in pthread_mutex_trylock(mutex) == 0 }) {
      pthread_mutex_lock(mutex)
    }
    defer { pthread_mutex_unlock(mutex) }
    return try body(&value)
  }
}
