// The one loop that is compiled for AVX2. Call it only where the processor has that.
//
// Nothing here may be generic or inlinable: the linker could give a copy with AVX2 instructions to
// code that must run without them.

#if arch(x86_64)
  import _Builtin_intrinsics.intel

  /// Adds 64 dot products to `sums`. For each four of the `count` inputs, `weights` has 256 bytes:
  /// the four weights of each sum in turn.
  @inline(never)
  package func addProductsWithAVX2(
    weights: UnsafeRawPointer, inputs: UnsafeRawPointer, count: Int, sums: UnsafeMutableRawPointer
  ) {
    @inline(__always) func vector(_ index: Int, of start: UnsafeRawPointer) -> __m256i {
      start.loadUnaligned(fromByteOffset: 32 &* index, as: __m256i.self)
    }
    var (a, b, c, d) = (__m256i.zero, __m256i.zero, __m256i.zero, __m256i.zero)
    var (e, f, g, h) = (a, b, c, d)
    var offset = 0
    while offset < count {
      let four = _mm256_set1_epi32(inputs.loadUnaligned(fromByteOffset: offset, as: Int32.self))
      @inline(__always) func add(_ index: Int, to sum: inout __m256i) {
        let pairs = _mm256_maddubs_epi16(four, vector(index, of: weights + 64 &* offset))
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
      }
      add(0, to: &a)
      add(1, to: &b)
      add(2, to: &c)
      add(3, to: &d)
      add(4, to: &e)
      add(5, to: &f)
      add(6, to: &g)
      add(7, to: &h)
      offset &+= 4
    }
    @inline(__always) func store(_ sum: __m256i, at index: Int) {
      let total = _mm256_add_epi32(sum, vector(index, of: sums))
      sums.storeBytes(of: total, toByteOffset: 32 &* index, as: __m256i.self)
    }
    store(a, at: 0)
    store(b, at: 1)
    store(c, at: 2)
    store(d, at: 3)
    store(e, at: 4)
    store(f, at: 5)
    store(g, at: 6)
    store(h, at: 7)
  }
#endif
