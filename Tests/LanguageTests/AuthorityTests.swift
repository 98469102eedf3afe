import Foundation
import LanguageModels
import Lexicon
import Platform
import TestSupport
import Testing
import TextModel

/// Holds the index's verdicts against Hunspell's, on a dictionary's own words and slips of them.
@Suite struct AuthorityTests {
  /// Those that the index answered for, and those on which the two differ.
  private func compare(_ files: DictionaryFiles, sampleSize: Int) throws
    -> (answered: Int, differing: [String])
  {
    let list = try FormList(expanding: files)
    guard list.answersForHunspell else { return (0, []) }
    let index = WordIndex(list, costs: list.forms.map(\.count))
    let hunspell = try HunspellDictionary.load(files)
    var chance = SeededGenerator(seed: 19)
    let step = max(1, list.forms.count / sampleSize)
    let forms = stride(from: 0, to: list.forms.count, by: step).map {
      list.spelling(of: list.forms[$0])
    }
    let letters = Array(Set(forms.joined() + "-'.:1İßǆ·\u{301}\u{AD}")).sorted()
    var (answered, differing) = (0, [String]())
    for form in forms {
      let other = forms.randomElement(using: &chance)!
      let cut = { (word: String) in Int.random(in: 0...word.count, using: &chance) }
      let (place, letter) = (cut(form), String(letters.randomElement(using: &chance)!))
      let (head, tail) = (String(form.prefix(place)), String(form.dropFirst(place)))
      // Another word's ends stand in for the affixes that this one does not take.
      let (ending, start) = (
        String(other.suffix(cut(other) % 5)), String(other.prefix(cut(other) % 5))
      )
      let (rest, otherTail) = (String(tail.dropFirst()), String(other.dropFirst(cut(other))))
      let slips: [[String]] = [
        [form], [head, rest], [head, letter, tail], [head, letter, rest], [form, ending],
        [start, form], [head, otherTail], [form, other], [form, "-", other], [head, "-", other],
        [form, "."], ["-", form],
        [["l'", "d'", "qu'", "s'", "un'"].randomElement(using: &chance)!, form],
      ]
      for slip in slips.map({ $0.joined() }) {
        for word in Set([slip, slip.lowercased(), slip.uppercased(), slip.capitalizedFirst]) {
          guard let verdict = index.verdict(on: word) else { continue }
          answered += 1
          if verdict != hunspell.accepts(word) { differing.append(word) }
        }
      }
    }
    return (answered, differing)
  }

  @Test(arguments: ["en_US", "en_GB", "es_ES", "fr_FR"])
  func theIndexAnswersForMostWordsAsHunspellWould(code: String) throws {
    let (answered, differing) = try compare(DictionaryFiles.find(code, in: []), sampleSize: 400)
    #expect(answered > 5000)
    #expect(differing == [])
  }

  @Test(.enabled(if: Repository.sharedData("hunspell-suite") != nil, "needs the shared data"))
  func theyAgreeOnHunspellsOwnTests() throws {
    let folder = try #require(Repository.sharedData("hunspell-suite"))
    var answeringDictionaries = 0
    for files in DictionaryFiles.all(in: [folder]) where files.basePath.hasPrefix(folder) {
      let (answered, differing) = try compare(files, sampleSize: 200)
      answeringDictionaries += answered > 0 ? 1 : 0
      #expect(differing == [], "\(files.language)")
      let list = try FormList(expanding: files)
      let index = WordIndex(list, costs: list.forms.map(\.count))
      for (suffix, expected) in [(".good", true), (".wrong", false)] {
        let text = (try? String(contentsOfFile: files.basePath + suffix, encoding: .utf8)) ?? ""
        for word in text.split(whereSeparator: \.isWhitespace).map(String.init) {
          #expect(index.verdict(on: word) != !expected, "\(files.language): \(word)")
        }
      }
    }
    #expect(answeringDictionaries >= 20)
  }

  /// `make test-dictionaries` sets the folder, which has one for each of Debian's packages.
  @Test(.enabled(if: ProcessInfo.processInfo.environment["SPELLWRIGHT_DICTIONARIES"] != nil))
  func theyAgreeOnEveryDictionaryOfAFolder() throws {
    let folder = try #require(ProcessInfo.processInfo.environment["SPELLWRIGHT_DICTIONARIES"])
    let packages = try FileManager.default.contentsOfDirectory(atPath: folder).sorted()
    let all = packages.flatMap {
      DictionaryFiles.dictionaries(in: "\(folder)/\($0)/usr/share/hunspell")
    }
    for files in all where File.kind(at: files.basePath + ".dic") == .regular {
      let (answered, differing) = try compare(files, sampleSize: 1500)
      print(files.language, "answered", answered)
      #expect(differing.prefix(12) == [], "\(files.language): \(differing.count)")
    }
  }

  @Test func aConditionThatHunspellMisreadsIsLeftToIt() throws {
    let folder = try ScratchFolder([
      "xx.aff": "SET UTF-8\nSFX Z Y 1\nSFX Z a 0 [íúi].a\n",
      "xx.dic": "3\nlíška/Z\nlúka/Z\nlipa/Z\n",
    ])
    let list = try FormList(expanding: DictionaryFiles.find("xx", in: [folder.path]))
    let index = WordIndex(list, costs: list.forms.map(\.count))
    #expect(["líšk", "lúk", "lip", "lik"].map(index.verdict) == [nil, nil, true, false])
  }

  @Test func hunspellLoadsOnlyForAWordThatNeedsIt() throws {
    let folder = try ScratchFolder(["xx.aff": "", "xx.dic": "2\napple\niPod\n"])
    let files = try DictionaryFiles.find("xx", in: [folder.path])
    let pack = try LanguagePacks.embedded().pack(for: "xx")
    let index = DictionaryIndex(of: files, recipe: pack, cacheFolder: nil).load()
    let speller = try Speller(files, index: index) { _, _ in
      false
    } label: { _ in
      0
    }
    try FileManager.default.removeItem(atPath: folder.path + "/xx.dic")
    #expect(["Apple", "aple"].map(speller.lookUp) == [.accepted, .rejected])
    #expect(speller.failure == nil)
    #expect(speller.lookUp("IPOD") == .uncovered)
    #expect(speller.failure?.description.contains("xx.dic cannot be read") == true)
  }
}
