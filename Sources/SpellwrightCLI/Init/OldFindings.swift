import Checking
import Platform
import TextModel
import Workspace

/// What `check` still finds once a project has its terms: the sure fixes and the baseline, from one
/// reading.
struct OldFindings {
  struct FileFix: Sendable {
    let file: FileWalk.Entry
    let original: [UInt8]
    let edits: [TextEdit]
  }

  private static let options = CheckOptions(reportsHints: false)

  private let workspace: Workspace
  /// They leave what an earlier baseline lists.
  let fixes: [FileFix]
  private(set) var baseline: BaselineUpdate

  init(after survey: ProjectSurvey, workspace: Workspace) throws(Failure) {
    let results = WalkResults(of: survey.walk, workspace: workspace, options: Self.options) {
      (
        fix: Self.fix(for: $0, $1, survey: survey),
        baseline: BaselineUpdate($0, $1, options: Self.options, workspace: workspace)
      )
    }
    try results.printProblems(refusal: BaselineRun.refusal)
    self.workspace = workspace
    fixes = results.parts.compactMap(\.fix)
    baseline = BaselineUpdate(merging: results.parts.map(\.baseline))
  }

  private static func fix(for file: FileWalk.Entry, _ outcome: FileCheck, survey: ProjectSurvey)
    -> FileFix?
  {
    guard case .checked(let document) = outcome, !document.findings.isEmpty else { return nil }
    var run = FixRun(root: Provenance.root(of: file.path, seenFrom: Path.currentFolder))
    (run.words, run.lacksIgnoreRules) = (survey.words, survey.walk.lacksIgnoreRules)
    let baselined = document.baselinedRanges
    let edits = run.decisions(in: document).compactMap { finding, decision in
      baselined.contains(finding.range) ? nil : decision.fix?.edit
    }
    return edits.isEmpty ? nil : FileFix(file: file, original: document.text.bytes, edits: edits)
  }

  /// Returns those that were written. The findings of a file that cannot be stay in `baseline`.
  mutating func makeFixes() throws(Failure) -> [FileFix] {
    var made: [FileFix] = []
    for fix in fixes {
      do {
        try File.replace(
          fix.file.path, expecting: fix.original, with: fix.original.applying(fix.edits))
        made.append(fix)
      } catch {
        Console.complain("warning: " + error.description)
      }
    }
    let changed = FileWalk(files: made.map(\.file), workspace: workspace, excluding: [])
    let left = try BaselineRun(workspace: workspace, options: Self.options).findings(in: changed)
    baseline = BaselineUpdate(merging: [baseline, left])
    return made
  }
}
