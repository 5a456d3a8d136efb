#include "core/image_file.h"

#include "core/deflate.h"
#include "core/error.h"

#include <zlib.h>

#include <cstdlib>

namespace {

/// In the place of stb's own compressor, which is slow.
unsigned char* compressForStb(unsigned char* data, int size, int* compressedSize, int /*quality*/) {
    const std::string bytes =
        shaderlab::deflated({reinterpret_cast<const char*>(data), static_cast<std::size_t>(size)});
    auto* result = static_cast<unsigned char*>(std::malloc(bytes.size()));
    if (result != nullptr) {
        std::ranges::copy(bytes, result);
        *compressedSize = static_cast<int>(bytes.size());
    }
    return result;
}

} // namespace

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBIW_ZLIB_COMPRESS compressForStb
#define STBIW_CRC32(data, size) static_cast<unsigned>(crc32(0, data, size))
#include <stb_image_write.h>

namespace shaderlab {
namespace {

/// Uncompressed and top row first, as MIT 6.837's tools read it; stb writes the bottom row first.
std::string encodeTga(const Image& image) {
    constexpr std::size_t headerBytes = 18;
    std::string bytes(headerBytes, '\0');
    bytes[2] = 2;
    for (int axis = 0; axis < 2; ++axis) {
        bytes[12 + 2 * axis] = static_cast<char>(image.size[axis] & 0xFF);
        bytes[13 + 2 * axis] = static_cast<char>(image.size[axis] >> 8);
    }
    bytes[16] = static_cast<char>(image.channels * 8);
    bytes[17] = image.channels == 4 ? 40 : 32;
    bytes.append(reinterpret_cast<const char*>(image.data.data()), image.data.size());
    for (std::size_t at = headerBytes; at < bytes.size(); at += image.channels) {
        std::swap(bytes[at], bytes[at + 2]);
    }
    return bytes;
}

void append(void* bytes, void* data, int size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), size);
}

} // namespace

void checkImageExtension(const fs::path& path) {
    if (!isOneOf(extensionOf(path), {".png", ".jpg", ".jpeg", ".tga", ".hdr"})) {
        throw Error({path.string()},
                    "unknown image format; end the name with .png, .jpg, .tga or .hdr");
    }
}

std::string encodeImage(const Image& image, const fs::path& path) {
    checkImageExtension(path);
    const std::string extension = extensionOf(path);
    const ChannelType type = extension == ".hdr" ? ChannelType::Float : ChannelType::Byte;
    if (image.type != type || image.channels < 3) {
        return encodeImage(converted(image, image.channels % 2 == 0 ? 4 : 3, type), path);
    }
    if (extension == ".tga") {
        return encodeTga(image);
    }
    // Trying all five filters on each row takes longer than the compression itself.
    [[maybe_unused]] static const int upFilter = stbi_write_force_png_filter = 2;
    std::string bytes;
    const int width = image.size.x;
    const int height = image.size.y;
    const std::uint8_t* data = image.data.data();
    int written = 0;
    if (extension == ".png") {
        written = stbi_write_png_to_func(append, &bytes, width, height, image.channels, data, 0);
    } else if (extension == ".hdr") {
        const auto* values = reinterpret_cast<const float*>(data);
        std::vector<float> storable(values, values + image.data.size() / sizeof(float));
        for (float& value : storable) { // The format has no sign, no NaN and no infinity.
            value = value > 0 ? std::min(value, 1e38F) : 0.0F;
        }
        written =
            stbi_write_hdr_to_func(append, &bytes, width, height, image.channels, storable.data());
    } else {
        written = stbi_write_jpg_to_func(append, &bytes, width, height, image.channels, data, 95);
    }
    if (written == 0) {
        throw Error({path.string()}, "not enough memory to encode the image");
    }
    return bytes;
}

void writeImage(const fs::path& path, const Image& image) {
    writeFile(path, encodeImage(image, path));
}

} // namespace shaderlab
