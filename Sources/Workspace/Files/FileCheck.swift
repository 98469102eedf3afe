import Checking
import Configuration
import Dispatch
import FoundationEssentials
import Platform
import Synchronization
import Syntax
import TextModel

/// What became of one file.
package enum FileCheck: Sendable {
  case checked(CheckedDocument)
  case skipped(SkipReason, problems: [Problem] = [])

  package func problems(of file: FileWalk.Entry) -> [Problem] {
    switch self {
    case .skipped(_, let problems): return problems
    case .checked(let document):
      guard !document.text.bytes.withBytes(\.isValidUTF8) else { return document.problems }
      let message =
        "\(file.shownPath): not UTF-8, so words with letters beyond ASCII are not checked"
      return document.problems + [Problem(message, isError: false)]
    }
  }
}

extension Workspace {
  /// `source` holds the file's bytes where they are not to be read from its path.
  package func check(_ file: FileWalk.Entry, source: [UInt8]? = nil, options: CheckOptions)
    -> FileCheck
  {
    let configuration = configuration(forFile: file.path)
    if let reason = SkipReason(path: file.path, under: configuration) {
      return .skipped(reason)
    }
    // One odd file that nobody asked about must not fail a whole run.
    func refusal(_ reason: SkipReason, _ message: String) -> FileCheck {
      .skipped(reason, problems: [Problem(message, isError: file.isNamed)])
    }
    let raw: [UInt8]?
    do {
      raw =
        if let source { source } else if let blob = file.staged { try blob.read() } else {
          try File.read(file.path, limit: Document.sizeLimit, ifHeadPasses: Self.mayBeText)
        }
    } catch {
      let isTooLarge = file.staged?.size ?? FileStamp(file.path)?.size ?? 0 > Document.sizeLimit
      return refusal(isTooLarge ? .tooLarge : .unreadable, error.description)
    }
    guard let raw, Self.mayBeText(raw) else { return .skipped(.binary) }
    let isUTF16 = Self.isUTF16(raw)
    guard let bytes = isUTF16 ? String(bytes: raw, encoding: .utf16).map({ Array($0.utf8) }) : raw
    else { return refusal(.unreadable, "\(file.shownPath): it is marked as UTF-16, but is not") }
    guard !isUTF16 || !bytes.contains(0) else { return .skipped(.binary) }

    var text = Document(bytes, path: file.path)
    text.isTranscoded = isUTF16
    text.takeType(from: configuration)
    if let reason = bytes.withBytes({ SkipReason(text: $0, type: text.fileType) }) {
      return .skipped(reason)
    }
    var checker = IncrementalChecker(
      text, configuration: configuration, options: options, languages: languages)
    checker.check()
    let document = checker.result
    guard document.hasWorkingDictionary else {
      return .skipped(.noDictionary, problems: document.problems)
    }
    guard file.isNamed || !document.isCutShort else {
      return refusal(
        .tooLarge, "\(file.shownPath): more than \(CheckedDocument.unknownWordLimit) unknown words")
    }
    return .checked(document)
  }

  private static func isUTF16(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: [0xff, 0xfe]) || bytes.starts(with: [0xfe, 0xff])
  }

  private static func mayBeText(_ bytes: [UInt8]) -> Bool {
    let headSize = min(bytes.count, File.headSize)
    return isUTF16(bytes) || strnlen(bytes, headSize) == headSize
  }

  /// Checks files on several threads. `summarize` runs beside each check; `deliver` gets what it
  /// made one file at a time, in the files' order, and returns false to stop.
  package func check<Summary: Sendable>(
    _ files: [FileWalk.Entry], options: CheckOptions,
    threads: Int = ProcessorTime.coreCount,
    summarize: @Sendable (FileWalk.Entry, FileCheck) -> Summary,
    deliver: @Sendable (Summary) -> Bool
  ) {
    var shared = options
    shared.threads = max(threads / max(files.count, 1), 1)
    let options = shared
    let next = Atomic(0)
    let waiting = Locked((delivered: 0, summaries: [Int: Summary]()))
    DispatchQueue.concurrentPerform(iterations: max(min(threads, files.count), 1)) { _ in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < files.count {
        let summary = summarize(files[index], check(files[index], options: options))
        waiting.withLock { waiting in
          waiting.summaries[index] = summary
          while let ready = waiting.summaries.removeValue(forKey: waiting.delivered) {
            guard deliver(ready) else { return next.store(files.count, ordering: .relaxed) }
            waiting.delivered += 1
          }
        }
      }
    }
  }
}
