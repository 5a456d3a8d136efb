#pragma once

#include <array>
#include <utility>

namespace shaderlab {

/// To ask for in turn. The lab needs only the last, but NVIDIA gives exactly what is asked for,
/// and users' shaders may need more.
constexpr std::array<std::pair<int, int>, 5> glVersions{{{4, 6}, {4, 5}, {4, 3}, {4, 1}, {3, 3}}};

} // namespace shaderlab
