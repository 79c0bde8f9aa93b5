#pragma once

#include "core/base/budget.hpp"
#include "core/platform/files.hpp"
#include "core/platform/interruption.hpp"
#include "core/platform/memory_cap.hpp"
#include "core/platform/terminal.hpp"

#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>

namespace chessplan::cli {

inline void print(std::string_view text) {
    writeStandardOutput(text);
}

/// The words in lines of ordinary width, each indented and ended.
std::string wrapped(std::span<const std::string> words, std::string_view indent, std::string_view between);
std::string wrapped(std::string_view sentences);

/// While it lives, shows a text and the time taken on the last line of standard error, if that is a terminal.
/// Quick work shows nothing, and the line is wiped at the end.
class StatusLine {
public:
    explicit StatusLine(std::string text);

    [[nodiscard]] bool isShown() const { return painter_.joinable(); }
    /// From any thread.
    void setText(std::string text);

private:
    void keepPainting(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any sleeper_;
    std::string text_;
    /// Last, so that it is joined first.
    std::jthread painter_;
};

/// Returns work(budget, status), which Ctrl+C stops, and which gets no more memory than the limit.
template <typename Work>
auto interactively(const char* label, const Limits& limits, Work work) {
    const Interruption interruption;
    StatusLine status(label);
    Budget budget(limits, interruption.token());
    const MemoryCap cap(limits.memoryBytes);
    return work(budget, status);
}

} // namespace chessplan::cli
