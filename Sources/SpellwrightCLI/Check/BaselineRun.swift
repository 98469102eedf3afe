import Checking
import Platform
import Workspace

/// Checks files, and writes what it finds into their baselines.
struct BaselineRun {
  let workspace: Workspace
  let options: CheckOptions
  /// True to drop the entries that are mended, and add none.
  var keepsOnlyListed = false

  /// Each baseline with its number of entries. After an error the findings would be the wrong ones,
  /// so nothing is written.
  func update(from walk: FileWalk) throws(Failure) -> [(path: String, count: Int)] {
    let state = Locked((update: BaselineUpdate(), summary: RunSummary(walk: walk)))
    workspace.check(walk.files, options: options) { file, outcome in
      (
        BaselineUpdate(
          file, outcome, options: options, workspace: workspace, keepsOnlyListed: keepsOnlyListed),
        outcome.problems(of: file)
      )
    } deliver: { update, problems in
      state.withLock {
        $0.update.merge(update)
        $0.summary.add(problems)
      }
      return true
    }
    let (update, summary) = state.withLock { $0 }
    guard !summary.hasErrors else { throw Failure("the baseline is left as it is") }
    return try update.save()
  }
}
