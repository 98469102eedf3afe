import Checking
import Platform

extension Command {
  static let suggest = Command(
    name: "suggest", operands: "[WORD...]",
    summary: "Print guesses for each word, or for each word on standard input",
    options: [.language, .noUserConfig]
  ) { (arguments) throws(Failure) in
    let workspace = arguments.makeWorkspace()
    let speller = WordSpeller(
      workspace.configuration(forFolder: Path.currentFolder), languages: workspace.languages)
    if let problem = speller.problems.first(where: \.isError) { throw Failure(problem.message) }
    func answer(_ words: [String]) throws(Failure) {
      let lines = words.map { word in
        ([word] + speller.guesses(for: word)).map(\.printable).joined(separator: "\t") + "\n"
      }
      try Console.write(lines.joined())
    }
    guard arguments.operands.isEmpty else {
      try answer(arguments.operands)
      return .clean
    }
    try Descriptor.standardInput.forEachBatch(separatedBy: { $0 <= 0x20 }) {
      (batch) throws(Failure) in
      // Files that were joined may each have a byte order mark.
      let text = String(decoding: batch, as: UTF8.self).unicodeScalars
      try answer(text.split { $0.value <= 0x20 || $0 == "\u{feff}" }.map(String.init))
    }
    return .clean
  }
}
