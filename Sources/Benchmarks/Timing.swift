/// The times of several runs of the same work, in milliseconds.
struct Timing {
  let median: Double
  let worst: Double

  var ms: String { "\(median.ms), at worst \(worst.ms)" }

  /// Less the usual time of `overhead`, such as a start.
  static func - (whole: Timing, overhead: Timing) -> Timing {
    Timing(median: whole.median - overhead.median, worst: whole.worst - overhead.median)
  }
}

extension Timing {
  init(_ times: [Double]) {
    let sorted = times.sorted()
    self.init(median: sorted[sorted.count / 2], worst: sorted[sorted.count - 1])
  }
}

extension Double {
  /// About three digits.
  var rounded: String {
    self >= 100
      ? String(Int(self))
      : String((self * (self >= 10 ? 10 : 100)).rounded() / (self >= 10 ? 10 : 100))
  }
  var ms: String { rounded + " ms" }
}
