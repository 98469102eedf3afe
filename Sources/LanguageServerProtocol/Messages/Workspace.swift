import JSONValue

package struct DidChangeConfigurationNotification: ClientNotification {
  package static let method = "workspace/didChangeConfiguration"
  package let settings: JSON

  package init(params: JSON) { settings = params["settings"] }
}

package struct DidChangeWorkspaceFoldersNotification: ClientNotification {
  package static let method = "workspace/didChangeWorkspaceFolders"
  package let added: [DocumentURI]
  package let removed: [DocumentURI]

  package init(params: JSON) {
    added = params["event"]["added"].folderURIs
    removed = params["event"]["removed"].folderURIs
  }
}

package struct DidChangeWatchedFilesNotification: ClientNotification {
  package static let method = "workspace/didChangeWatchedFiles"

  package init(params: JSON) {}
}

package struct ExecuteCommandRequest: ClientRequest {
  package static let method = "workspace/executeCommand"
  /// Each command has its own.
  package typealias Reply = JSON
  package let command: String
  package let arguments: [JSON]
  package let workDoneToken: ProgressToken?

  package init(params: JSON) throws(ResponseError) {
    command = try params.require("command", \.string)
    arguments = params["arguments"].array ?? []
    workDoneToken = params["workDoneToken"].isNull ? nil : params["workDoneToken"]
  }
}

/// Asks for one section of the editor's settings.
package struct ConfigurationRequest: ServerRequest {
  package static let method = "workspace/configuration"
  package typealias Reply = JSON
  let section: String

  package init(section: String) { self.section = section }

  package var params: JSON { ["items": [["section": section.json]]] }

  package static func reply(from result: JSON) -> Reply { result[0] }
}

package struct ApplyEditRequest: ServerRequest {
  package static let method = "workspace/applyEdit"
  package typealias Reply = Void
  package let params: JSON

  package init(label: String, edit: WorkspaceEdit) {
    self.init(label: label, encodedEdit: edit.json)
  }

  /// For an edit that came back from the client as a command's argument.
  package init(label: String, encodedEdit: JSON) {
    params = ["label": label.json, "edit": encodedEdit]
  }
}
