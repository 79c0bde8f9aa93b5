#include "core/import/encoding.hpp"

#include <algorithm>
#include <array>
#include <unicode/ucnv.h>

namespace chessplan::io {
namespace {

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

/// More than the accents in any title and comments. Each would take three bytes.
constexpr int kMostInvalidBytes = 100'000;

void countAndSubstitute(const void* count, UConverterToUnicodeArgs* arguments, const char* bytes, std::int32_t length,
                        UConverterCallbackReason reason, UErrorCode* status) {
    if (reason <= UCNV_IRREGULAR && ++**static_cast<int* const*>(count) <= kMostInvalidBytes) {
        UCNV_TO_U_CALLBACK_SUBSTITUTE(nullptr, arguments, bytes, length, reason, status);
    }
}

int lineAt(std::string_view text, std::size_t place) {
    LineReader lines(text.substr(0, place + 1));
    while (!lines.atEnd()) {
        lines.next();
    }
    return lines.number();
}

} // namespace

DecodedText decodeText(std::string_view bytes) {
    if (bytes.size() > kMaxInputBytes) {
        throw InputError(1, Message("the input is larger than the limit of {} MB", kMaxInputBytes >> 20));
    }
    for (const ForeignFormat& format : kForeignFormats) {
        if (bytes.starts_with(format.signature)) {
            throw InputError(1, format.complaint);
        }
    }
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markLength = 0;
    const auto length = static_cast<std::int32_t>(bytes.size());
    const char* const start = bytes.empty() ? "" : bytes.data();
    const char* const marked = ucnv_detectUnicodeSignature(start, length, &markLength, &status);
    const std::string encoding = marked ? marked : "UTF-8";
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    int invalid = 0;
    int* const count = &invalid;
    ucnv_setToUCallBack(converter.getAlias(), countAndSubstitute, &count, nullptr, nullptr, &status);
    // Enough for UTF-16, which grows by half at most.
    const int room = length + (encoding == "UTF-8" ? 0 : length / 2) + 3 * std::min(length, kMostInvalidBytes);
    std::string text(room, ' ');
    const int written = ucnv_toAlgorithmic(UCNV_UTF8, converter.getAlias(), text.data(), room, start, length, &status);
    if (status == U_MEMORY_ALLOCATION_ERROR) {
        throw std::bad_alloc();
    }
    if (status > U_ZERO_ERROR) {
        throw InputError(1, Message("this is not {} text: save it as plain text in UTF-8", encoding));
    }
    text.resize(written);
    text.erase(0, text.starts_with("\uFEFF") ? 3 : 0);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        throw InputError(lineAt(text, zero), "this is not text: it holds a zero byte. Save the board as UTF-8");
    }
    std::optional<Warning> damage;
    if (invalid > 0) {
        damage = {lineAt(text, text.find("\uFFFD")),
                  {"some bytes are not valid {}, and became \uFFFD: save the file as UTF-8", encoding}};
    }
    return {std::move(text), std::move(damage)};
}

Line LineReader::next() {
    const auto* end = std::ranges::find_if(rest_, [](char symbol) { return symbol == '\n' || symbol == '\r'; });
    const std::string_view text(rest_.begin(), end);
    rest_.remove_prefix(text.size());
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
    return {++number_, text};
}

} // namespace chessplan::io
