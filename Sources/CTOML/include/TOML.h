// A C interface to toml++, whose own is C++.
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The document as JSON or, if `is_valid` comes back false, what is wrong. The caller frees it.
char *spellwright_toml_to_json(const char *text, size_t length, bool *is_valid);

#ifdef __cplusplus
}
#endif
