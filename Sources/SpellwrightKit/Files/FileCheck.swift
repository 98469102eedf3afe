import Dispatch
import Platform
import Synchronization
import Syntax
import TextModel

/// What became of one file.
package enum FileCheck: Sendable {
  case checked(Document)
  case skipped(SkipReason)
  case unreadable(Problem)

  package func problems(of file: FileWalk.Entry) -> [Problem] {
    switch self {
    case .skipped: return []
    case .unreadable(let problem): return [problem]
    case .checked(let document):
      guard String(validating: document.text.bytes, as: UTF8.self) == nil else {
        return document.problems
      }
      let message =
        "\(file.shownPath): not UTF-8, so words with letters beyond ASCII are not checked"
      return document.problems + [Problem(message, isError: false)]
    }
  }
}

extension SpellChecker {
  /// `source` holds the file's bytes where they are not to be read from its path.
  package func check(_ file: FileWalk.Entry, source: [UInt8]? = nil, audience: Audience)
    -> FileCheck
  {
    if let reason = SkipReason(path: file.path, under: configuration(forFile: file.path)) {
      return .skipped(reason)
    }
    func isText(_ head: [UInt8]) throws(Failure) -> Bool {
      // UTF-16 looks binary, but to pass over it would hide its mistakes.
      guard !head.starts(with: [0xff, 0xfe]), !head.starts(with: [0xfe, 0xff]) else {
        throw Failure(
          "\(file.shownPath): UTF-16 is not read; save it as UTF-8, or add it to ignorePaths")
      }
      return strnlen(head, head.count) == head.count
    }
    do {
      let bytes =
        if let source {
          try isText(Array(source.prefix(File.headSize))) ? source : nil
        } else {
          try File.read(file.path, limit: Document.sizeLimit, ifHeadPasses: isText)
        }
      guard let bytes else { return .skipped(.binary) }
      var document = makeDocument(bytes, path: file.path, audience: audience)
      if let reason = bytes.withBytes({ SkipReason(text: $0, type: document.rules.fileType) }) {
        return .skipped(reason)
      }
      document.check()
      return .checked(document)
    } catch {
      return .unreadable(Problem(error))
    }
  }

  /// Checks files on several threads. `summarize` runs beside each check; `deliver` gets what it
  /// made one file at a time, in the files' order, and returns false to stop.
  package func check<Summary: Sendable>(
    _ files: [FileWalk.Entry], audience: Audience,
    threads: Int = sysconf(Int32(_SC_NPROCESSORS_ONLN)),
    summarize: @Sendable (FileWalk.Entry, FileCheck) -> Summary,
    deliver: @Sendable (Summary) -> Bool
  ) {
    let next = Atomic(0)
    let waiting = Locked((delivered: 0, summaries: [Int: Summary]()))
    DispatchQueue.concurrentPerform(iterations: max(min(threads, files.count), 1)) { _ in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < files.count {
        let summary = summarize(files[index], check(files[index], audience: audience))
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
