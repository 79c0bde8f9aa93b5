#include "app/cli/console.hpp"

#include "core/base/text.hpp"
#include "core/base/threads.hpp"

#include <vector>

namespace chessplan::cli {
namespace {

constexpr std::size_t kLineWidth = 80;

std::size_t terminalWidth() {
    const std::size_t columns = terminalColumns().value_or(0);
    return columns > 0 ? columns : kLineWidth;
}

} // namespace

std::string wrapped(std::span<const std::string> words, std::string_view indent, std::string_view between) {
    std::string text;
    std::size_t lineStart = 0;
    for (const std::string& word : words) {
        if (!text.empty() && text.size() - lineStart + between.size() + word.size() > kLineWidth) {
            text += '\n';
            lineStart = text.size();
        }
        text.append(text.size() == lineStart ? indent : between).append(word);
    }
    return text.empty() ? text : text + '\n';
}

std::string wrapped(std::string_view sentences) {
    std::vector<std::string> words;
    for (std::string_view word; !(word = takeWord(sentences)).empty();) {
        words.emplace_back(word);
    }
    return wrapped(words, "", " ");
}

StatusLine::StatusLine(std::string text) : text_(std::move(text)) {
    if (terminalColumns()) {
        painter_ = tryThread([this](const std::stop_token& stop) {
            try {
                keepPainting(stop);
            } catch (const std::bad_alloc&) {
                printError("\n"); // The line stays as it is, and the work goes on.
            }
        });
    }
}

void StatusLine::setText(std::string text) {
    const std::scoped_lock lock(mutex_);
    text_ = std::move(text);
}

void StatusLine::keepPainting(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds kPause(200);
    const auto start = std::chrono::steady_clock::now();
    // Overwriting with spaces works on any terminal, where an escape sequence would not.
    std::size_t painted = 0;
    std::unique_lock lock(mutex_);
    while (!sleeper_.wait_for(lock, stop, kPause, [&stop] { return stop.stop_requested(); })) {
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        const std::string line =
            fmt::format("{:5.1f} s  {} (Ctrl+C stops)", taken.count(), text_).substr(0, terminalWidth() - 1);
        printError(fmt::format("\r{:{}}", line, painted));
        painted = line.size();
    }
    if (painted > 0) {
        // Ctrl+C has echoed as two more characters.
        printError(fmt::format("\r{:{}}\r", "", std::min(painted + 2, terminalWidth() - 1)));
    }
}

} // namespace chessplan::cli
