import Platform
import Workspace

/// Notices when the workspace's settings change, and has it reread settings files and word lists
/// that change on disk.
final class SettingsWatcher {
  private let workspace: Workspace
  private let timers: Timers
  private let folders = FolderWatcher()
  private var seenGeneration = 0
  /// The workspace's `watchStamp` when the watches were last set.
  private var watchStamp: [Int] = []

  init(workspace: Workspace, timers: Timers) {
    self.workspace = workspace
    self.timers = timers
  }

  /// Readable when `takeFileEvents` has work.
  var descriptor: Descriptor { folders.descriptor }

  /// Whether the settings changed since the last call. Also follows the set of files to watch.
  func takeChange() -> Bool {
    let (generation, stamp) = workspace.withSettings { ($0.generation, $0.watchStamp) }
    if stamp != watchStamp && !timers.isRunning(.watchFiles) {
      // A moment later, so that opening many documents renews the watches once.
      timers.start(.watchFiles, after: .milliseconds(50))
    }
    defer { seenGeneration = generation }
    return generation != seenGeneration
  }

  func takeFileEvents() {
    // Editors save in several steps, so the file is read a moment after the first.
    if folders.takeNews() { timers.start(.watchFiles, within: .milliseconds(20)) }
  }

  /// Renews the watches and rereads the files that changed.
  func refresh() {
    let (stamp, paths) = workspace.withSettings { ($0.watchStamp, $0.watchedPaths) }
    watchStamp = stamp
    // In this order: a file written after it was read but before it was watched would be missed.
    folders.watch(paths)
    workspace.withSettings { $0.refresh() }
    // What cannot be watched is polled.
    if !folders.seesEverything { timers.start(.watchFiles, after: .seconds(1)) }
  }
}
