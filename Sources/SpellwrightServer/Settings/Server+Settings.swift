import Configuration
import LanguageServerProtocol

// Keeps the documents' settings up to date, from the editor and from the disk.
extension Server {
  func didChangeConfiguration(_ change: DidChangeConfigurationNotification) {
    if EditorSettings.areOurs(change.settings) {
      editorSettings.takePushed(change.settings)
    } else if client.answersConfiguration {
      editorSettings.pull()
    }
  }

  func didChangeScopedSettings(_ change: ScopedSettingsNotification) {
    workspace.withSettings { $0.setScopedEditorSettings(change.scopes) }
  }

  func configuration(forDocument uri: DocumentURI) -> Configuration {
    workspace.withSettings { $0.configuration(forFile: uri.path, uri: uri.string) }
  }

  func didChangeWatchedFiles(_: DidChangeWatchedFilesNotification) { settingsWatcher.refresh() }

  /// Gives every open document its new settings, if there are any.
  func takeUpChangedSettings() {
    guard settingsWatcher.takeChange() else { return }
    workspace.languages.forget()
    var oldProblems: Set<Problem> = []
    var newProblems: Set<Problem> = []
    for open in documents.values {
      let configuration = configuration(forDocument: open.uri)
      newProblems.formUnion(configuration.problems)
      oldProblems.formUnion(open.checker.configuration.problems)
      update(open) { $0.reconfigure(configuration) }
    }
    // A mistake that was mended is worth a new message if it comes back.
    messenger.forget(oldProblems.subtracting(newProblems))
    workspaceCheck.recheckPublishedFiles(encoding: client.encoding)
  }
}
