import JSONValue
import LanguageServerProtocol
import SpellwrightKit
import TextModel

extension Server {
  /// Works through the documents that changed, the latest first, until its time is up.
  func publishDiagnostics() {
    let deadline = ContinuousClock.now + Self.timeSlice * 2
    var unfinished: [OpenDocument] = []
    var isLoading = false
    // While the client is not reading, newer lists replace older ones instead of piling up.
    while connection.backlog == 0, .now < deadline, let open = unpublished.popLast() {
      let progress = advance(open)
      if progress == .done { publish(open) } else { unfinished.append(open) }
      isLoading = isLoading || progress == .waitingForLanguage
    }
    if connection.backlog == 0 && !unpublished.isEmpty { hasWorkLeft = true }
    unpublished.insert(contentsOf: unfinished.reversed(), at: 0)

    if unpublished.isEmpty {
      timers[.showLoading] = nil
      end(outgoing.loadingProgress.take())
    } else if isLoading && outgoing.loadingProgress == nil && timers[.showLoading] == nil {
      // A wait shorter than this is over before anyone could read about it.
      timers[.showLoading] = .now + .milliseconds(300)
    }
  }

  func showLoadingProgress() {
    outgoing.loadingProgress = beginProgress("Preparing the dictionary")
  }

  private func publish(_ open: OpenDocument) {
    open.isUnpublished = false
    guard let snapshot = snapshot(of: open) else { return }
    let document = snapshot.document
    let shown = document.findingsApartFromWordBeingTyped
    connection.send(
      body: DiagnosticsWriter.notification(
        shown, in: document, uri: open.uri, version: open.version, encoding: client.encoding))
    // A directive that is still being typed is not worth a message yet either.
    let isTyping = document.typing.keystrokeEnd != nil
    let hasNews = !document.problems.allSatisfy(outgoing.shownProblems.contains)
    open.holdsWord = shown.count < document.findings.count || (isTyping && hasNews)
    if open.holdsWord { timers[.releaseHeldWord] = .now + .seconds(1) }
    if !isTyping { show(document.problems) }
    if open.endsInTrigger && document.rules.rewritesTyping { pushSubstitutions(to: open) }
    open.endsInTrigger = false
  }

  /// Typing has moved on, so the words held back are shown.
  func releaseHeldWords(except current: OpenDocument? = nil) {
    guard timers[.releaseHeldWord] != nil || current == nil else { return }
    timers[.releaseHeldWord] = nil
    for open in documents.values
    where open !== current && (open.holdsWord || open.isUnpublished && current == nil) {
      open.holdsWord = false
      update(open) { $0.typing.settle() }
    }
  }

  func clearDiagnostics(of uri: DocumentURI) {
    notify("textDocument/publishDiagnostics", ["uri": uri.json, "diagnostics": []])
  }
}

/// Writes diagnostics straight to bytes: a keystroke may publish thousands.
struct DiagnosticsWriter {
  private var writer: JSONWriter
  private var locator: LinedText.Locator
  private let settings: Settings
  /// The members that all diagnostics of one code share, as they are written.
  private var sharedMembers: [(code: FindingCode, source: [UInt8])] = []

  private init(_ document: Document, encoding: PositionEncoding, count: Int) {
    writer = JSONWriter(capacity: 256 + 240 * count)
    locator = LinedText.Locator(document.text, encoding)
    settings = document.rules.configuration.settings
  }

  static func notification(
    _ findings: [Finding], in document: Document, uri: DocumentURI, version: Int?,
    encoding: PositionEncoding
  ) -> [UInt8] {
    var this = DiagnosticsWriter(document, encoding: encoding, count: findings.count)
    this.writer.raw(
      #"{"jsonrpc":"2.0","method":"textDocument/publishDiagnostics","params":{"uri":"#)
    this.writer.write(uri.string)
    if let version {
      this.writer.raw(#","version":"#)
      this.writer.write(version)
    }
    this.writer.raw(#","diagnostics":["#)
    for (index, finding) in findings.enumerated() {
      if index > 0 { this.writer.raw(",") }
      this.write(finding)
    }
    this.writer.raw("]}}")
    return this.writer.bytes
  }

  /// The same as is published, for a code action to name.
  static func json(for finding: Finding, in snapshot: DocumentSnapshot) -> JSON {
    var this = DiagnosticsWriter(snapshot.document, encoding: snapshot.client.encoding, count: 1)
    this.write(finding)
    return (try? JSON(parsing: this.writer.bytes[...])) ?? .null
  }

  private mutating func write(_ finding: Finding) {
    writer.raw(#"{"range":{"start":"#)
    write(positionOf: finding.range.lowerBound)
    writer.raw(#","end":"#)
    write(positionOf: finding.range.upperBound)
    writer.raw(members(for: finding.code))
    writer.write(finding.message)
    writer.raw("}")
  }

  private mutating func write(positionOf offset: Int) {
    let position = locator.position(of: offset)
    writer.raw(#"{"line":"#)
    writer.write(position.line)
    writer.raw(#","character":"#)
    writer.write(position.column)
    writer.raw("}")
  }

  /// From the end of the range up to the message.
  private mutating func members(for code: FindingCode) -> [UInt8] {
    if let known = sharedMembers.first(where: { $0.code == code }) { return known.source }
    // The protocol numbers severities from 1, in the order of our cases.
    let severity = (Severity.allCases.firstIndex(of: settings.severity(of: code)) ?? 0) + 1
    let source =
      #"},"severity":\#(severity),"source":"spellwright","code":"\#(code.rawValue)","message":"#
    sharedMembers.append((code, Array(source.utf8)))
    return Array(source.utf8)
  }
}
