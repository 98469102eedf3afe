import CHunspell

/// Tells one version of a regular file from another without reading it.
package struct FileStamp: Hashable, Sendable {
  package let size: Int
  /// Differs once the file has been written to or replaced.
  package let version: [Int]

  /// Nil for anything but a regular file, or a link to one: opening a FIFO would hang.
  package init?(_ path: String) {
    var status = stat()
    guard stat(path, &status) == 0, status.st_mode & mode_t(S_IFMT) == mode_t(S_IFREG) else {
      return nil
    }
    #if os(Linux)
      let times = [status.st_mtim, status.st_ctim]
    #else
      let times = [status.st_mtimespec, status.st_ctimespec]
    #endif
    size = Int(status.st_size)
    version =
      [size, Int(truncatingIfNeeded: status.st_ino)] + times.flatMap { [$0.tv_sec, $0.tv_nsec] }
  }
}
