#include "TOML.h"

#include <cstring>
#include <sstream>

// Its assertions fail on some malformed files, for which it has an error a step later.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_EXCEPTIONS 0
#include <toml++/toml.h>

char *spellwright_toml_to_json(const char *text, size_t length, bool *is_valid) {
  const toml::parse_result result = toml::parse(std::string_view(text, length));
  std::ostringstream output;
  *is_valid = result.succeeded();
  if (*is_valid) {
    output << toml::json_formatter(result.table(), toml::format_flags::quote_dates_and_times);
  } else {
    output << result.error().description() << " on line " << result.error().source().begin.line;
  }
  return strdup(output.str().c_str());
}
