// A right solution of UVa 439.
#include "knight_hop.hpp"

#include <iostream>

int main() {
    const auto pointOf = [](const std::string& name) { return Point{name[0] - 'a' + 1, name[1] - '0'}; };
    for (std::string start, target; std::cin >> start >> target;) {
        std::cout << "To get from " << start << " to " << target << " takes "
                  << fewestHops(pointOf(start), pointOf(target), isOnBoard) << " knight moves.\n";
    }
}
