#pragma once

#include "core/kind/recipe.hpp"

namespace chessplan {

const GeneratorSpec& swapGenerator();

} // namespace chessplan
