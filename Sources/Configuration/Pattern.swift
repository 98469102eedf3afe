import CPCRE2
import Platform

/// A user's regular expression, which may be hostile: matching is cut off rather than left to hang.
package final class Pattern: @unchecked Sendable {
  /// Backtracking steps for one match: some 50 ms.
  private static let matchLimit: UInt32 = 5_000_000

  /// For all matches in one text: ten times what a careless but honest pattern takes.
  package static func timeLimit(forByteCount count: Int) -> Duration {
    .milliseconds(100) + .nanoseconds(200 * count)
  }

  package let source: String
  private let code: OpaquePointer

  /// `flags` are JavaScript's: `i`, `m`, `s` and `x` count.
  init(_ source: String, flags: some StringProtocol) throws(Failure) {
    self.source = source
    // The second reads `[^]` as JavaScript does.
    var options = PCRE2_MATCH_INVALID_UTF | PCRE2_ALLOW_EMPTY_CLASS
    let meanings: [Character: UInt32] = [
      "i": PCRE2_CASELESS, "m": PCRE2_MULTILINE, "s": PCRE2_DOTALL, "x": PCRE2_EXTENDED,
    ]
    for flag in flags { options |= meanings[flag] ?? 0 }
    let context = pcre2_compile_context_create_8(nil)
    defer { pcre2_compile_context_free_8(context) }
    pcre2_set_newline_8(context, UInt32(PCRE2_NEWLINE_ANYCRLF))
    var (error, offset): (Int32, Int) = (0, 0)
    func compile(resetsForLookbehind: Bool) -> OpaquePointer? {
      let translated = Self.translated(source, resetsForLookbehind: resetsForLookbehind)
      let bytes = Self.withCallout(translated)
      return pcre2_compile_8(bytes, bytes.count, options, &error, &offset, context)
    }
    guard let code = compile(resetsForLookbehind: false) ?? compile(resetsForLookbehind: true)
    else {
      var message = [UInt8](repeating: 0, count: 256)
      let length = max(Int(pcre2_get_error_message_8(error, &message, message.count)), 0)
      throw Failure("bad pattern \(source): \(String(decoding: message[..<length], as: UTF8.self))")
    }
    pcre2_jit_compile_8(code, PCRE2_JIT_COMPLETE)
    self.code = code
  }

  /// A callout lets the clock end a search that stays under the match limit at every start.
  private static func withCallout(_ source: String) -> [UInt8] {
    // Settings such as `(*UCP)` must stay first.
    var body = source[...]
    while body.hasPrefix("(*"), let end = body.firstIndex(of: ")"),
      body[..<end].dropFirst(2).allSatisfy({ $0.isUppercase || $0.isNumber || "_=".contains($0) })
    {
      body = body[end...].dropFirst()
    }
    // The ending closes an open `\Q`, and a `#` comment whether or not `x` is on.
    return Array("\(source[..<body.startIndex])(?C)(?:\(body)\\E(?x)\n)".utf8)
  }

  /// Reads `/pattern/flags`, or a bare pattern with `bareFlags`.
  package convenience init(written: String, bareFlags: String = "m") throws(Failure) {
    if Self.isDelimited(written), let end = written.lastIndex(of: "/") {
      try self.init(String(written[..<end].dropFirst()), flags: written[end...])
    } else {
      try self.init(written, flags: bareFlags)
    }
  }

  deinit { pcre2_code_free_8(code) }

  static func isDelimited(_ written: String) -> Bool {
    guard written.hasPrefix("/"), let end = written.lastIndex(of: "/") else { return false }
    return end > written.startIndex && written[end...].dropFirst().allSatisfy("dgimsuvxy".contains)
  }

  /// Groups that together match each of `literals`. PCRE2 limits the size of one pattern.
  static func alternations(of literals: [String]) -> [String] {
    let escaped = literals.map {
      $0.map { "\\^$.|?*+()[]{}".contains($0) ? "\\\($0)" : "\($0)" }.joined()
    }
    return stride(from: 0, to: escaped.count, by: 50).map {
      "(?:\(escaped[$0...].prefix(50).joined(separator: "|")))"
    }
  }

  /// For a short text, such as a path. An empty match counts.
  func occurs(in text: String) -> Bool {
    let (match, context) = (pcre2_match_data_create_8(1, nil), pcre2_match_context_create_8(nil))
    defer {
      pcre2_match_data_free_8(match)
      pcre2_match_context_free_8(context)
    }
    pcre2_set_match_limit_8(context, Self.matchLimit / 500)
    return pcre2_match_8(code, Array(text.utf8) + [0], text.utf8.count, 0, 0, match, context) >= 0
  }

  /// The non-empty matches, ascending; nil if it takes too long. `deadline` is in this thread's
  /// processor time, so that a busy machine changes no result.
  package func matches(in text: [UInt8], before deadline: Duration) -> [Range<Int>]? {
    let (match, context) = (pcre2_match_data_create_8(1, nil), pcre2_match_context_create_8(nil))
    let stack = pcre2_jit_stack_create_8(32 << 10, 16 << 20, nil)
    let timer = UnsafeMutablePointer<Timer>.allocate(capacity: 1)
    defer {
      pcre2_match_data_free_8(match)
      pcre2_match_context_free_8(context)
      pcre2_jit_stack_free_8(stack)
      timer.deallocate()
    }
    timer.initialize(to: Timer(deadline: deadline))
    pcre2_set_match_limit_8(context, Self.matchLimit)
    pcre2_set_heap_limit_8(context, 16 << 10)
    pcre2_jit_stack_assign_8(context, nil, UnsafeMutableRawPointer(stack))
    pcre2_set_callout_8(
      context,
      { _, timer in
        timer?.assumingMemoryBound(to: Timer.self).pointee.isOver() == true
          ? PCRE2_ERROR_CALLOUT : 0
      }, timer)
    var ranges: [Range<Int>] = []
    while true {
      let start = ranges.last?.upperBound ?? 0
      let result = pcre2_match_8(code, text, text.count, start, PCRE2_NOTEMPTY, match, context)
      if result == PCRE2_ERROR_NOMATCH { return ranges }
      guard result >= 0, let ends = pcre2_get_ovector_pointer_8(match), ends[1] > start else {
        return nil
      }
      ranges.append(min(ends[0], ends[1])..<ends[1])
    }
  }

  private struct Timer {
    let deadline: Duration
    /// The processor's clock takes a system call, and cannot run out before the wall clock does.
    private let earliest: ContinuousClock.Instant
    private var calls = 0

    init(deadline: Duration) {
      (self.deadline, earliest) = (deadline, .now + (deadline - ProcessorTime.ofThread))
    }

    /// Reading a clock costs more than most attempts, so only some calls do.
    mutating func isOver() -> Bool {
      calls += 1
      return calls % 16 == 1 && .now >= earliest && ProcessorTime.ofThread > deadline
    }
  }
}
