#include "tests/support/test_registry.hpp"

#include <QFileInfo>
#include <cstdio>
#include <map>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace chessplan::test {
namespace {

std::map<QString, std::unique_ptr<QObject> (*)()>& registry() {
    static std::map<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::unique_ptr<QObject> (*make)()) {
    return registry().emplace(QFileInfo(file).baseName().remove("_test"), make).second;
}

} // namespace chessplan::test

int main(int argc, char** argv) {
    const TestApplication application(argc, argv);
    QStringList arguments = TestApplication::arguments();
    const auto& tests = chessplan::test::registry();
    const auto found = tests.find(arguments.value(1));
    if (found == tests.end()) {
        std::fputs("Name one of these tests:\n", stderr);
        for (const auto& [name, make] : tests) {
            std::fprintf(stderr, "  %s\n", qPrintable(name));
        }
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(found->second().get(), arguments);
}
