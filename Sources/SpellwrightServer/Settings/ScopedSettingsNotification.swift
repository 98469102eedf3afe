import JSONValue
import LanguageServerProtocol

/// The editor's settings for those folders and documents in which they differ. Each list replaces
/// the one before.
struct ScopedSettingsNotification: ClientNotification {
  static let method = "spellwright/didChangeScopedSettings"
  /// By a folder's path or a document's URI.
  private(set) var scopes: [String: JSON] = [:]

  init(params: JSON) {
    for folder in params["folders"].members ?? [] {
      if let path = DocumentURI(folder.key).path { scopes[path] = folder.value }
    }
    for document in params["documents"].members ?? [] {
      scopes[DocumentURI(document.key).string] = document.value
    }
  }
}
