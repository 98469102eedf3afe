// Times the server, the command line and the library, alone and beside their peers.

import Platform

let groups: KeyValuePairs<String, (Bench) throws -> Void> = [
  "keystroke": { try $0.keystrokesAgainstTypos() },
  "check": { try $0.commandLineAgainstPeers() },
  "small": { try $0.smallRunsAgainstTypos() },
  "launch": { try $0.launchAgainstHunspell() },
  "suggest": { try $0.suggestAgainstAspell() },
  "pipe": { try $0.pipeAgainstPeers() },
  "grammar": { try $0.grammarAgainstHarper() },
  "completion": { try $0.completion() },
  "memory": { try $0.memoryAndIdle() },
  "shapes": { try $0.awkwardShapes() },
  "requests": { try $0.requests() },
  "languages": { try $0.languages() },
  "projects": { try $0.projects() },
  "library": { try $0.library() },
  "syntaxes": { try $0.syntaxes() },
]

let arguments = CommandLine.arguments
guard arguments.count >= 3 else {
  print("Usage: spellwright-bench PROGRAM INPUTS [\(groups.map(\.key).joined(separator: "|"))]...")
  exit(2)
}
let bench = try Bench(program: arguments[1], inputs: arguments[2])
for (name, run) in groups where arguments.count == 3 || arguments.dropFirst(3).contains(name) {
  Descriptor.standardOutput.write("\n\(name)\n")
  try run(bench)
}
