#include <stddef.h>

/// One file of `data/packs`, compiled in so that the executable stands alone.
struct spellwright_file {
  const char *_Nonnull path;
  const unsigned char *_Nonnull bytes;
  size_t size;
};

const struct spellwright_file *_Nonnull spellwright_files(void);
size_t spellwright_file_count(void);
