// Images that the lab makes itself.
#pragma once

#include "core/image.h"
#include "core/text.h"

namespace shaderlab {

const Names& builtInTextureNames();
Image makeBuiltInTexture(const std::string& name);

/// Files call height maps and normal maps by each other's names, so the pixels decide.
bool looksLikeNormalMap(const Image& image);
/// White stands 2% of the image's width above black.
Image normalsFromHeights(const Image& heights);

} // namespace shaderlab
