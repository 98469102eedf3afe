// A C interface to Compact Language Detector 2, whose own is C++.
#ifdef __cplusplus
extern "C" {
#endif

struct spellwright_detection {
  /// Null where the text is too short or too mixed to tell. Both strings are constants.
  const char *code;
  /// In English, and in capitals.
  const char *name;
};

/// `text` must be valid UTF-8, and end with a NUL after `length` bytes.
struct spellwright_detection spellwright_detect_language(const char *text, int length);

#ifdef __cplusplus
}
#endif
