// swift-tools-version: 6.0
import PackageDescription

let systemLibraries: [Target] = [
  .systemLibrary(name: "CGetopt"),
  .systemLibrary(name: "CHunspell", providers: [.apt(["libhunspell-dev"])]),
  .systemLibrary(name: "CJSONC", providers: [.apt(["libjson-c-dev"])]),
  .systemLibrary(name: "CMD4C", providers: [.apt(["libmd4c-dev"])]),
  .systemLibrary(name: "CPCRE2", providers: [.apt(["libpcre2-dev"])]),
  .systemLibrary(name: "CUTF8Proc", providers: [.apt(["libutf8proc-dev"])]),
  .systemLibrary(name: "CYAML", providers: [.apt(["libyaml-dev"])]),
]

let engine: [Target] = [
  .target(name: "Platform"),
  .target(name: "TextModel", dependencies: ["Platform"]),
  .target(name: "JSONValue", dependencies: ["CJSONC"]),
  .target(name: "Syntax", dependencies: ["TextModel", "CMD4C", "CUTF8Proc"]),
  .target(name: "CModelData"),
  .target(name: "Lexicon", dependencies: ["Platform", "TextModel", "CHunspell", "CUTF8Proc"]),
  .target(name: "Correction", dependencies: ["Lexicon", "CModelData", "CUTF8Proc"]),
  .target(name: "Grammar", dependencies: ["Syntax", "Correction"]),
  .target(
    name: "SpellwrightKit",
    dependencies: ["Syntax", "Lexicon", "Correction", "Grammar", "JSONValue", "CPCRE2", "CYAML"]),
]

let programs: [Target] = [
  .target(name: "LanguageServerProtocol", dependencies: ["JSONValue", "Platform", "TextModel"]),
  .target(name: "SpellwrightServer", dependencies: ["LanguageServerProtocol", "SpellwrightKit"]),
  .executableTarget(name: "SpellwrightCLI", dependencies: ["SpellwrightServer", "CGetopt"]),
  .target(name: "Harness", dependencies: ["LanguageServerProtocol"]),
  .executableTarget(name: "HarnessCLI", dependencies: ["Harness"]),
  .executableTarget(name: "Benchmarks", dependencies: ["Harness", "SpellwrightKit"]),
  .executableTarget(name: "DataTool", dependencies: ["SpellwrightKit"]),
]

let tests: [Target] = [
  .target(name: "TestSupport", path: "Tests/TestSupport"),
  .target(
    name: "Fuzz", dependencies: ["SpellwrightKit", "LanguageServerProtocol", "TestSupport"],
    path: "Tests/Fuzz"),
  .testTarget(name: "SyntaxTests", dependencies: ["Syntax", "JSONValue", "TestSupport"]),
  .testTarget(name: "CorrectionTests", dependencies: ["Correction", "TestSupport"]),
  .testTarget(name: "GrammarTests", dependencies: ["Grammar", "TestSupport"]),
  .testTarget(name: "KitTests", dependencies: ["SpellwrightKit", "TestSupport"]),
  .testTarget(name: "EndToEndTests", dependencies: ["Harness", "SpellwrightCLI", "TestSupport"]),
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
