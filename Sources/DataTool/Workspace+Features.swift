import Checking
import Classification
import Configuration
import LanguageModels
import Platform
import Workspace

extension Workspace {
  /// It reports nothing, so it spends no time on guesses, and it counts terms as rejected.
  static func gatheringFeatures(
    in folders: BuildFolders, packs: LanguagePacks, language: String = "en"
  ) -> Workspace {
    let workspace = Workspace(
      user: UserFolders(environment: ["XDG_CACHE_HOME": folders.scratch]),
      packs: packs)
    workspace.withSettings {
      $0.setEditorSettings([
        "languages": [.string(BuildFolders.dictionary(for: language))],
        "technicalVocabulary": false, "spelling": false,
        "grammar": false,
      ])
    }
    return workspace
  }

  /// Less those in a passage of another language, which the checker takes as a whole.
  func rejectedWords(in text: [UInt8], named name: String = "plain.txt")
    -> [(word: String, range: Range<Int>, context: ContextFeatures)]
  {
    check(Document(text, path: nil, name: name), options: CheckOptions()).rejectedWords.filter {
      $0.context.passageWordCount < Thresholds.Foreign.shortestForeign
        || 2 * $0.context.passageAcceptedCount > $0.context.passageWordCount
    }
  }
}
