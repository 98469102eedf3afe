#include <math.h>

#ifdef __GLIBC__
// Swift's static runtime refers to hypotf, and glibc's has the version 2.35, which RHEL 9 lacks.
__attribute__((visibility("hidden"))) float hypotf(float x, float y) {
  if (isinf(x) || isinf(y)) return INFINITY;
  return (float)sqrt((double)x * x + (double)y * y);
}
#endif
