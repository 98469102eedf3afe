import Checking
import Configuration
import Lexicon
import TestSupport
import Testing
import Workspace

struct DraftLanguageTests {
  private struct Source: LanguageSource {
    let language: Language

    func languages(_: [String], under _: Configuration, waits _: Bool) -> LanguageSet? {
      LanguageSet([language])
    }
  }

  private func draft(_ code: String, cache: String? = nil) throws -> Language? {
    Language.draft(try DictionaryFiles.find(code, in: []), packs: .embedded(), cacheFolder: cache)
  }

  @Test func aDraftReportsSlipsPassesRareWordsAndFixesNothing() throws {
    let text = "Ten program okresla wielkość pliku, a użytkownik może zmienic żółciutkimi literami."
    let cache = try ScratchFolder()
    let drafted = try #require(try draft("pl", cache: cache.path))
    let whole = try Language(drafted.speller.files, packs: .embedded(), cacheFolder: cache.path)
    let outcomes = [drafted, whole].map { language in
      var checker = IncrementalChecker(
        Document(Array(text.utf8), path: nil, name: "a.md"),
        configuration: makeWorkspace(["languages": ["pl"]]).configuration(forFile: nil),
        options: .interactive, languages: Source(language: language))
      checker.check()
      #expect(checker.result.findings.map { $0.guesses.first?.word } == ["określa", "zmienić"])
      let fixes = FixRun(root: nil).decisions(in: checker.result).compactMap { $1.fix }
      return [checker.usesDraftLanguage, fixes.isEmpty]
    }
    #expect(outcomes == [[true, true], [false, false]])
    #expect(try draft("pl", cache: cache.path) == nil)
  }

  @Test func aSmallDictionaryNeedsNone() throws { #expect(try draft("en") == nil) }
}
