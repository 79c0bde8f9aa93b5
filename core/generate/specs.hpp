#pragma once

#include "core/generate/recipe.hpp"
#include "core/solve/kind.hpp"

namespace chessplan {

const GeneratorSpec& captureGenerator();
const GeneratorSpec& hopGenerator();
const GeneratorSpec& swapGenerator();
const GeneratorSpec& tourGenerator();

/// Null for kinds that cannot be generated.
inline const GeneratorSpec* generatorOf(const PuzzleKind& kind) {
    return kind.id == "capture" ? &captureGenerator()
           : kind.id == "hop"   ? &hopGenerator()
           : kind.id == "swap"  ? &swapGenerator()
           : kind.id == "tour"  ? &tourGenerator()
                                : nullptr;
}

} // namespace chessplan
