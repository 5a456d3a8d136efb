#pragma once

#include <string>
#include <string_view>

namespace shaderlab {

/// Makes whole lines of an OBJ file fit for tinyobjloader's callback interface. It joins continued
/// lines, drops comments, and refuses the numbers that the library would silently read as zero.
///
/// That interface knows no colours or smoothing groups, and splits file names at spaces. So:
///   `v x y z r g b`  gains a second vertex `v r g b 0`; no real vertex has a weight of 0
///   `s GROUP`        becomes `g GROUP`
///   `mtllib FILES`   becomes `o FILES`
/// and the file's own groups and objects, which the lab does not use, are dropped.
///
/// An error's line counts from the start of `text`.
std::string filterObj(std::string_view text);

} // namespace shaderlab
