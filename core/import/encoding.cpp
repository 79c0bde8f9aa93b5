#include "core/import/encoding.hpp"

#include "core/base/unicode.hpp"
#include "core/import/input_error.hpp"

#include <algorithm>
#include <array>

namespace chessplan::io {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
    std::string_view mark;
    std::size_t unitBytes;
    bool isBigEndian;
};

/// UTF-32's little-endian mark starts with UTF-16's, so it comes first.
constexpr std::array<WideEncoding, 4> kWideEncodings{
    {{"\xFF\xFE\0\0"sv, 4, false}, {"\0\0\xFE\xFF"sv, 4, true}, {"\xFF\xFE", 2, false}, {"\xFE\xFF", 2, true}}};

struct ForeignFormat {
    std::string_view signature;
    const char* complaint;
};

constexpr std::array<ForeignFormat, 6> kForeignFormats{
    {{"PK\3\4", "this is an office document or a zip archive: export the board as CSV or plain text"},
     {"\xD0\xCF\x11\xE0", "this is an office document: export the board as CSV or plain text"},
     {"{\\rtf", "this is rich text: save the board as plain text"},
     {"%PDF", "this is a PDF document: copy the board out of it as text"},
     {"\x89PNG", "this is a picture: give the board as text"},
     {"\xFF\xD8\xFF", "this is a picture: give the board as text"}}};

std::string decodeWide(std::string_view bytes, WideEncoding encoding) {
    const auto unitAt = [&](std::size_t start) {
        char32_t unit = 0;
        for (std::size_t byte = 0; byte < encoding.unitBytes; ++byte) {
            const std::size_t at = start + (encoding.isBigEndian ? byte : encoding.unitBytes - 1 - byte);
            unit = unit << 8 | static_cast<unsigned char>(bytes[at]);
        }
        return unit;
    };
    std::string text;
    for (std::size_t at = 0; at + encoding.unitBytes <= bytes.size(); at += encoding.unitBytes) {
        char32_t character = unitAt(at);
        const bool hasNext = at + 2 * encoding.unitBytes <= bytes.size();
        if (character >> 10 == 0xD800 >> 10 && hasNext && unitAt(at + encoding.unitBytes) >> 10 == 0xDC00 >> 10) {
            at += encoding.unitBytes;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unitAt(at) & 0x3FF));
        }
        appendUtf8(text, character);
    }
    return text;
}

std::string decodeWindows1252(std::string_view bytes) {
    // The code page is Latin-1 but for the 32 bytes from 0x80.
    constexpr std::u32string_view kFrom0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(kFrom0x80.size() == 32);
    std::string text;
    for (const char byte : bytes) {
        const char32_t number = static_cast<unsigned char>(byte);
        appendUtf8(text, number >= 0x80 && number < 0xA0 ? kFrom0x80[number - 0x80] : number);
    }
    return text;
}

std::string decodeAnyEncoding(std::string_view bytes) {
    for (const WideEncoding& encoding : kWideEncodings) {
        if (bytes.starts_with(encoding.mark)) {
            return decodeWide(bytes.substr(encoding.mark.size()), encoding);
        }
    }
    // UTF-16 without a mark gives itself away by the zero half of an ASCII character, such as a line break.
    constexpr std::size_t kSampleBytes = 4096;
    if (const std::size_t zero = bytes.substr(0, kSampleBytes).find('\0');
        zero != std::string_view::npos && bytes.size() % 2 == 0) {
        const bool isBigEndian = zero % 2 == 0;
        if (zero < 2 || bytes.find(isBigEndian ? "\0\n"sv : "\n\0"sv) != std::string_view::npos) {
            return decodeWide(bytes, {"", 2, isBigEndian});
        }
    }
    if (constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF"; bytes.starts_with(kUtf8Mark)) {
        bytes.remove_prefix(kUtf8Mark.size());
    }
    return isValidUtf8(bytes) ? std::string(bytes) : decodeWindows1252(bytes);
}

} // namespace

std::string decodeText(std::string_view bytes) {
    if (bytes.size() > kMaxInputBytes) {
        throw InputError(1, Message("the input is larger than the limit of {} MB", kMaxInputBytes >> 20));
    }
    for (const ForeignFormat& format : kForeignFormats) {
        if (bytes.starts_with(format.signature)) {
            throw InputError(1, format.complaint);
        }
    }
    std::string text = decodeAnyEncoding(bytes);
    if (const auto zero = std::ranges::find(text, '\0'); zero != text.end()) {
        throw InputError(1 + static_cast<int>(std::count(text.begin(), zero, '\n')),
                         "this is not text: it holds a zero byte");
    }
    return text;
}

Line LineReader::next() {
    const auto* end = std::ranges::find_if(rest_, [](char symbol) { return symbol == '\n' || symbol == '\r'; });
    const std::string_view text(rest_.begin(), end);
    rest_.remove_prefix(text.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    return {++number_, text};
}

} // namespace chessplan::io
