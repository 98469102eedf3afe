#include <hunspell/hunspell.h>
#include <iconv.h>
#include <string.h>
