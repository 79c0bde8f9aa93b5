#pragma once

#include "core/solve/recipe.hpp"

namespace chessplan {

const GeneratorSpec& hopGenerator();

} // namespace chessplan
