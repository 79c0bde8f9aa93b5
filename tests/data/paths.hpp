#pragma once

#include <algorithm>
#include <filesystem>
#include <vector>

namespace chessplan::test {

inline std::filesystem::path dataPath(const char* relative) {
    return std::filesystem::path(CHESSPLAN_SOURCE_DIR) / "tests/data" / relative;
}

/// In the folder of published test data beside the project, which may be absent.
inline std::filesystem::path publishedPath(const char* relative) {
    return std::filesystem::path(CHESSPLAN_SOURCE_DIR) / "../shared" / relative;
}

/// Sorted, and none when there is no such folder.
inline std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder) {
    std::error_code absent;
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder, absent), {});
    std::ranges::sort(files);
    return files;
}

} // namespace chessplan::test
