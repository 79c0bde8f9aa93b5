#pragma once

#include "core/kind/recipe.hpp"

namespace chessplan {

const GeneratorSpec& tourGenerator();

} // namespace chessplan
