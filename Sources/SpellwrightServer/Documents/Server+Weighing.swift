import Checking
import LanguageServerProtocol

// The model of context is too slow for the event loop. It weighs a few paragraphs at a time on
// another thread, after spelling is published, and what it changes is published in turn.
extension Server {
  /// Starts the next weighing unless one is running. The document edited last goes first.
  func weighSentences() {
    guard !isWeighing else { return }
    while let uri = unweighed.last {
      // A document that changed comes back once its check is finished.
      if let open = documents[uri], let weighing = open.checker.nextWeighing() {
        isWeighing = true
        weighingQueue.async { [mailbox] in mailbox.post(.weighed(uri, weighing.run())) }
        return
      }
      unweighed.removeLast()
    }
  }

  func queueWeighing(of open: OpenDocument) {
    if !unweighed.contains(open.uri) { unweighed.append(open.uri) }
  }

  func finishWeighing(_ uri: DocumentURI, _ result: Weighing.Result) {
    isWeighing = false
    if let open = documents[uri], open.checker.take(result) { unpublished.push(open) }
  }
}
