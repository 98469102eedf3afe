import CPCRE2
import Platform

/// Runs a pattern over a text, a stretch at a time, until a deadline.
struct PatternSearch: ~Copyable {
  private let pattern: Pattern
  private let match = pcre2_match_data_create_8(1, nil)
  private let context = pcre2_match_context_create_8(nil)
  private let stack = pcre2_jit_stack_create_8(32 << 10, 16 << 20, nil)
  private let timer = UnsafeMutablePointer<Timer>.allocate(capacity: 1)

  /// `deadline` is in this thread's processor time, so that a busy machine changes no result.
  init(for pattern: Pattern, before deadline: Duration) {
    self.pattern = pattern
    timer.initialize(to: Timer(deadline: deadline))
    pcre2_set_match_limit_8(context, Pattern.matchLimit)
    pcre2_set_heap_limit_8(context, 16 << 10)
    pcre2_jit_stack_assign_8(context, nil, UnsafeMutableRawPointer(stack))
    pcre2_set_callout_8(
      context,
      { _, timer in
        timer?.assumingMemoryBound(to: Timer.self).pointee.isOver() == true
          ? PCRE2_ERROR_CALLOUT : 0
      }, timer)
  }

  deinit {
    pcre2_match_data_free_8(match)
    pcre2_match_context_free_8(context)
    pcre2_jit_stack_free_8(stack)
    timer.deallocate()
  }

  /// Adds the non-empty matches in `stretch` that no text after it can change. Returns where the first
  /// attempt starts that needs such text, or else the end. Nil if it takes too long.
  func addMatches(in stretch: Range<Int>, of text: [UInt8], to ranges: inout [Range<Int>]) -> Int? {
    var start = stretch.lowerBound
    let end = stretch.upperBound
    let options = PCRE2_NOTEMPTY | (end < text.count ? PCRE2_PARTIAL_HARD : 0)
    while start < end {
      let result = pcre2_match_8(pattern.code, text, end, start, options, match, context)
      if result == PCRE2_ERROR_NOMATCH { break }
      guard let ends = pcre2_get_ovector_pointer_8(match) else { return nil }
      if result == PCRE2_ERROR_PARTIAL { return max(start, ends[0]) }
      guard result >= 0, ends[1] > start else { return nil }
      ranges.append(min(ends[0], ends[1])..<ends[1])
      start = ends[1]
    }
    return end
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
