import Configuration
import Platform

/// Writes each file's findings to standard output, and keeps the summary. Safe from any thread.
final class Printer: Sendable {
  private let format: OutputFormat
  private let fileCount: Int
  private let state: Locked<(summary: RunSummary, needsSeparator: Bool)>

  init(format: OutputFormat, summary: RunSummary, fileCount: Int) {
    (self.format, self.fileCount) = (format, fileCount)
    state = Locked((summary, false))
  }

  /// False if the output can take no more.
  func print(_ result: FileResult) -> Bool {
    state.withLock { state in
      state.summary.add(result)
      guard !result.output.isEmpty else { return true }
      state.summary.clearProgress()
      do throws(Failure) {
        try Console.write(
          Array((state.needsSeparator ? format.separator : "").utf8) + result.output)
      } catch {
        state.summary.add([Problem(error)])
        return false
      }
      state.needsSeparator = true
      return true
    }
  }

  func showProgress(adding count: Int) {
    state.withLock { $0.summary.showProgress(adding: count, of: fileCount) }
  }

  func clearProgress() { state.withLock { $0.summary.clearProgress() } }

  func finish(fixVerb: String?) -> RunSummary {
    state.withLock {
      $0.summary.finish(fixVerb: fixVerb)
      return $0.summary
    }
  }
}
