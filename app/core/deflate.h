#pragma once

#include <string>
#include <string_view>

namespace shaderlab {

/// A zlib stream, made quickly and on all cores rather than small.
std::string deflated(std::string_view bytes);

} // namespace shaderlab
