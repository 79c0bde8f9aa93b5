#pragma once

#include "core/platform/descriptor.hpp"

#include <filesystem>

namespace chessplan {

/// The kernel's lock on a file, which is made if need be. It ends with its owner, however that dies, and does not
/// depend on what the file holds. Another machine may not see it.
class FileLock {
public:
    /// Unknown: the file cannot be opened, or its file system has no locks.
    enum class State { Mine, Taken, Unknown };

    explicit FileLock(const std::filesystem::path& path);

    [[nodiscard]] State state() const { return state_; }
    /// Leaves a note in the file, if it can.
    void sign(std::string_view note) const;

private:
    Descriptor file_;
    State state_ = State::Unknown;
};

} // namespace chessplan
