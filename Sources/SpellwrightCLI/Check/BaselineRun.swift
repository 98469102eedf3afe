import Checking
import Platform
import Workspace

/// Checks files, and writes what it finds into their baselines.
struct BaselineRun {
  static let refusal = "the baseline is left as it is"

  let workspace: Workspace
  let options: CheckOptions
  /// True to drop the entries that are mended, and add none.
  var keepsOnlyListed = false

  /// Each baseline with its number of entries.
  func update(from walk: FileWalk) throws(Failure) -> [(path: String, count: Int)] {
    try findings(in: walk).save()
  }

  func findings(in walk: FileWalk) throws(Failure) -> BaselineUpdate {
    let results = WalkResults(of: walk, workspace: workspace, options: options) {
      BaselineUpdate(
        $0, $1, options: options, workspace: workspace, keepsOnlyListed: keepsOnlyListed)
    }
    try results.printProblems(refusal: Self.refusal)
    return BaselineUpdate(merging: results.parts)
  }
}
