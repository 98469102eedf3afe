import CProcessor

/// Starts to load a cache line that will be read soon. Big tables miss the cache at nearly every
/// look-up, and misses that are known early overlap.
@inlinable @inline(__always) package func prefetch(_ address: UnsafeRawPointer?) {
  processor_prefetch(address)
}
