// Knight Hop: right with no argument, and otherwise with the bug that the argument names.
#include "knight_hop.hpp"

#include <chrono>
#include <iostream>
#include <thread>

int main(int argc, char** argv) {
    const std::string bug = argc > 1 ? argv[1] : "";
    Point start;
    Point target;
    std::cin >> start.first >> start.second >> target.first >> target.second;
    const int hops = fewestHops(start, target, [&](Point point) { return bug == "no-edge" || isOnBoard(point); });
    if (bug == "crash" && target.first == 8) {
        std::cerr << "index 8 is out of range\n";
        std::abort();
    }
    while (bug == "hang" && start == target) {
        std::this_thread::sleep_for(std::chrono::seconds(1));
    }
    std::cout << hops << '\n';
}
