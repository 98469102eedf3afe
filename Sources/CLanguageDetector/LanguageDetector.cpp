#include "LanguageDetector.h"

// The library's header uses FILE without declaring it.
#include <cstdio>

#include <cld2/public/compact_lang_det.h>

spellwright_detection spellwright_detect_language(const char *text, int length) {
  CLD2::Language languages[3];
  int percents[3];
  int letterBytes = 0;
  bool isReliable = false;
  const CLD2::Language language = CLD2::ExtDetectLanguageSummary(
      text, length, /*is_plain_text=*/true, languages, percents, &letterBytes, &isReliable);
  if (!isReliable || language == CLD2::UNKNOWN_LANGUAGE) return {nullptr, nullptr};
  return {CLD2::LanguageCode(language), CLD2::LanguageName(language)};
}
