import Checking
import Configuration
import Platform

/// What a run found, on its way into the baselines of the files' projects.
package struct BaselineUpdate: Sendable {
  /// An empty list takes a file's old entries away.
  private var entries: [Project: [ExactPath: [Baseline.Entry]]] = [:]

  /// What a later one says of a file replaces what an earlier one does.
  package init(merging updates: [BaselineUpdate]) {
    for (project, files) in updates.flatMap(\.entries) {
      entries[project, default: [:]].merge(files) { _, later in later }
    }
  }

  /// With `keepsOnlyListed`, it adds nothing to the baseline.
  package init(
    _ file: FileWalk.Entry, _ outcome: FileCheck, options: CheckOptions, workspace: Workspace,
    keepsOnlyListed: Bool = false
  ) {
    // Nothing is known of a file that could not be checked, so its entries stay.
    if case .skipped(let reason, _) = outcome, reason.isFailure { return }
    let configuration = workspace.configuration(forFile: file.path)
    // With no project, the baseline makes one where the user stands.
    let project = configuration.project ?? Project(root: Path.currentFolder)
    var found: [ExactPath: [Baseline.Entry]] = [ExactPath(file.path): []]
    if case .checked(let document) = outcome {
      let listed = keepsOnlyListed ? document.baselinedRanges : nil
      found[ExactPath(file.path)] = document.findings
        .filter { listed?.contains($0.range) ?? options.shows($0, in: document) }
        .map(document.baselineEntry)
    }
    for name in workspace.checkNames(of: file, options: options) {
      let kept = keepsOnlyListed ? name.misspellings(listed: true) : name.misspellings
      found[ExactPath(name.path), default: []] += kept.map(NameCheck.baselineEntry)
    }
    entries[project] = found
  }

  /// Files outside the run keep their entries while they exist. An empty baseline is not created.
  package func save() throws(Failure) -> [(path: String, count: Int)] {
    var saved: [(path: String, count: Int)] = []
    // Files of one root differ in their `Project` where a folder has another tool's settings.
    let byRoot = Dictionary(grouping: entries, by: \.key.root)
    for (root, parts) in byRoot.sorted(by: { $0.key < $1.key }) {
      let project = Project(root: root, boundary: parts[0].key.boundary)
      let exists = File.kind(at: project.baseline) != nil
      var baseline = exists ? try Baseline(of: project) : Baseline(emptyIn: project)
      baseline.removeFiles { File.kind(at: $0) == nil }
      for (path, found) in parts.flatMap(\.value) { baseline[path.string] = found }
      guard exists || baseline.count > 0 else { continue }
      try baseline.save(in: project)
      saved.append((project.baseline, baseline.count))
    }
    return saved
  }
}
