import Platform

/// Asks the user, where there is one to ask.
struct Questions {
  private let assumesYes: Bool
  private(set) var isInteractive: Bool

  init(assumesYes: Bool) {
    self.assumesYes = assumesYes
    isInteractive = !assumesYes && Descriptor.standardInput.isTerminal
  }

  /// Enter says yes, and so does `--yes`.
  mutating func offer(_ question: String) throws(Failure) -> Bool {
    guard isInteractive else { return assumesYes }
    return try answer(to: question + " [Y/n] ").map { $0.isEmpty || $0.hasPrefix("y") } ?? false
  }

  /// Only a typed yes is one. Nil if the user wants no more of these.
  mutating func confirm(_ question: String) throws(Failure) -> Bool? {
    guard isInteractive, let answer = try answer(to: question + " [y/N/q] "), answer != "q" else {
      return nil
    }
    return answer.hasPrefix("y")
  }

  private mutating func answer(to prompt: String) throws(Failure) -> String? {
    try Console.write(prompt)
    let line = readLine()
    if line == nil { isInteractive = false }
    return line?.trimmed.lowercased()
  }
}
