import CPCRE2
import Platform

/// A user's regular expression, which may be hostile: matching is cut off rather than left to hang.
package final class Pattern: @unchecked Sendable {
  /// Backtracking steps for one match: some 50 ms.
  static let matchLimit: UInt32 = 5_000_000

  /// For all matches in one text: ten times what a careless but honest pattern takes.
  package static func timeLimit(forByteCount count: Int) -> Duration {
    .milliseconds(100) + .nanoseconds(200 * count)
  }

  package let source: String
  let code: OpaquePointer
  /// In bytes: at least as far as an attempt can read before its start.
  let lookbehindReach: Int
  /// Whether `\G` or a verb such as `(*COMMIT)` lets the start of a search change its matches.
  var dependsOnStart: Bool { source.contains("\\G") || source.contains("(*") }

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
    pcre2_jit_compile_8(code, PCRE2_JIT_COMPLETE | PCRE2_JIT_PARTIAL_HARD)
    self.code = code
    var longest: UInt32 = 0
    pcre2_pattern_info_8(code, UInt32(PCRE2_INFO_MAXLOOKBEHIND), &longest)
    // That counts characters, leaves out the one before a `^`, and does not add up nested groups.
    lookbehindReach = 4 * (Int(longest) + 1) * (1 + source.utf8.count { $0 == UInt8(ascii: "<") })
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
}
