#include <stdbool.h>

// Swift cannot call the compiler's builtins.
static inline bool processor_has_avx2(void) {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2");
#else
  return false;
#endif
}

/// Starts to bring an address into the cache, so that several misses overlap. It never faults.
static inline void processor_prefetch(const void *address) { __builtin_prefetch(address); }
