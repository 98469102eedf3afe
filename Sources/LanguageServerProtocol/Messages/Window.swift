import JSONValue

package enum MessageType: Int, JSONEncodable {
  case error = 1
  case warning, info, log
}

package struct ShowMessageNotification: ServerNotification {
  package static let method = "window/showMessage"
  package let params: JSON

  package init(_ type: MessageType, _ message: String) {
    params = ["type": type.json, "message": message.json]
  }
}

package struct LogMessageNotification: ServerNotification {
  package static let method = "window/logMessage"
  package let params: JSON

  package init(_ type: MessageType, _ message: String) {
    params = ["type": type.json, "message": message.json]
  }
}

/// Names a progress bar: a number or a string.
package typealias ProgressToken = JSON

package struct CreateProgressRequest: ServerRequest {
  package static let method = "window/workDoneProgress/create"
  package typealias Reply = Void
  package let params: JSON

  package init(token: ProgressToken) { params = ["token": token] }
}

package struct ProgressNotification: ServerNotification {
  package static let method = "$/progress"

  package enum Step: JSONEncodable {
    case begin(title: String, isCancellable: Bool)
    case report(message: String, percentage: Int)
    case end

    package var json: JSON {
      switch self {
      case .begin(let title, let isCancellable):
        ["kind": "begin", "title": title.json, "cancellable": isCancellable.json]
      case .report(let message, let percentage):
        ["kind": "report", "message": message.json, "percentage": percentage.json]
      case .end: ["kind": "end"]
      }
    }
  }

  package let params: JSON

  package init(token: ProgressToken, _ step: Step) {
    params = ["token": token, "value": step.json]
  }
}

package struct CancelProgressNotification: ClientNotification {
  package static let method = "window/workDoneProgress/cancel"
  package let token: ProgressToken

  package init(params: JSON) { token = params["token"] }
}
