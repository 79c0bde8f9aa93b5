#pragma once

#include <QTest>
#include <memory>

namespace chessplan::test {

/// Makes a Qt Test class runnable as `FOLDER_tests NAME [Qt Test arguments]`, where `file` is NAME_test.cpp.
bool registerTest(const char* file, std::unique_ptr<QObject> (*make)());

} // namespace chessplan::test

#define CHESSPLAN_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class = chessplan::test::registerTest(                              \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
