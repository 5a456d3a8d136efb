#pragma once

#include "core/files.h"
#include "core/image.h"

namespace shaderlab {

bool isImageFile(const fs::path& path);
/// PNG, JPEG, TGA, BMP or Radiance HDR, at the depth that the file has.
Image decodeImage(std::string_view bytes);
Image readImage(const fs::path& path);

/// Refuses an extension that encodeImage does not know.
void checkImageExtension(const fs::path& path);
/// The extension picks the format. Alpha is kept where the image and the format have it.
std::string encodeImage(const Image& image, const fs::path& path);
void writeImage(const fs::path& path, const Image& image);

} // namespace shaderlab
