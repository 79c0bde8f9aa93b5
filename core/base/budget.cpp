#include "core/base/budget.hpp"

#include <algorithm>
#include <thread>

namespace chessplan {
namespace {

constexpr std::uint64_t kWorkBetweenChecks = 8192;

} // namespace

Budget::Budget(Limits limits, std::stop_token stop)
    : limits_(limits), stop_(std::move(stop)), start_(std::chrono::steady_clock::now()) {}

bool Budget::check() {
    if (shortage_ == Shortage::None) {
        if (stop_.stop_requested()) {
            shortage_ = Shortage::Stopped;
        } else if (spent_ >= limits_.work) {
            shortage_ = Shortage::Work;
        } else if (elapsedSeconds() >= limits_.seconds) {
            shortage_ = Shortage::Time;
        }
    }
    const bool goOn = shortage_ == Shortage::None;
    nextCheck_ = goOn ? std::min(spent_ + kWorkBetweenChecks, limits_.work) : 0;
    return goOn;
}

void Budget::giveUpForMemory() {
    if (check()) {
        shortage_ = Shortage::Memory;
        nextCheck_ = 0;
    }
}

bool Budget::hold(std::size_t bytes) {
    if (!fits(bytes)) {
        giveUpForMemory();
    }
    return fits(bytes);
}

bool Budget::secure(std::size_t bytes) {
    const bool hasRoom = fits(bytes) && systemHasRoom(bytes);
    if (!hasRoom) {
        giveUpForMemory();
    }
    return hasRoom;
}

Budget::Reservation::Reservation(Budget& budget, std::size_t bytes)
    : left_(budget.limits_.memoryBytes), bytes_(std::min(bytes, left_)) {
    left_ -= bytes_;
}

bool Budget::shedThreads() {
    const bool hasSpare = limits_.threads > 1;
    limits_.threads = std::max(1, limits_.threads / 2);
    return hasSpare;
}

Budget Budget::part(std::uint64_t work) const {
    Budget result = *this;
    result.limits_.work = std::min(work, limits_.work - std::min(spent_, limits_.work));
    result.spent_ = 0;
    result.nextCheck_ = 0;
    return result;
}

Budget Budget::within(double seconds) const {
    Budget result = part();
    result.limits_.seconds = std::min(limits_.seconds, elapsedSeconds() + seconds);
    return result;
}

double Budget::elapsedSeconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

bool systemHasRoom(std::size_t bytes) {
    // To give a small block, malloc takes a larger one from the system.
    constexpr std::size_t kHeapStep = 200'000;
    void* volatile const block = ::operator new(bytes + kHeapStep, std::nothrow);
    const bool isGiven = block != nullptr;
    ::operator delete(block);
    return isGiven;
}

int availableThreads() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace chessplan
