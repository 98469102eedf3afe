import Platform

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

let usage = """
  Usage: spellwright-data SCRATCH MISSPELLINGS STEP...

  Run it in the project's root. SCRATCH is a folder for packages and counts (6 GB), and
  MISSPELLINGS a folder of LANGUAGE-NAME.tsv files. Each step needs those above it:

    fetch        download and unpack the packages in data/packages.tsv
    mine         count their words
    frequencies  build the tables of words and pairs
    guesses      learn the error models and the ranking
    seed         seed slips into the packages' text, and gather the evidence on them
    verdicts     learn to tell a slip from a new term, and choose the technical terms
    terms        choose the terms again, and record the attested words and the notorious typos
    doubtful     print the recurring words that may belong in data/common-typos.txt
    measure      print the figures of docs/accuracy.md that need no corpus

  """

func perform(_ step: String, in workspace: Workspace, misspellings: String) throws {
  switch step {
  case "fetch": try workspace.fetch()
  case "mine": try TextCounts.mine(workspace)
  case "frequencies":
    try EnglishFrequencies.build(workspace)
    try OtherFrequencies.build(workspace)
    try workspace.save(table: "letters-en", Vocabulary(workspace).letterTable())
  case "guesses":
    let tables = try GuessTraining(workspace, misspellings: misspellings).train()
    for name in tables.keys.sorted() { try workspace.save(table: name, tables[name] ?? []) }
  case "seed":
    try Occurrence.collect(
      workspace,
      known: VerdictTraining.teaching(Misspelling.all(in: misspellings))
        + Misspelling.mined(in: workspace))
  case "verdicts":
    try VerdictTraining(Vocabulary(workspace), misspellings: Misspelling.all(in: misspellings))
      .save()
  case "terms":
    let vocabulary = try Vocabulary(workspace)
    try vocabulary.save()
    try workspace.save(table: "record-en", vocabulary.recordTable())
  case "doubtful": try Vocabulary(workspace).printDoubtfulWords()
  case "measure": try Measurement(GuessTraining(workspace, misspellings: misspellings)).report()
  default: throw Failure("There is no step \(step).\n\n\(usage)")
  }
}

do {
  let arguments = CommandLine.arguments
  guard arguments.count > 3 else { throw Failure(usage) }
  let workspace = Workspace(scratch: Path.absolute(arguments[1], from: Path.currentFolder))
  for step in arguments[3...] { try perform(step, in: workspace, misspellings: arguments[2]) }
} catch {
  Descriptor.standardError.write("\(error)\n")
  exit(2)
}
