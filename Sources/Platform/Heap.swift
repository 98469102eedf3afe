import CLibcExtras

package enum Heap {
  /// Makes `malloc` keep freed memory. Otherwise each large file costs system calls to grow and
  /// shrink the heap.
  package static func reserveForBatchWork() {
    #if canImport(Glibc)
      mallopt(M_TOP_PAD, 16 << 20)
      mallopt(M_MMAP_THRESHOLD, 16 << 20)
    #endif
  }
}
