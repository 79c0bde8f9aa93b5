#include "core/platform/descriptor.hpp"

#include "core/base/text.hpp"

#include <system_error>

namespace chessplan {

Message describeSystemError(int number) {
    std::string words = std::generic_category().message(number);
    if (!words.empty()) {
        words.front() = toLower(words.front());
    }
    return Message::verbatim(words);
}

} // namespace chessplan
