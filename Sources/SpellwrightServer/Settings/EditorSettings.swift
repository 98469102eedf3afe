import Configuration
import JSONValue
import LanguageServerProtocol
import Workspace

/// Passes the editor's settings on to the workspace. Some editors push them, and others wait for the
/// server to pull them.
final class EditorSettings {
  private static let section = "spellwright"
  /// A client that never answers delays the first check by this much.
  private static let patience = Duration.milliseconds(500)

  private let workspace: Workspace
  private let messenger: Messenger
  private let timers: Timers
  private var current = JSON.null
  /// These hold while the editor answers a pull with no settings.
  private var lastPushed: JSON = [:]

  init(workspace: Workspace, messenger: Messenger, timers: Timers) {
    self.workspace = workspace
    self.messenger = messenger
    self.timers = timers
  }

  /// Checks wait for the first settings, so that wrong squiggles do not flash.
  var isAwaited: Bool { timers.isRunning(.stopWaitingForSettings) }

  /// Flat settings with no key of ours are another server's, or only a hint to pull.
  static func areOurs(_ settings: JSON) -> Bool {
    settings.members?.contains { $0.key == section || Setting(rawValue: $0.key) != nil } == true
  }

  func pullAndAwait() {
    timers.start(.stopWaitingForSettings, after: Self.patience)
    pull()
  }

  func pull() {
    messenger.sendRequest(ConfigurationRequest(section: Self.section)) { [unowned self] reply in
      timers.stop(.stopWaitingForSettings)
      guard let settings = reply else { return }
      // Some clients say `{}` for "not set", which must not erase `initializationOptions`.
      apply(settings == [:] || settings == [] ? lastPushed : settings)
    }
  }

  func takePushed(_ settings: JSON) {
    apply(settings)
    if !current.isNull { lastPushed = current }
  }

  /// `json` is flat, nested under our section, or null for no change.
  private func apply(_ json: JSON) {
    let isNested = json.members?.contains { $0.key == Self.section } == true
    let given = isNested ? json[Self.section] : json
    // Lua sends an empty table as a list.
    let settings = given == [] ? [:] : given
    let isStillUnset = settings == [:] && current.isNull
    guard !settings.isNull, !isStillUnset, settings != current else { return }
    current = settings
    workspace.withSettings { $0.setEditorSettings(settings) }
  }
}
