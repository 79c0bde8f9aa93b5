#include "core/platform/files.hpp"

#include "core/base/text.hpp"
#include "core/import/input_error.hpp"
#include "core/platform/terminal.hpp"

#include <array>
#include <atomic>
#include <sys/stat.h>

namespace chessplan {
namespace {

std::string readAll(int descriptor, const Message& failure, const ReadProgress& onProgress = {}) {
    const Message tooLarge("it is larger than the limit of {} MB", kMaxInputBytes >> 20);
    std::string bytes;
    struct stat status {};
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        if (std::cmp_greater(status.st_size, kMaxInputBytes)) {
            throw FileError(failure, tooLarge);
        }
        bytes.reserve(status.st_size);
    }
    std::array<char, 65536> buffer{};
    while (const ssize_t count = read(descriptor, buffer.data(), sizeof buffer)) {
        if (count < 0) {
            if (errno != EINTR) {
                throw FileError(failure, errno == EISDIR ? "it is a folder" : describeSystemError());
            }
        } else if (bytes.size() + count > kMaxInputBytes) {
            throw FileError(failure, tooLarge);
        } else {
            bytes.append(buffer.data(), count);
        }
        if (onProgress) {
            onProgress(static_cast<int>(bytes.size()), S_ISREG(status.st_mode) ? static_cast<int>(status.st_size) : 0);
        }
    }
    return bytes;
}

} // namespace

Message describeSystemError(int number, const std::error_category& category) {
    std::string words = category.message(number);
    if (!words.empty()) {
        words.front() = toLower(words.front());
    }
    return words.c_str();
}

std::string readFile(const std::filesystem::path& path, const ReadProgress& onProgress) {
    const Message failure("Cannot read {}", printable(path.string()));
    return readAll(openToRead(path, failure).number(), failure, onProgress);
}

std::string readStandardInput() {
    return readAll(STDIN_FILENO, "Cannot read standard input");
}

void writeStandardOutput(std::string_view bytes) {
    if (!writeText(stdout, bytes)) {
        const Message cause = describeSystemError();
        throw FileError("Cannot write to standard output", cause);
    }
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

AtomicFile::~AtomicFile() {
    discard();
}

void AtomicFile::nameTemporary(const std::function<bool(const std::filesystem::path&)>& make) {
    static std::atomic<unsigned> serial = 0;
    while (temporary_.empty()) {
        std::filesystem::path path = target_.parent_path() / fmt::format(".chessplan-{}-{}", getpid(), serial++);
        if (make(path)) {
            temporary_ = std::move(path);
        } else if (errno == ENOENT) {
            fail("its folder does not exist");
        } else if (errno != EEXIST) {
            fail(errno == EACCES ? "its folder is read-only" : describeSystemError());
        }
    }
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        // Windows counts in 32 bits.
        const auto some = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1U << 30));
        if (const ssize_t count = ::write(descriptor_.number(), bytes.data(), some); count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno != EINTR) {
            fail(describeSystemError());
        }
    }
}

void AtomicFile::discard() {
    descriptor_.close();
    if (!temporary_.empty()) {
        std::error_code ignored;
        std::filesystem::remove(temporary_, ignored);
        temporary_.clear();
    }
}

void AtomicFile::fail(const Message& cause) {
    discard();
    throw FileError({"Cannot save {}", printable(name_)}, cause);
}

void writeFileAtomically(const std::filesystem::path& path, std::string_view bytes, Readers readers) {
    AtomicFile file(path, readers);
    file.write(bytes);
    file.commit();
}

} // namespace chessplan
