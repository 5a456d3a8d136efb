#pragma once

#include "core/image.h"

#include <string_view>

namespace shaderlab {

/// Writes one line of UTF-8 text, centred on `centre`, smaller if it would be wider than `width`.
/// `font` is the content of a font file.
void drawLabel(Image& image, std::string_view font, std::string_view text, glm::ivec2 centre,
               float height, int width, const glm::vec3& color);

} // namespace shaderlab
