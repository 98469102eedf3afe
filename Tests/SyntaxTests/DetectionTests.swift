import Syntax
import Testing

@Suite struct DetectionTests {
  private func detections(_ text: String, as language: String = "markdown") -> [String] {
    let found = Findings(text, as: language, options: .everything)
    return found.readings.flatMap(\.detections).map {
      "\($0.kind) \(found.source($0.range)) \($0.target ?? "-")"
    }
  }

  @Test(arguments: [
    ("link", "https://qq.org/a_(b)?c=d", "https://qq.org/a_(b)?c=d"),
    ("link", "www.qq.org", "https://www.qq.org"), ("link", "javascript://qq", "-"),
    ("link", "file:///qq", "-"), ("email", "qq.qq+a@qq.org", "mailto:qq.qq+a@qq.org"),
    ("phoneNumber", "+44 20 7946 0958", "tel:+442079460958"),
    ("phoneNumber", "(415) 555-0132", "tel:4155550132"),
    ("phoneNumber", "1-800-555-0199", "tel:18005550199"),
    ("date", "2024-03-15", "-"), ("date", "15.03.2024", "-"), ("date", "Sept. 3rd, 2024", "-"),
    ("date", "3 March 2024", "-"), ("date", "March 2024", "-"), ("address", "221B Qqq Street", "-"),
    ("address", "1600 Qqq Pkwy, Qqq View, CA 94043", "-"),
  ])
  func findsAndNeverChecks(kind: String, text: String, target: String) {
    #expect(
      detections("one (see \(text)), two \(text).")
        == Array(repeating: "\(kind) \(text) \(target)", count: 2))
    expectWords("one \(text), two", "one two")
  }

  @Test(arguments: [
    "1.2.3", "10.0.0.1", "100 200 3000", "git@qq.org:a/b", "2024-13-40", "a@b", "3 may go",
    "+3.14159265",
  ])
  func findsNothingIn(text: String) { #expect(detections("a \(text) b") == []) }

  @Test func aMisspelledMonthIsNoDate() { expectWords("on Febuary 3, 2024", "on Febuary") }

  @Test func findsLinksInMarkupAndCode() {
    #expect(detections("[a](http://b.org) c") == ["link http://b.org http://b.org"])
    for source in [#"\url{http://b.org}"#, #"\href{http://b.org}{c}"#, #"a \url{http://b.org}."#] {
      #expect(detections(source, as: "latex") == ["link http://b.org http://b.org"])
    }
    #expect(detections("x // http://b.org", as: "c") == ["link http://b.org http://b.org"])
  }
}
