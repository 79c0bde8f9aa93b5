#pragma once

#include <QSet>

namespace chessplan::test {

/// The ids of this process's threads.
QSet<qint64> liveThreads();

/// While it lives no thread can start, since each asks for a stack larger than any address space.
class NoThreads {
public:
    static bool isPossible();

    NoThreads();
    ~NoThreads();

private:
    std::size_t usualStack_;
};

} // namespace chessplan::test
