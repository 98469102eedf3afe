/// A file's bytes, mapped read-only for as long as this lives.
package final class MappedFile: @unchecked Sendable {
  package let bytes: UnsafeRawBufferPointer
  /// The nanoseconds of the time of its last write.
  package let seal: Int

  /// Nil if it is missing, empty or no plain file.
  package init?(_ path: String) {
    let descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    defer { close(descriptor) }
    var status = stat()
    let size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    #if canImport(Glibc)
      seal = status.st_mtim.tv_nsec
    #else
      seal = status.st_mtimespec.tv_nsec
    #endif
    guard size > 0, let start = mmap(nil, size, PROT_READ, MAP_PRIVATE, descriptor, 0),
      start != MAP_FAILED
    else { return nil }
    bytes = UnsafeRawBufferPointer(start: start, count: size)
  }

  /// Sets a mark below a billion that any write to the file takes away, where the file system can.
  package static func seal(_ path: String, with mark: Int) {
    let now = timespec(tv_sec: time(nil), tv_nsec: mark)
    utimensat(AT_FDCWD, path, [now, now], 0)
  }

  deinit { munmap(UnsafeMutableRawPointer(mutating: bytes.baseAddress), bytes.count) }
}
