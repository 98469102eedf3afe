// Replays scenario files against any language server.

import Harness
import Platform

#if canImport(FoundationEssentials)
  import FoundationEssentials
#else
  import Foundation
#endif

let arguments = CommandLine.arguments.dropFirst().split(separator: "--", maxSplits: 1)
guard arguments.count == 2 else {
  Descriptor.standardError.write("Usage: spellwright-harness SCENARIO... -- SERVER [ARGUMENT...]\n")
  exit(2)
}

var failures = 0
for path in arguments[0] {
  let folder = FileManager.default.temporaryDirectory.appending(path: "scenario-\(UUID())")
  defer { try? FileManager.default.removeItem(at: folder) }
  do {
    let source = String(decoding: try File.read(path, limit: 64 << 20), as: UTF8.self)
    try Scenario(source, name: path).run(server: Array(arguments[1]), in: folder.path) {
      Descriptor.standardOutput.write($0)
    }
  } catch {
    failures += 1
    Descriptor.standardError.write("\(error)\n")
  }
}
Descriptor.standardOutput.write("\(arguments[0].count - failures) passed, \(failures) failed\n")
exit(failures == 0 ? 0 : 1)
