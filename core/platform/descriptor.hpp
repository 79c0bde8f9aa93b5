#pragma once

#include "core/base/message.hpp"

#include <cerrno>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace chessplan {

/// Owns a file descriptor, and closes it once.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    /// -1 when closed.
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool isOpen() const { return number_ >= 0; }
    /// False, with errno set, when the system reports a delayed failure.
    bool close() { return !isOpen() || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

/// The system's words for an error number, to end a sentence with: "no such file or directory".
Message describeSystemError(int number = errno, const std::error_category& category = std::generic_category());

} // namespace chessplan
