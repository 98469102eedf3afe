import Configuration
import JSONValue
import TestSupport
import Testing

struct BaselineFormatTests {
  static let saved = #"""
    {"version": 1, "findings": {
      "a": ["We [teh] it", "[\"\u00e9\\] ]"],
      "b\"": [], "c": ["[x]"]
    }}
    """#

  @Test func eachSlipInAFileIsReadAsTheJSONLibraryReadsIt() throws {
    let folder = try ScratchFolder()
    func read(_ text: String) throws -> (count: Int, lists: [[Baseline.Entry]])? {
      try folder.write(text, to: Project.baselineName)
      return (try? Baseline(of: Project(root: folder.path))).map { baseline in
        (baseline.count, ["a", "b\"", "c"].map { baseline[folder.path + "/" + $0] })
      }
    }
    #expect(try read(Self.saved)?.lists.map { $0.map(\.text) } == [["teh", "\"é\\]"], [], ["x"]])
    for index in Self.saved.indices {
      for replacement in ["", ",", "\"", "\\", "]", "}", "\n", "1"] {
        var text = Self.saved
        text.replaceSubrange(index...index, with: replacement)
        // The index knows no third key, so this copy goes to the library.
        let copy = (try? JSON(parsing: text)).map {
          JSON.object([.init("other", 0)] + ($0.members ?? [])).description
        }
        let (quick, plain) = (try read(text), try copy.flatMap(read))
        #expect(quick?.count == plain?.count && quick?.lists == plain?.lists, "\(text)")
      }
    }
  }
}
