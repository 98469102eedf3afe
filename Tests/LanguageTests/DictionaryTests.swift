import Foundation
import Lexicon
import TestSupport
import Testing

func systemDictionary(_ code: String) throws -> HunspellDictionary {
  try HunspellDictionary.load(DictionaryFiles.find(code, in: []))
}

func errorMessage(_ body: () throws -> Any) -> String {
  do { return "no error, but \(try body())" } catch { return "\(error)" }
}

@Suite struct DiscoveryTests {
  @Test(arguments: [
    ("de", "de_DE"), ("de-DE", "de_DE"), ("DE_de", "de_DE"), ("en", "en_US"), ("en-gb", "en_GB"),
    ("fr", "fr_FR"),
  ])
  func codesAreReadLeniently(code: String, language: String) throws {
    #expect(try DictionaryFiles.find(code, in: []).language == language)
  }

  @Test func namedFoldersComeBeforeDicpathAndTheSystem() throws {
    let files = ["en_US.aff": "", "en_US.dic": "1\nword\n"]
    let (named, dicpath) = (try ScratchFolder(files), try ScratchFolder(files))
    let environment = ["DICPATH": "/missing:\(dicpath.path)"]
    let first = try DictionaryFiles.find("en", in: [named.path], environment: environment)
    let second = try DictionaryFiles.find("en", in: [], environment: environment)
    #expect(first.basePath == named.path + "/en_US")
    #expect(second.basePath == dicpath.path + "/en_US")
    #expect(DictionaryFiles.all(in: [named.path]).filter { $0.language == "en_US" } == [first])
  }

  @Test(arguments: ["../hunspell/en_US", "/usr/share/hunspell/en_US", "", "en\u{0}"])
  func aCodeCannotNameAPath(code: String) {
    #expect(errorMessage { try DictionaryFiles.find(code, in: []) }.contains("not a language code"))
  }

  @Test func aMissingDictionaryNamesNoMadeUpPackage() throws {
    let folder = try ScratchFolder(["qq_QQ.aff": ""])
    mkfifo(folder.path + "/qq_QQ.dic", 0o600)
    let message = errorMessage { try DictionaryFiles.find("qq-QQ", in: [folder.path]) }
    #expect(message.contains("No dictionary for qq-QQ, and Debian has no package"))
  }
}

@Suite struct HunspellDictionaryTests {
  @Test(arguments: [
    ("", "word\n", "number of words"), ("", "", "number of words"), ("", "3\n", "cut short"),
    ("", "50000\nword\n", "cut short"), ("SET KLINGON\n", "1\nword\n", "unknown encoding"),
  ])
  func brokenFilesAreRefused(affixes: String, words: String, cause: String) throws {
    let folder = try ScratchFolder(["en_US.aff": affixes, "en_US.dic": words])
    let files = try DictionaryFiles.find("en", in: [folder.path])
    let message = errorMessage { try HunspellDictionary.load(files) }
    #expect(message.contains(cause))
    #expect(message.contains("hunspell-en-us"))
  }

  @Test func replacingTheFilesDoesNoHarm() throws {
    let folder = try ScratchFolder(["xx.aff": "TRY aeiou\n", "xx.dic": "1\nword\n"])
    let files = try DictionaryFiles.find("xx", in: [folder.path])
    let dictionary = try HunspellDictionary.load(files)
    try folder.write("1\nward\n", to: "xx.dic")
    #expect(try HunspellDictionary.load(files).accepts("ward"))
    #expect(dictionary.accepts("word"))
    #expect(dictionary.suggestions(for: "wrd").isEmpty)
  }

  @Test func wordsAreTakenAsPeopleTypeThem() throws {
    let (german, polish) = (try systemDictionary("de"), try systemDictionary("pl"))
    #expect(german.accepts("Ba\u{308}ume"))
    #expect(german.accepts("Bäu\u{AD}me"))
    #expect(try systemDictionary("en").accepts("can\u{2BC}t"))
    #expect(polish.accepts("żółta"))
    #expect(!polish.accepts("東京"))
    #expect(polish.suggestions(for: "żółtaa").contains("żółta"))
  }

  @Test(arguments: ["<?xml?>", "the\u{0}x", "\u{AD}", String(repeating: "a", count: 300)])
  func whatHunspellMisreadsIsRejected(word: String) throws {
    #expect(try !systemDictionary("en").accepts(word))
  }

  @Test func aDictionaryCoversItsOwnScript() throws {
    let (english, russian) = (try systemLanguage("en").speller, try systemLanguage("ru").speller)
    #expect(english.covers("naïve"))
    #expect(english.covers("h\u{435}llo"))
    #expect(!english.covers("привет"))
    #expect(!english.covers("東京"))
    #expect(!english.covers("λόγος"))
    #expect(russian.covers("привет"))
    #expect(!russian.covers("hello"))
  }

  @Test(.enabled(if: Repository.sharedData("hunspell-suite") != nil, "needs the shared data"))
  func verdictsEqualHunspells() throws {
    let folder = try #require(Repository.sharedData("hunspell-suite"))
    var wordCount = 0
    for files in DictionaryFiles.all(in: [folder]) where files.basePath.hasPrefix(folder) {
      let dictionary = try HunspellDictionary.load(files)
      for (suffix, expected) in [(".good", true), (".wrong", false)] {
        let text = (try? String(contentsOfFile: files.basePath + suffix, encoding: .utf8)) ?? ""
        for word in text.split(whereSeparator: \.isWhitespace) {
          #expect(dictionary.accepts(String(word)) == expected, "\(files.language): \(word)")
          wordCount += 1
        }
      }
    }
    #expect(wordCount == 1369)
  }
}
