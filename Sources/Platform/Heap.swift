import CLibcExtras

package enum Heap {
  /// Keeps freed memory, or the heap would grow and shrink, by system calls, with each large job.
  package static func reserveForBatchWork() {
    #if canImport(Glibc)
      mallopt(M_TOP_PAD, 16 << 20)
      mallopt(M_MMAP_THRESHOLD, 16 << 20)
    #endif
  }
}
