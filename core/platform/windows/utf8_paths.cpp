// The library of g++ 12.2 gives a path's name as UTF-8, but reads one as Latin-1 (GCC's bug 95048). The linker sends
// its one call that does so here, which keeps std::filesystem::path(text) the same on every system.
#include <codecvt>

extern "C" std::codecvt_base::result
__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_( // NOLINT(readability-identifier-naming)
    const void* /*facet*/, std::mbstate_t& state, const char* from, const char* fromEnd, const char*& fromNext,
    wchar_t* to, wchar_t* toEnd, wchar_t*& toNext) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, fromEnd, fromNext, to, toEnd, toNext);
}
