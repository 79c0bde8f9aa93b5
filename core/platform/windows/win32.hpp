#pragma once

#include "core/platform/descriptor.hpp"

#include <filesystem>
#include <memory>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

namespace chessplan {

struct CloseIt {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

/// Owns a handle of the kernel. Null stands for both of Windows' ways to say that there is none.
class Handle : public std::unique_ptr<void, CloseIt> {
public:
    explicit Handle(HANDLE handle = nullptr) : unique_ptr(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
};

/// In binary mode. As on Linux, others may still read, write and remove the file. A failure is in GetLastError().
Descriptor openFile(const std::filesystem::path& path, DWORD access, DWORD disposition,
                    SECURITY_ATTRIBUTES* security = nullptr);
HANDLE handleOf(const Descriptor& file);

/// As describeSystemError(), and in the same words where they fit.
Message describeWindowsError(DWORD number = GetLastError());

} // namespace chessplan
