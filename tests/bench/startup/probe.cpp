// Prints a line as soon as its window has been painted. With an argument, it then rests and prints its resident memory
// in kB and the microseconds of CPU time that it used in two idle seconds.
#include "tests/bench/startup/probe.hpp"

#include <QApplication>
#include <QTimer>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <unistd.h>

namespace {

void measureRest() {
    QTimer::singleShot(2000, [before = std::clock()] {
        const long used = std::clock() - before;
        long pages = 0;
        std::ifstream("/proc/self/statm") >> pages >> pages;
        std::printf("%ld %ld\n", pages * sysconf(_SC_PAGESIZE) / 1024, used);
        QApplication::quit();
    });
}

class FirstPaint : public QObject {
protected:
    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            window->removeEventFilter(this);
            // Queued, so that the children have been painted too.
            QTimer::singleShot(0, [] {
                std::puts("painted");
                std::fflush(stdout);
                QApplication::arguments().size() > 1 ? QTimer::singleShot(1000, measureRest) : QApplication::quit();
            });
        }
        return false;
    }
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    FirstPaint filter;
    const std::unique_ptr<QMainWindow> window = makeProbedWindow();
    window->resize(1100, 800);
    window->installEventFilter(&filter);
    window->show();
    return QApplication::exec();
}
