import JSONValue

package struct InitializeRequest: ClientRequest {
  package static let method = "initialize"

  package struct Reply: JSONEncodable {
    let capabilities: ServerCapabilities
    let serverName: String
    let serverVersion: String

    package init(capabilities: ServerCapabilities, serverName: String, serverVersion: String) {
      self.capabilities = capabilities
      self.serverName = serverName
      self.serverVersion = serverVersion
    }

    package var json: JSON {
      [
        "capabilities": capabilities.json,
        "serverInfo": ["name": serverName.json, "version": serverVersion.json],
      ]
    }
  }

  package let capabilities: ClientCapabilities
  package let workspaceFolders: [DocumentURI]
  /// What older clients send in place of `workspaceFolders`.
  package let rootPath: String?
  package let initializationOptions: JSON

  package init(params: JSON) throws(ResponseError) {
    guard params.members != nil else {
      throw ResponseError(.invalidParams, "initialize takes an object")
    }
    capabilities = ClientCapabilities(params)
    workspaceFolders = params["workspaceFolders"].folderURIs
    rootPath = params["rootUri"].uri?.path ?? params["rootPath"].string
    initializationOptions = params["initializationOptions"]
  }
}

package struct InitializedNotification: ClientNotification {
  package static let method = "initialized"

  package init(params: JSON) {}
}

package struct ShutdownRequest: ClientRequest {
  package static let method = "shutdown"
  package typealias Reply = NullReply

  package init(params: JSON) {}
}

package struct ExitNotification: ClientNotification {
  package static let method = "exit"

  package init(params: JSON) {}
}

package struct CancelRequestNotification: ClientNotification {
  package static let method = "$/cancelRequest"
  package let id: RequestID

  package init(params: JSON) { id = params["id"] }
}
