#include "core/platform/files.hpp"

#include "core/base/text.hpp"
#include "core/platform/windows/win32.hpp"

#include <random>

namespace chessplan {
namespace {

/// What a call of the form (room, buffer) writes, which first tells the room that it needs. Empty if it fails.
template <typename Call>
std::wstring textFrom(Call call) {
    std::wstring text(call(0, nullptr), L'\0');
    const DWORD length = call(static_cast<DWORD>(text.size()), text.data());
    text.resize(length < text.size() ? length : 0);
    return text;
}

bool hasAttribute(const std::filesystem::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

FileStamp stampOfOpen(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION about{};
    FILE_BASIC_INFO times{};
    if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0) {
        return {};
    }
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
    // Windows counts in steps of 100 ns from 1601, and gives 0 for a time that it does not keep.
    const auto timeOf = [](LARGE_INTEGER time) {
        constexpr std::int64_t kStepsTo1970 = 116'444'736'000'000'000;
        return std::chrono::nanoseconds(std::max<std::int64_t>(time.QuadPart - kStepsTo1970, 0) * 100);
    };
    return {(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
            about.dwVolumeSerialNumber,
            joined(about.nFileIndexHigh, about.nFileIndexLow),
            static_cast<std::int64_t>(joined(about.nFileSizeHigh, about.nFileSizeLow)),
            timeOf(times.LastWriteTime),
            timeOf(times.ChangeTime)};
}

/// A security descriptor with the file's ACL. Empty where there is none, as on FAT.
std::vector<char> aclOf(const std::filesystem::path& path) {
    DWORD size = 0;
    GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> acl(size);
    acl.resize(GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, acl.data(), size, &size) != 0 ? size : 0);
    return acl;
}

} // namespace

Descriptor openToRead(const std::filesystem::path& path, const Message& failure) {
    Descriptor file = openFile(path, GENERIC_READ, OPEN_EXISTING);
    if (!file.isOpen()) {
        const Message cause = describeWindowsError();
        throw FileError(failure, hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY) ? "it is a folder" : cause);
    }
    return file;
}

std::optional<FileStamp> stampOf(const std::filesystem::path& path) {
    const Descriptor file = openFile(path, 0, OPEN_EXISTING);
    return file.isOpen() ? std::optional(stampOfOpen(handleOf(file))) : std::nullopt;
}

std::optional<FileStamp> stampOfStandardInput() {
    return stampOfOpen(GetStdHandle(STD_INPUT_HANDLE));
}

// std::filesystem::absolute would lose the first backslash of \\server\share.
std::filesystem::path absoluteName(const std::filesystem::path& path) {
    const std::wstring name =
        textFrom([&](DWORD room, wchar_t* text) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
    return name.empty() ? path : std::filesystem::path(name);
}

// Its callers' folders are in the user's profile, whose ACL they inherit.
void makePrivateFolder(const std::filesystem::path& path) {
    if (std::error_code failure; !std::filesystem::create_directories(path, failure) && failure) {
        throw FileError({"Cannot make {}", printable(path.string())},
                        describeSystemError(failure.value(), failure.category()));
    }
}

TemporaryFolder::TemporaryFolder() {
    // Compilers and solutions cannot spell a name outside the system's code page, and a short name is ASCII.
    const std::wstring usual = textFrom(GetTempPathW);
    const std::wstring brief =
        textFrom([&](DWORD room, wchar_t* text) { return GetShortPathNameW(usual.c_str(), text, room); });
    const std::filesystem::path parent = brief.empty() ? usual : brief;
    while (path_ = parent / fmt::format("chessplan-{:08x}", std::random_device()()),
           CreateDirectoryW(path_.c_str(), nullptr) == 0) {
        if (GetLastError() != ERROR_ALREADY_EXISTS) {
            const Message cause = describeWindowsError();
            throw FileError("Cannot make a temporary folder", cause);
        }
    }
}

AtomicFile::AtomicFile(const std::filesystem::path& path, Readers /*readers*/) : name_(path.string()), target_(path) {
    if (const Descriptor old = openFile(path, 0, OPEN_EXISTING); old.isOpen()) {
        if (!stampOfOpen(handleOf(old)).isOrdinary) {
            fail(GetFileType(handleOf(old)) == FILE_TYPE_DISK ? "it is a folder" : "it is not an ordinary file");
        }
        if (hasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
            const std::wstring real = textFrom(
                [&](DWORD room, wchar_t* text) { return GetFinalPathNameByHandleW(handleOf(old), text, room, 0); });
            target_ = real.empty() ? target_ : std::filesystem::path(real);
        }
        // Renaming needs only the right to remove it.
        if (hasAttribute(target_, FILE_ATTRIBUTE_READONLY) ||
            (!openFile(target_, FILE_WRITE_DATA, OPEN_EXISTING).isOpen() && GetLastError() == ERROR_ACCESS_DENIED)) {
            fail("the file is read-only");
        }
    } else if (GetLastError() == ERROR_INVALID_NAME) {
        fail(describeWindowsError());
    }
    std::vector<char> acl = aclOf(target_);
    SECURITY_ATTRIBUTES security{sizeof security, acl.empty() ? nullptr : acl.data(), FALSE};
    nameTemporary([&](const std::filesystem::path& name) {
        descriptor_ = openFile(name, GENERIC_WRITE, CREATE_NEW, &security);
        const auto number = static_cast<int>(GetLastError());
        errno = std::system_category().default_error_condition(number).value();
        return descriptor_.isOpen();
    });
}

void AtomicFile::sync() {
    if (FlushFileBuffers(handleOf(descriptor_)) == 0) {
        fail(describeWindowsError());
    }
}

// ReplaceFile would keep more of the old file, but can fail with neither file under the name.
void AtomicFile::commit() {
    sync();
    descriptor_.close();
    // No open file can be replaced, and virus scanners and indexers open each new one for a moment.
    constexpr int kMostTries = 20;
    constexpr DWORD kPauseMilliseconds = 50;
    for (int tries = 1;
         MoveFileExW(temporary_.c_str(), target_.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++tries) {
        const DWORD error = GetLastError();
        const bool isOpen = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!isOpen || tries == kMostTries) {
            fail(describeWindowsError(isOpen ? ERROR_SHARING_VIOLATION : error));
        }
        Sleep(kPauseMilliseconds);
    }
    temporary_.clear();
}

} // namespace chessplan
