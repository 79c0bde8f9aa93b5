#pragma once

#include <algorithm>
#include <iostream>
#include <vector>

struct Cell {
    int row = 0;
    int column = 0;
};

inline int kingDistance(Cell one, Cell other) {
    return std::max(std::abs(one.row - other.row), std::abs(one.column - other.column));
}

struct Chessmen {
    std::vector<Cell> kings;
    std::vector<Cell> pawns;
};

/// From the judge's array of eight strings on standard input.
inline Chessmen readChessmen() {
    Chessmen men;
    int index = 0;
    for (char symbol = 0; std::cin >> symbol;) {
        if (symbol == 'K' || symbol == 'P') {
            (symbol == 'K' ? men.kings : men.pawns).push_back({index / 8, index % 8});
        }
        index += symbol == 'K' || symbol == 'P' || symbol == '.' ? 1 : 0;
    }
    return men;
}
