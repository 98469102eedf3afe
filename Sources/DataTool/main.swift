// Builds the language packs in data/packs from pinned packages and lists of misspellings. It trains
// through the same search and features that the program uses. Users never run it.

import LanguageModels
import Lexicon
import Platform

let help = """
  Usage: spellwright-data SCRATCH MISSPELLINGS STEP...

  Run it in the project's root. SCRATCH is a folder for packages and counts (9 GB), and
  MISSPELLINGS a folder of LANGUAGE-NAME.tsv files. Each step needs those above it:

    fetch        download and unpack the packages in data/packages.tsv
    mine         count their words
    clean        remove all tables, so that the new ones owe nothing to the old
    frequencies  build the tables of words and pairs
    guesses      learn the error models and the ranking
    seed         seed slips into the packages' text, and gather the evidence on them
    verdicts     learn to tell a slip from a new term, and choose the technical terms
    terms        choose the terms again, and record the attested words and the notorious typos
    national     list the national spellings of English
    general      learn to tell a slip from a term or a name in any other language
    sentences    take the model of context from SCRATCH/tables, where `make context` left it
    embed        write the C file that compiles data/packs into the program
    doubtful     print the recurring words that may belong in data/common-typos.txt
    measure      print the figures of docs/accuracy.md that need no corpus

  """

func perform(_ step: String, in folders: BuildFolders, misspellings: String) throws {
  switch step {
  case "fetch": try folders.fetch()
  case "mine": try TextCounts.mine(folders)
  case "clean": try folders.store.removeAllTables()
  case "frequencies":
    try EnglishFrequencies.build(folders)
    try OtherFrequencies.build(folders)
    try folders.store.save(Table("en", .letters, Vocabulary(folders).letterTable()))
  case "guesses":
    try GuessTraining(folders, misspellings: misspellings).train().forEach(folders.store.save)
  case "seed":
    try Occurrence.collect(
      folders,
      known: SlipTraining.teaching(Misspelling.all(in: misspellings))
        + Misspelling.mined(in: folders))
  case "verdicts":
    try SlipTraining(Vocabulary(folders), misspellings: Misspelling.all(in: misspellings))
      .save()
  case "terms":
    let vocabulary = try Vocabulary(folders)
    try vocabulary.save()
    try folders.store.save(Table("en", .record, vocabulary.recordTable()))
  case "national":
    let table = try WordLists(folders).nationalTable(
      american: HunspellDictionary.load(DictionaryFiles.find("en_US", in: [])),
      typos: Set(folders.notoriousTypos()))
    try folders.store.save(Table("en", .national, table))
  case "general": try GeneralTraining(folders, published: Misspelling.all(in: misspellings)).save()
  case "sentences":
    for name in LanguagePack.TableName.ofSentenceModel {
      let bytes = try read("\(folders.scratch)/tables/\(name.rawValue).bin")
      try folders.store.save(Table("en", name, bytes))
    }
  case "embed":
    let path = Path.absolute("Sources/CModelData/ModelData.c", from: Path.currentFolder)
    try write(Array(folders.store.embeddingSource().utf8), to: path)
  case "doubtful": try Vocabulary(folders).printDoubtfulWords()
  case "measure": try Measurement(GuessTraining(folders, misspellings: misspellings)).report()
  default: throw Failure("There is no step \(step).\n\n\(help)")
  }
}

do {
  let arguments = CommandLine.arguments
  guard arguments.count > 3 else { throw Failure(help) }
  let folders = BuildFolders(scratch: Path.absolute(arguments[1], from: Path.currentFolder))
  for step in arguments[3...] { try perform(step, in: folders, misspellings: arguments[2]) }
} catch {
  Descriptor.standardError.write("\(error)\n")
  exit(2)
}
