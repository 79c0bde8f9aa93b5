#include "core/platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>

namespace chessplan {

Descriptor openFile(const std::filesystem::path& path, DWORD access, DWORD disposition, SECURITY_ATTRIBUTES* security) {
    // Asking for no access is asking about the file, and the flag allows that of a folder too.
    HANDLE file = CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, security,
                              disposition, access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr);
    return Descriptor(file == INVALID_HANDLE_VALUE ? -1
                                                   : _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY));
}

HANDLE handleOf(const Descriptor& file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(file.number())); // NOLINT(performance-no-int-to-ptr)
}

Message describeWindowsError(DWORD number) {
    switch (number) {
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return "another program has it open";
    case ERROR_INVALID_NAME:
        return "Windows allows none of < > : \" | ? * in a name";
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return describeSystemError(ENOENT);
    default:
        return describeSystemError(static_cast<int>(number), std::system_category());
    }
}

} // namespace chessplan
