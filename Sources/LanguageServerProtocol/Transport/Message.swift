import JSONValue

/// A number or a string, which goes back as it came.
package typealias RequestID = JSON

/// One JSON-RPC message, whose parameters are not decoded yet.
package enum Message: Hashable, Sendable {
  case request(id: RequestID, method: String, params: JSON)
  case notification(method: String, params: JSON)
  /// `error` is null on success.
  case response(id: RequestID, result: JSON, error: JSON)
  /// Input that is not JSON-RPC, with the error to send back.
  case invalid(id: RequestID, ResponseError)

  package init(parsing body: ArraySlice<UInt8>) {
    do {
      self.init(try JSON(parsing: body))
    } catch {
      self = .invalid(id: .null, ResponseError(.parseError, "Not JSON: \(error)"))
    }
  }

  private init(_ json: JSON) {
    let id = json["id"]
    let hasID = id.int != nil || id.string != nil
    if let method = json["method"].string, hasID || id.isNull {
      let params = json["params"]
      self =
        hasID
        ? .request(id: id, method: method, params: params)
        : .notification(method: method, params: params)
    } else if json["method"].isNull,
      json.members?.contains(where: { $0.key == "result" || $0.key == "error" }) == true
    {
      self = .response(id: id, result: json["result"], error: json["error"])
    } else {
      self = .invalid(
        id: hasID ? id : .null, ResponseError(.invalidRequest, "Not a JSON-RPC message"))
    }
  }

  package static func reply(to id: RequestID, _ result: Result<JSON, ResponseError>) -> Message {
    switch result {
    case .success(let value): .response(id: id, result: value, error: .null)
    case .failure(let error):
      .response(
        id: id, result: .null,
        error: ["code": .int(error.code.rawValue), "message": .string(error.message)])
    }
  }

  package var json: JSON {
    var json: JSON = ["jsonrpc": "2.0"]
    switch self {
    case .request(let id, let method, let params):
      (json["id"], json["method"], json["params"]) = (id, .string(method), params)
    case .notification(let method, let params):
      (json["method"], json["params"]) = (.string(method), params)
    case .response(let id, let result, let error):
      json =
        error.isNull
        ? ["jsonrpc": "2.0", "id": id, "result": result]
        : ["jsonrpc": "2.0", "id": id, "error": error]
    case .invalid(let id, let error):
      json = Message.reply(to: id, .failure(error)).json
    }
    return json
  }
}
