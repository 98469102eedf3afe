import Checking
import Configuration
import Platform
import Workspace

/// What each file of a walk gives to a command that writes something once all are checked.
struct WalkResults<Part: Sendable> {
  /// In the order of the files.
  let parts: [Part]
  private let walk: FileWalk
  private let fileProblems: [Problem]

  /// `summarize` runs on several threads.
  init(
    of walk: FileWalk, workspace: Workspace, options: CheckOptions,
    summarize: @Sendable (FileWalk.Entry, FileCheck) -> Part
  ) {
    let results = Locked((parts: [Part](), problems: [Problem]()))
    workspace.check(walk.files, options: options) { file, outcome in
      (summarize(file, outcome), outcome.problems(of: file))
    } deliver: { part, problems in
      results.withLock {
        $0.parts.append(part)
        $0.problems += problems
      }
      return true
    }
    self.walk = walk
    (parts, fileProblems) = results.withLock { $0 }
  }

  var firstError: Problem? { (walk.problems + fileProblems).first(where: \.isError) }

  /// After an error the findings would be the wrong ones, so that ends the command with `refusal`.
  func printProblems(refusal: String) throws(Failure) {
    var summary = RunSummary(walk: walk)
    summary.add(fileProblems)
    if summary.hasErrors { throw Failure(refusal) }
  }
}
