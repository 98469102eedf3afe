// swift-tools-version: 6.0
import PackageDescription

let systemLibraries: [Target] = [
  .systemLibrary(name: "CLibcExtras"),
  .systemLibrary(name: "CProcessor"),
  .systemLibrary(name: "CHunspell", providers: [.apt(["libhunspell-dev"])]),
  .systemLibrary(name: "CINI", providers: [.apt(["libinih-dev"])]),
  .systemLibrary(name: "CJSONC", providers: [.apt(["libjson-c-dev"])]),
  .systemLibrary(name: "CMD4C", providers: [.apt(["libmd4c-dev"])]),
  .systemLibrary(name: "CPCRE2", providers: [.apt(["libpcre2-dev"])]),
  .systemLibrary(name: "CUTF8Proc", providers: [.apt(["libutf8proc-dev"])]),
  .systemLibrary(name: "CYAML", providers: [.apt(["libyaml-dev"])]),
]

// Each target names all the modules below it, not only the next: SwiftPM rebuilds a target only
// when a direct dependency changes, and a stale one crashes on a changed struct.
// ArchitectureTests says which of them each may import.
let base: [Target.Dependency] = ["Platform", "TextModel"]
let lexicon = base + ["Lexicon"]
let models = lexicon + ["JSONValue", "LanguageModels"]
let classification = models + ["Suggestions", "Classification"]
let grammar = models + ["Syntax", "Grammar"]
let belowChecking = classification + ["Syntax", "Grammar", "Configuration"]
let checking = belowChecking + ["Checking"]
let workspace = checking + ["Typing", "Workspace"]
let harness = base + ["JSONValue", "LanguageServerProtocol", "Harness"]

// Unoptimized, the model of context and the building of an index are too slow for tests to bear.
let optimized: [SwiftSetting] = [.unsafeFlags(["-O"], .when(configuration: .debug))]
#if arch(x86_64)
  let avx2: [SwiftSetting] = [.unsafeFlags(["-Xcc", "-mavx2"])]
#else
  let avx2: [SwiftSetting] = []
#endif

let engine: [Target] = [
  .target(name: "Platform", dependencies: ["CLibcExtras", "CProcessor"]),
  .target(name: "TextModel", dependencies: ["Platform", "CUTF8Proc"]),
  .target(name: "JSONValue", dependencies: ["CJSONC"]),
  .target(name: "Syntax", dependencies: base + ["CMD4C", "CUTF8Proc"]),
  .target(name: "CModelData"),
  .target(name: "CLanguageDetector", linkerSettings: [.linkedLibrary("cld2")]),
  .target(
    name: "Lexicon", dependencies: base + ["CHunspell", "CUTF8Proc"], swiftSettings: optimized),
  .target(
    name: "LanguageModels",
    dependencies: lexicon + ["JSONValue", "CModelData", "CLanguageDetector"]),
  .target(name: "Suggestions", dependencies: models),
  .target(name: "Classification", dependencies: models + ["Suggestions"]),
  .target(name: "AVX2Kernel", swiftSettings: optimized + avx2),
  .target(
    name: "Grammar", dependencies: models + ["Syntax", "AVX2Kernel", "CProcessor"],
    swiftSettings: optimized),
  .target(name: "CTOML"),
  .target(name: "Configuration", dependencies: grammar + ["CPCRE2", "CYAML", "CINI", "CTOML"]),
  .target(name: "Checking", dependencies: belowChecking),
  .target(name: "Typing", dependencies: checking),
  .target(name: "Workspace", dependencies: checking),
  .target(name: "SpellwrightKit", dependencies: workspace),
]

let programs: [Target] = [
  .target(name: "LanguageServerProtocol", dependencies: base + ["JSONValue"]),
  .target(name: "SpellwrightServer", dependencies: workspace + ["LanguageServerProtocol"]),
  .target(name: "COldGlibc"),
  .executableTarget(
    name: "SpellwrightCLI",
    dependencies: workspace + ["SpellwrightServer", "CLibcExtras", "COldGlibc"]),
  .target(name: "Harness", dependencies: base + ["JSONValue", "LanguageServerProtocol"]),
  .executableTarget(name: "HarnessCLI", dependencies: harness),
  .executableTarget(
    name: "Benchmarks",
    dependencies: workspace + ["SpellwrightKit", "LanguageServerProtocol", "Harness"]),
  .executableTarget(name: "DataTool", dependencies: workspace),
  .executableTarget(name: "ProposalTool", dependencies: grammar),
]

let tests: [Target] = [
  .target(name: "TestSupport", path: "Tests/TestSupport"),
  .target(
    name: "Fuzz", dependencies: workspace + ["LanguageServerProtocol", "TestSupport"],
    path: "Tests/Fuzz"),
  .testTarget(name: "TextModelTests", dependencies: base + ["JSONValue", "TestSupport"]),
  .testTarget(name: "SyntaxTests", dependencies: base + ["Syntax", "JSONValue", "TestSupport"]),
  .testTarget(
    name: "LanguageTests", dependencies: workspace + ["TestSupport"]),
  .testTarget(name: "GrammarTests", dependencies: grammar + ["TestSupport"]),
  .testTarget(name: "CheckingTests", dependencies: workspace + ["TestSupport"]),
  .testTarget(name: "DataToolTests", dependencies: workspace + ["DataTool", "TestSupport"]),
  .testTarget(name: "LibraryTests", dependencies: workspace + ["SpellwrightKit", "TestSupport"]),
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
    .executable(name: "spellwright-proposals", targets: ["ProposalTool"]),
  ],
  targets: systemLibraries + engine + programs + tests,
  cxxLanguageStandard: .cxx17
)
