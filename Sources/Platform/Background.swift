import Dispatch

/// A value that a thread of its own computes.
package final class Background<Value: Sendable>: Sendable {
  private struct State {
    var value: Value?
    var observers: [@Sendable () -> Void] = []
  }

  private let state = Locked(State())
  private let group = DispatchGroup()

  package init(_ compute: @escaping @Sendable () -> Value) {
    group.enter()
    startThread { [self] in
      let computed = compute()
      let observers = state.withLock { state in
        defer { state = State(value: computed) }
        return state.observers
      }
      group.leave()
      for observer in observers { observer() }
    }
  }

  /// Nil until it is computed.
  package var value: Value? { state.withLock { $0.value } }

  package func wait() -> Value {
    while true {
      if let value { return value }
      group.wait()
    }
  }

  /// Calls `observer` once there is a value: at once, or later on the other thread.
  package func whenDone(_ observer: @escaping @Sendable () -> Void) {
    let isDone = state.withLock { state in
      if state.value == nil { state.observers.append(observer) }
      return state.value != nil
    }
    if isDone { observer() }
  }
}
