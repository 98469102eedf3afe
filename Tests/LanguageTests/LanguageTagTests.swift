import Lexicon
import TestSupport
import Testing

@Suite struct LanguageTagTests {
  /// `installed` has `|` between folders.
  private func closest(to tag: String, among installed: String) -> String? {
    let folders = installed.split(separator: "|").map { folder in
      folder.split(separator: " ").map { DictionaryFiles(language: String($0), basePath: "") }
    }
    return DictionaryFiles.closest(to: LanguageCode(tag), among: folders)?.language
  }

  @Test(arguments: [
    ("en", "en_GB | en_US", "en_US"), ("en-IN", "en_US | en_GB", "en_GB"),
    ("en-NZ", "en_US", "en_US"), ("en-NZ", "en_GB | en_NZ", "en_NZ"),
    ("en-PH", "en_GB en_US", "en_US"), ("en-Latn-US", "en_US", "en_US"),
    ("en-GB-oxendict", "en_GB en_US", "en_GB"), ("en-US-x-foo", "en_US", "en_US"),
    ("es-419", "es_AR es_ES", "es_ES"), ("sr-Latn", "sr_Latn_RS sr_RS", "sr_Latn_RS"),
    ("sr-Latn-ME", "sr_Latn_RS sr_ME sr_RS", "sr_Latn_RS"),
    ("sr-Cyrl", "sr_Latn_RS sr_RS", "sr_RS"), ("sr", "sr_Latn_RS sr_ME", "sr_ME"),
    ("no", "nb_NO nn_NO", "nb_NO"), ("no-NO", "nb_NO no_NO", "no_NO"),
    ("de-LI", "de_CH de_DE", "de_CH"), ("de-LI", "de_AT de_DE", "de_DE"),
    ("de-AT", "de_AT_frami de_DE", "de_AT_frami"), ("pt", "pt_BR", "pt_BR"),
  ])
  func aTagGetsTheClosestDictionary(tag: String, installed: String, expected: String) {
    #expect(closest(to: tag, among: installed) == expected)
  }

  @Test(arguments: [
    ("en", "en_GB"), ("en_GB", "en en_US"), ("en_CA", "en_GB en_US"), ("en_AU", "en_GB en_US"),
    ("en-GB-oxendict", "en_US"), ("pt_PT", "pt_BR"), ("pt_BR", "pt_PT"), ("de_CH", "de_DE"),
    ("de_AT", "de_DE"), ("de_DE", "de_CH"), ("de_med", "de_DE"), ("sr-Latn", "sr sr_RS"),
    ("sr-Cyrl", "sr_Latn_RS"), ("ru-Latn", "ru_RU"), ("nn", "nb_NO"),
  ])
  func noOtherSpellingOrScriptStandsIn(tag: String, installed: String) {
    #expect(closest(to: tag, among: installed) == nil)
  }

  @Test(arguments: [
    ("en", "hunspell-en-us"), ("en-IN", "hunspell-en-gb"), ("de", "hunspell-de-de"),
    ("de-LI", "hunspell-de-ch"), ("pt-AO", "hunspell-pt-pt"), ("es-419", "hunspell-es"),
    ("nb", "hunspell-no"), ("sr-Latn", "hunspell-sr"), ("et", "myspell-et"), ("fi", nil),
    ("ja", nil), ("ru-Latn", nil),
  ])
  func onlyRealPackagesAreNamed(tag: String, package: String?) {
    #expect(LanguageCode(tag).knownPackage == package)
  }

  @Test func foldersAreSearchedUnderTheDictionarysName() throws {
    let folder = try ScratchFolder(["nb_NO.aff": "", "nb_NO.dic": "1\nord\n"])
    #expect(try DictionaryFiles.find("no", in: [folder.path]).basePath == folder.path + "/nb_NO")
    #expect(try DictionaryFiles.find("en-IN", in: []).language == "en_GB")
  }
}
