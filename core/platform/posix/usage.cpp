#include "core/platform/posix/usage.hpp"

#include <filesystem>
#include <fstream>
#include <numeric>
#include <sstream>
#include <unistd.h>
#include <vector>

namespace chessplan {
namespace {

// Any process may end while it is looked at. What cannot be read counts as nothing.

std::string procText(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return text.str();
}

/// Parents come before their children, so that one that is reaped meanwhile does not count twice.
std::vector<std::filesystem::path> familyOf(int process) {
    const std::filesystem::path proc = "/proc";
    std::vector family{proc / std::to_string(process)};
    for (std::size_t member = 0; member < family.size(); ++member) {
        std::error_code gone;
        for (std::filesystem::directory_iterator thread(family[member] / "task", gone); thread != end(thread);
             thread.increment(gone)) {
            std::istringstream children(procText(thread->path() / "children"));
            for (std::string child; children >> child;) {
                family.push_back(proc / child);
            }
        }
    }
    return family;
}

/// Each shared page is divided among those who share it.
std::size_t proportionalBytes(const std::filesystem::path& process) {
    const std::string text = procText(process / "smaps_rollup");
    const std::size_t label = text.find("\nPss:");
    return label == std::string::npos ? 0 : std::stoull(text.substr(label + 5)) * 1024;
}

} // namespace

Usage usageBelow(int process, std::size_t exactAbove) {
    // The fields of "stat", numbered as in proc(5).
    constexpr int kState = 3;
    constexpr int kOwnTime = 14;
    constexpr int kChildrensTime = 16;
    constexpr int kResidentPages = 24;
    const std::vector<std::filesystem::path> family = familyOf(process);
    Usage usage;
    for (const std::filesystem::path& member : family) {
        const std::string stat = procText(member / "stat");
        std::istringstream fields(stat.substr(stat.rfind(')') + 1));
        const bool isBelow = member != family.front();
        std::string field;
        for (int number = kState; number <= kResidentPages && fields >> field; ++number) {
            if (number >= (isBelow ? kOwnTime : kChildrensTime) && number <= kChildrensTime + 1) {
                usage.cpuSeconds += std::stod(field) / static_cast<double>(sysconf(_SC_CLK_TCK));
            } else if (number == kResidentPages && isBelow) {
                usage.residentBytes += std::stoull(field) * sysconf(_SC_PAGESIZE);
            }
        }
    }
    if (usage.residentBytes > exactAbove && family.size() > 2) {
        usage.residentBytes =
            std::transform_reduce(family.begin() + 1, family.end(), std::size_t{0}, std::plus(), proportionalBytes);
    }
    return usage;
}

} // namespace chessplan
