import JSONValue
import LanguageServerProtocol
import SpellwrightKit

struct SettingsState {
  fileprivate var generation = 0
  fileprivate var watchStamp: [Int] = []
  fileprivate var editorSettings = JSON.null
  /// The last that the editor sent unasked. They hold while it answers that it has none.
  fileprivate var givenSettings: JSON = [:]
}

// Keeps the settings in force up to date, from the editor and from the disk.
extension Server {
  /// Checks wait for the editor's settings, lest wrong squiggles flash; but not for a mute client.
  func askForSettings(isFirst: Bool) {
    guard client.answersConfiguration else { return }
    if isFirst { timers[.stopWaitingForSettings] = .now + .milliseconds(500) }
    ask("workspace/configuration", ["items": [["section": "spellwright"]]]) {
      [unowned self] result in
      timers[.stopWaitingForSettings] = nil
      let settings = result?[0] ?? .null
      // Some clients say `{}` for "not set", which must not erase `initializationOptions`.
      takeEditorSettings(settings == [:] || settings == [] ? settingsState.givenSettings : settings)
    }
  }

  func didChangeConfiguration(_ params: JSON) {
    let settings = params["settings"]
    // Flat settings with no key of ours are another server's, or a mere hint to ask again.
    let isOurs = settings.members?.contains {
      $0.key == "spellwright" || Setting(rawValue: $0.key) != nil
    }
    if isOurs == true { takeGivenSettings(settings) } else { askForSettings(isFirst: false) }
  }

  func takeGivenSettings(_ json: JSON) {
    takeEditorSettings(json)
    if !settingsState.editorSettings.isNull {
      settingsState.givenSettings = settingsState.editorSettings
    }
  }

  /// Flat, nested under `spellwright`, or null for no change.
  private func takeEditorSettings(_ json: JSON) {
    let isNested = json.members?.contains { $0.key == "spellwright" } == true
    let given = isNested ? json["spellwright"] : json
    // Lua sends an empty table as a list.
    let settings = given == [] ? [:] : given
    let isUnset = settings == [:] && settingsState.editorSettings.isNull
    guard !settings.isNull, !isUnset, settings != settingsState.editorSettings else { return }
    settingsState.editorSettings = settings
    checker.withSettings { $0.setEditorSettings(settings) }
  }

  /// Gives every open document its new settings, if there are any.
  func takeUpChangedSettings() {
    let (generation, watchStamp) = checker.withSettings { ($0.generation, $0.watchStamp) }
    if watchStamp != settingsState.watchStamp && timers[.watchFiles] == nil {
      // A moment later, so that opening many documents renews the watches once.
      timers[.watchFiles] = .now + .milliseconds(50)
    }
    guard generation != settingsState.generation else { return }
    settingsState.generation = generation
    var (before, after): (Set<Problem>, Set<Problem>) = ([], [])
    for open in documents.values {
      let configuration = checker.configuration(forFile: open.path)
      after.formUnion(configuration.problems)
      update(open) { document in
        before.formUnion(document.rules.configuration.problems)
        document.reconfigure(configuration)
      }
    }
    // A mistake that was mended is worth a new message if it comes back.
    outgoing.shownProblems.subtract(before.subtracting(after))
    recheckWorkspaceFindings()
  }

  func noticeChangedFiles() {
    // Editors save in several steps; the file is read when they are over.
    let soon = ContinuousClock.now + .milliseconds(20)
    timers[.watchFiles] = min(timers[.watchFiles] ?? soon, soon)
  }

  /// Watches first and compares then, so that no change falls between the two.
  func watchFiles() {
    let (stamp, paths) = checker.withSettings { ($0.watchStamp, $0.watchedPaths) }
    settingsState.watchStamp = stamp
    watcher.watch(paths)
    checker.withSettings { $0.refresh() }
    if !watcher.seesEverything { timers[.watchFiles] = .now + .seconds(1) }
  }
}
