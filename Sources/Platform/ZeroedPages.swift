/// Memory that is all zero and ready to write, for as long as this lives.
///
/// One system call maps it. With `calloc`, a page that is read before it is written faults twice, and
/// stalls all cores.
package final class ZeroedPages: @unchecked Sendable {
  package let start: UnsafeMutableRawPointer
  private let byteCount: Int

  package init(byteCount: Int) {
    #if os(Linux)
      let flags = MAP_PRIVATE | MAP_ANON | MAP_POPULATE
    #else
      let flags = MAP_PRIVATE | MAP_ANON
    #endif
    guard let start = mmap(nil, byteCount, PROT_READ | PROT_WRITE, flags, -1, 0),
      start != MAP_FAILED
    else { fatalError("out of memory") }
    (self.start, self.byteCount) = (start, byteCount)
  }

  deinit { munmap(start, byteCount) }
}
