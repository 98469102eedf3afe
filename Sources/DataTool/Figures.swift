/// To one decimal.
func rounded(_ value: Double) -> Double { (value * 10).rounded() / 10 }

func percent(_ part: Int, of whole: Int) -> String {
  "\(rounded(100 * Double(part) / Double(max(1, whole))))%"
}
