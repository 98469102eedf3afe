#include <stddef.h>

/// The table of that name from `data/tables`, or NULL with a size of 0.
const unsigned char *_Nullable spellwright_table(const char *_Nonnull name, size_t *_Nonnull size);
