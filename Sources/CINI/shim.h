#include <ini.h>

/// Python's configparser has lines of any length, and no comments after a value. Debian's inih takes
/// its options from globals, which Swift cannot set.
static inline void ini_follow_configparser(int longest_line) {
  ini_use_stack = false;
  ini_allow_realloc = true;
  ini_max_line = longest_line;
  ini_allow_inline_comments = false;
  ini_allow_no_value = true;
}
