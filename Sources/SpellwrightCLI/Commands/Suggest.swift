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
    // Answers as lines arrive, so that a person or a program can ask one at a time.
    var (pending, isOpen): ([UInt8], Bool) = ([], true)
    while isOpen {
      let known = pending.count
      isOpen = Descriptor.standardInput.waitAndRead(into: &pending) > 0
      let end = isOpen ? pending[known...].lastIndex { $0 <= 0x20 } ?? 0 : pending.count
      let text = String(decoding: pending[..<end], as: UTF8.self).unicodeScalars
      try answer(text.split { $0.value <= 0x20 || $0 == "\u{feff}" }.map(String.init))
      pending.removeFirst(end)
    }
    return .clean
  }
}
