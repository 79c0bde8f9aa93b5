// Takes the place of ICU's 30 MB of data where ICU is linked statically. ICU finds no valid header in it, and goes on
// with the encodings that need no table: those of Unicode, which are all that the readers ask for.
#include <unicode/utypes.h>

extern "C" alignas(16) const char U_ICUDATA_ENTRY_POINT[64] = {};
