// The tables that `spellwright-data` builds, compiled in so that the executable stands alone.
#include "ModelData.h"

#include <string.h>

#pragma clang diagnostic ignored "-Wc23-extensions"

static const _Alignas(8) unsigned char edits_any[] = {
#embed "../../data/tables/edits-any.bin"
};
static const _Alignas(8) unsigned char edits_de[] = {
#embed "../../data/tables/edits-de.bin"
};
static const _Alignas(8) unsigned char edits_en[] = {
#embed "../../data/tables/edits-en.bin"
};
static const _Alignas(8) unsigned char edits_es[] = {
#embed "../../data/tables/edits-es.bin"
};
static const _Alignas(8) unsigned char edits_fr[] = {
#embed "../../data/tables/edits-fr.bin"
};
static const _Alignas(8) unsigned char edits_ru[] = {
#embed "../../data/tables/edits-ru.bin"
};
static const _Alignas(8) unsigned char guessable_terms[] = {
#embed "../../data/tables/guessable-terms.bin"
};
static const _Alignas(8) unsigned char letters_en[] = {
#embed "../../data/tables/letters-en.bin"
};
static const _Alignas(8) unsigned char pairs_en[] = {
#embed "../../data/tables/pairs-en.bin"
};
static const _Alignas(8) unsigned char place_network[] = {
#embed "../../data/tables/place-network.bin"
};
static const _Alignas(8) unsigned char ranking[] = {
#embed "../../data/tables/ranking.bin"
};
static const _Alignas(8) unsigned char record_en[] = {
#embed "../../data/tables/record-en.bin"
};
static const _Alignas(8) unsigned char regional[] = {
#embed "../../data/tables/regional.bin"
};
static const _Alignas(8) unsigned char sounds_en[] = {
#embed "../../data/tables/sounds-en.bin"
};
static const _Alignas(8) unsigned char usage[] = {
#embed "../../data/tables/usage.bin"
};
static const _Alignas(8) unsigned char word_network[] = {
#embed "../../data/tables/word-network.bin"
};
static const _Alignas(8) unsigned char words_de[] = {
#embed "../../data/tables/words-de.bin"
};
static const _Alignas(8) unsigned char words_en[] = {
#embed "../../data/tables/words-en.bin"
};
static const _Alignas(8) unsigned char words_es[] = {
#embed "../../data/tables/words-es.bin"
};
static const _Alignas(8) unsigned char words_fr[] = {
#embed "../../data/tables/words-fr.bin"
};
static const _Alignas(8) unsigned char words_it[] = {
#embed "../../data/tables/words-it.bin"
};
static const _Alignas(8) unsigned char words_nl[] = {
#embed "../../data/tables/words-nl.bin"
};
static const _Alignas(8) unsigned char words_pt[] = {
#embed "../../data/tables/words-pt.bin"
};
static const _Alignas(8) unsigned char words_ru[] = {
#embed "../../data/tables/words-ru.bin"
};

static const struct {
  const char *name;
  const unsigned char *bytes;
  size_t size;
} tables[] = {
    {"edits-any", edits_any, sizeof edits_any},
    {"edits-de", edits_de, sizeof edits_de},
    {"edits-en", edits_en, sizeof edits_en},
    {"edits-es", edits_es, sizeof edits_es},
    {"edits-fr", edits_fr, sizeof edits_fr},
    {"edits-ru", edits_ru, sizeof edits_ru},
    {"guessable-terms", guessable_terms, sizeof guessable_terms},
    {"letters-en", letters_en, sizeof letters_en},
    {"pairs-en", pairs_en, sizeof pairs_en},
    {"place-network", place_network, sizeof place_network},
    {"ranking", ranking, sizeof ranking},
    {"record-en", record_en, sizeof record_en},
    {"regional", regional, sizeof regional},
    {"sounds-en", sounds_en, sizeof sounds_en},
    {"usage", usage, sizeof usage},
    {"word-network", word_network, sizeof word_network},
    {"words-de", words_de, sizeof words_de},
    {"words-en", words_en, sizeof words_en},
    {"words-es", words_es, sizeof words_es},
    {"words-fr", words_fr, sizeof words_fr},
    {"words-it", words_it, sizeof words_it},
    {"words-nl", words_nl, sizeof words_nl},
    {"words-pt", words_pt, sizeof words_pt},
    {"words-ru", words_ru, sizeof words_ru},
};

const unsigned char *spellwright_table(const char *name, size_t *size) {
  for (size_t index = 0; index < sizeof tables / sizeof *tables; index++) {
    if (strcmp(tables[index].name, name) == 0) {
      *size = tables[index].size;
      return tables[index].bytes;
    }
  }
  *size = 0;
  return NULL;
}
