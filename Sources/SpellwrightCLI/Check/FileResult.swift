import Configuration
import Workspace

/// All that is kept of a file once it is checked.
struct FileResult: Sendable {
  enum Coverage {
    case checked
    /// Beyond what plainly are comments, only sure typos were looked for.
    case unknownType
    case skipped(SkipReason)
  }

  let file: FileWalk.Entry
  let coverage: Coverage
  /// Other tools' settings, if they were used.
  var importedSettingsFiles: [String] = []
  var problems: [Problem]
  var output: [UInt8] = []
  var findingCount = 0
  var fixedCount = 0
  var baselinedCount = 0
  /// A line for each misspelling that a bulk fix left, with its reason.
  var heldBack: [String] = []
  /// The first line of each passage that is in another language.
  var foreignLines: [Int] = []
  /// Those that its format or its path names, and that have no dictionary.
  var missingLanguages: Set<String> = []

  init(_ file: FileWalk.Entry, _ outcome: FileCheck) {
    self.file = file
    problems = outcome.problems(of: file)
    switch outcome {
    case .skipped(let reason, _): coverage = .skipped(reason)
    case .checked(let document):
      missingLanguages = document.missingLanguages
      coverage =
        document.isUnread
        ? .skipped(.noDictionary) : document.fileType.isKnown ? .checked : .unknownType
      if let project = document.configuration.project, project.followsOtherTools {
        importedSettingsFiles = project.otherToolFiles.map(\.path)
      }
    }
  }
}
