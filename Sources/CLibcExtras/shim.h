#include <getopt.h>
#include <sys/xattr.h>

// Swift 6 refuses to read C's mutable globals.
static inline int getopt_index(void) { return optind; }
static inline const char *getopt_value(void) { return optarg; }

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __linux__
#include <fcntl.h>
// The headers hide `F_SETPIPE_SZ` from Swift, which does not define `_GNU_SOURCE`.
static inline void set_pipe_size(int descriptor, int size) { fcntl(descriptor, 1031, size); }
#endif
