import JSONValue
import LanguageServerProtocol
import Testing

struct FramingTests {
  private static let body = #"{"id":7,"method":"m","params":{"text":"é😀"}}"#
  private static let request = Message.request(id: 7, method: "m", params: ["text": "é😀"])
  private static let framed = "Content-Length: \(body.utf8.count)\r\n\r\n\(body)"

  private func messages(in text: String) -> [Message] {
    var framer = MessageFramer()
    return framer.add(Array(text.utf8))
  }

  @Test func theLengthCountsBytes() {
    #expect(MessageFramer.header(for: Array("é".utf8)) == Array("Content-Length: 2\r\n\r\n".utf8))
  }

  @Test func aStreamMayBeSplitAtAnyByte() {
    let stream = Array((Self.framed + Self.framed).utf8)
    for cut in 0...stream.count {
      var framer = MessageFramer()
      let first = framer.add(Array(stream[..<cut]))
      #expect(first.count == cut / Self.framed.utf8.count)
      #expect(first + framer.add(Array(stream[cut...])) == [Self.request, Self.request])
    }
    var framer = MessageFramer()
    #expect(stream.flatMap { framer.add([$0]) } == [Self.request, Self.request])
  }

  @Test(arguments: [
    "content-length:N\r\n\r\n", "Content-Length: N\n\n",
    "Content-Type: text/json\r\nContent-Length: N\r\n\r\n",
    "Content-Length: N\r\nContent-Type: text/json\r\n\r\n",
  ])
  func headersAreReadLeniently(header: String) {
    let length = String(Self.body.utf8.count)
    let text = header.split(separator: "N").joined(separator: length) + Self.body
    #expect(messages(in: text) == [Self.request])
  }

  @Test(arguments: [
    "Content-Type: text/json", "Content-Length:", "Content-Length: -1", "Content-Length: ten",
    "Content-Length: 99999999999999999999",
  ])
  func aBadHeaderCostsOnlyItsOwnMessage(header: String) {
    let error = ResponseError(.parseError, "A header has no valid Content-Length")
    #expect(
      messages(in: header + "\r\n\r\n{}" + Self.framed) == [
        .invalid(id: .null, error), Self.request,
      ])
  }

  @Test func anOversizedBodyIsDropped() {
    let error = ResponseError(.invalidRequest, "A message of more than 128 MB was dropped")
    let header = "Content-Length: \(MessageFramer.sizeLimit + 1)\r\n\r\n"
    #expect(messages(in: header + Self.framed) == [.invalid(id: .null, error)])
  }

  @Test func aBodyIsToldApartByItsMembers() {
    func message(_ body: String) -> Message { Message(parsing: Array(body.utf8)[...]) }
    let notRPC = ResponseError(.invalidRequest, "Not a JSON-RPC message")
    #expect(message(#"{"id":"a","method":"m"}"#) == .request(id: "a", method: "m", params: .null))
    #expect(message(#"{"method":"m"}"#) == .notification(method: "m", params: .null))
    #expect(message(#"{"id":1,"result":null}"#) == .response(id: 1, result: .null, error: .null))
    #expect(message(#"{"id":1}"#) == .invalid(id: 1, notRPC))
    #expect(message(#"{"id":[],"method":"m"}"#) == .invalid(id: .null, notRPC))
    #expect(message("{").json["error"]["code"] == -32700)
  }
}
