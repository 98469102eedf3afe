#include <getopt.h>
#include <sys/xattr.h>

// Swift 6 refuses to read C's mutable globals.
static inline int getopt_index(void) { return optind; }
static inline const char *getopt_value(void) { return optarg; }

#ifdef __GLIBC__
#include <malloc.h>
#endif
