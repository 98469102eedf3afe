// swift-tools-version: 6.0
import PackageDescription

let systemLibraries: [Target] = [
  .systemLibrary(name: "CLibcExtras"),
  .systemLibrary(name: "CHunspell", providers: [.apt(["libhunspell-dev"])]),
  .systemLibrary(name: "CJSONC", providers: [.apt(["libjson-c-dev"])]),
  .systemLibrary(name: "CMD4C", providers: [.apt(["libmd4c-dev"])]),
  .systemLibrary(name: "CPCRE2", providers: [.apt(["libpcre2-dev"])]),
  .systemLibrary(name: "CUTF8Proc", providers: [.apt(["libutf8proc-dev"])]),
  .systemLibrary(name: "CYAML", providers: [.apt(["libyaml-dev"])]),
]

// Each target names all the modules below it, not only the next: SwiftPM rebuilds a target only
// when a direct dependency changes, and a stale one crashes on a changed struct.
let base: [Target.Dependency] = ["Platform", "TextModel"]
let belowGrammar = base + ["Syntax", "Lexicon", "Correction"]
let belowKit = belowGrammar + ["Grammar", "JSONValue"]
let kit = belowKit + ["SpellwrightKit"]
let harness = base + ["JSONValue", "LanguageServerProtocol", "Harness"]

let engine: [Target] = [
  .target(name: "Platform", dependencies: ["CLibcExtras"]),
  .target(name: "TextModel", dependencies: ["Platform"]),
  .target(name: "JSONValue", dependencies: ["CJSONC"]),
  .target(name: "Syntax", dependencies: base + ["CMD4C", "CUTF8Proc"]),
  .target(name: "CModelData"),
  .target(name: "Lexicon", dependencies: base + ["CHunspell", "CUTF8Proc"]),
  .target(name: "Correction", dependencies: base + ["Lexicon", "CModelData", "CUTF8Proc"]),
  .target(name: "Grammar", dependencies: belowGrammar),
  .target(name: "SpellwrightKit", dependencies: belowKit + ["CPCRE2", "CYAML"]),
]

let programs: [Target] = [
  .target(name: "LanguageServerProtocol", dependencies: base + ["JSONValue"]),
  .target(name: "SpellwrightServer", dependencies: kit + ["LanguageServerProtocol"]),
  .executableTarget(
    name: "SpellwrightCLI", dependencies: kit + ["SpellwrightServer", "CLibcExtras"]),
  .target(name: "Harness", dependencies: base + ["JSONValue", "LanguageServerProtocol"]),
  .executableTarget(name: "HarnessCLI", dependencies: harness),
  .executableTarget(name: "Benchmarks", dependencies: kit + ["LanguageServerProtocol", "Harness"]),
  .executableTarget(name: "DataTool", dependencies: kit),
]

let tests: [Target] = [
  .target(name: "TestSupport", path: "Tests/TestSupport"),
  .target(
    name: "Fuzz", dependencies: kit + ["LanguageServerProtocol", "TestSupport"], path: "Tests/Fuzz"),
  .testTarget(name: "SyntaxTests", dependencies: base + ["Syntax", "JSONValue", "TestSupport"]),
  .testTarget(
    name: "CorrectionTests", dependencies: base + ["Lexicon", "Correction", "TestSupport"]),
  .testTarget(name: "GrammarTests", dependencies: belowGrammar + ["Grammar", "TestSupport"]),
  .testTarget(name: "KitTests", dependencies: kit + ["TestSupport"]),
  .testTarget(
    name: "LanguageServerProtocolTests",
    dependencies: base + ["JSONValue", "LanguageServerProtocol"]),
  .testTarget(name: "EndToEndTests", dependencies: harness + ["SpellwrightCLI", "TestSupport"]),
]

let package = Package(
  name: "Spellwright",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "SpellwrightKit", targets: ["SpellwrightKit"]),
    .executable(name: "spellwright", targets: ["SpellwrightCLI"]),
    .executable(name: "spellwright-harness", targets: ["HarnessCLI"]),
    .executable(name: "spellwright-bench", targets: ["Benchmarks"]),
    .executable(name: "spellwright-data", targets: ["DataTool"]),
  ],
  targets: systemLibraries + engine + programs + tests
)
