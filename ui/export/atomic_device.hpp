#pragma once

#include "core/platform/files.hpp"
#include "ui/export/file_names.hpp"

#include <QIODevice>
#include <exception>

namespace chessplan::ui {

/// An AtomicFile for Qt's writers, which take a device and neither expect exceptions nor report failed writes.
class AtomicDevice : public QIODevice {
public:
    /// Throws FileError.
    explicit AtomicDevice(const QString& path);

    /// Throws FileError if any write has failed, and otherwise replaces the file.
    void commit();

    [[nodiscard]] bool isSequential() const override { return true; }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    void flush();

    AtomicFile file_;
    std::string pending_;
    std::exception_ptr failure_;
};

} // namespace chessplan::ui
