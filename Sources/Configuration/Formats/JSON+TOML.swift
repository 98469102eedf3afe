import CTOML
import JSONValue
import Platform

extension JSON {
  init(parsingTOML bytes: [UInt8]) throws(Failure) {
    // toml++ takes stack for each part of a dotted key, and sets no limit on them.
    let lines = bytes.split(separator: 0x0a)
    guard lines.allSatisfy({ $0.count { $0 == UInt8(ascii: ".") } < 1000 }) else {
      throw Failure("a line has too many dots")
    }
    var isValid = false
    let result = spellwright_toml_to_json(
      bytes.map(CChar.init(truncatingIfNeeded:)), bytes.count, &isValid)
    defer { free(result) }
    let text = result.map { String(cString: $0) } ?? ""
    guard isValid else { throw Failure(text) }
    do {
      try self.init(parsing: text)
    } catch {
      throw Failure(error.description)
    }
  }
}
