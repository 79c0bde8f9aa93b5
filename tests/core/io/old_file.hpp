#pragma once

#include "core/platform/files.hpp"
#include "tests/data/paths.hpp"

#include <QTemporaryDir>
#include <QTest>

namespace chessplan::test {

/// A folder with one file in it, which holds "old".
struct OldFile {
    void makeAfresh() {
        home = scratch.emplace().path().toStdString();
        oldFile = home / "puzzle";
        writeFileAtomically(oldFile, "old");
    }

    void expectOnlyTheOldFile() const {
        QCOMPARE(readFile(oldFile), "old");
        QCOMPARE(filesIn(home), std::vector{oldFile});
    }

    std::optional<QTemporaryDir> scratch;
    std::filesystem::path home;
    std::filesystem::path oldFile;
};

} // namespace chessplan::test
