#include "core/image_file.h"

#include "core/error.h"
#include "core/limits.h"

#include <cstring>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#define STBI_ONLY_HDR
#ifndef NDEBUG
#define STBI_NO_SIMD // Without optimisation, a pragma in fmt keeps its intrinsics from compiling.
#endif
#include <stb_image.h>

namespace shaderlab {
namespace {

/// stb pads a file that ends early with zeros, so the reader notes when it asks for too much.
struct ByteReader {
    std::string_view rest;
    /// stb would read the zeros after an HDR file as empty runs, for ever.
    bool endsWithBadRun = false;
    char* lookAhead = nullptr; // stb's own buffer, which it may fill only in part.
    bool ranOut = false;

    static int read(void* self, char* to, int wanted) {
        auto& reader = *static_cast<ByteReader*>(self);
        reader.lookAhead = reader.lookAhead == nullptr ? to : reader.lookAhead;
        const int given = static_cast<int>(reader.rest.copy(to, wanted));
        reader.rest.remove_prefix(given);
        reader.ranOut |= given < (to == reader.lookAhead ? 1 : wanted);
        if (given == 0 && reader.endsWithBadRun) {
            *to = '\xFF';
            return 1;
        }
        return given;
    }
    static void skip(void* self, int count) {
        auto& rest = static_cast<ByteReader*>(self)->rest;
        rest.remove_prefix(std::min<std::size_t>(count, rest.size()));
    }
    static int atEnd(void* self) { return static_cast<ByteReader*>(self)->rest.empty() ? 1 : 0; }
};

[[noreturn]] void failToDecode() {
    throw Error(fmt::format("not a whole PNG, JPEG, TGA, BMP or HDR image ({})",
                            stbi_failure_reason() != nullptr ? stbi_failure_reason() : "damaged"));
}

} // namespace

bool isImageFile(const fs::path& path) {
    return isOneOf(extensionOf(path), {".png", ".jpg", ".jpeg", ".tga", ".bmp", ".hdr"});
}

Image decodeImage(std::string_view bytes) {
    const auto* start = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    glm::ivec2 size(0);
    int channels = 0;
    const bool isPng = bytes.starts_with("\x89PNG");
    if (stbi_info_from_memory(start, length, &size.x, &size.y, &channels) == 0) {
        if (isPng && size == glm::ivec2(0) && bytes.size() > 24) { // stb hides why it gave up.
            const auto side = [&](int at) {
                return start[at + 1] << 16 | start[at + 2] << 8 | start[at + 3];
            };
            checkImageSize({side(16), side(20)});
        }
        failToDecode();
    }
    size.y = std::abs(size.y); // A BMP that is stored from the top down has a negative height.
    checkImageSize(size);
    const double mostPixelsPerByte = isPng ? 8300 : 1024; // The formats' best compression.
    const std::string endsEarly =
        fmt::format("the file ends before its {}x{} pixels do", size.x, size.y);
    if (static_cast<double>(size.x) * size.y > length * mostPixelsPerByte) {
        throw Error(endsEarly);
    }

    const ChannelType type = stbi_is_hdr_from_memory(start, length) != 0      ? ChannelType::Float
                             : stbi_is_16_bit_from_memory(start, length) != 0 ? ChannelType::Short
                                                                              : ChannelType::Byte;
    ByteReader reader{bytes, type == ChannelType::Float};
    const stbi_io_callbacks io{ByteReader::read, ByteReader::skip, ByteReader::atEnd};
    const auto load = [&](auto function) -> void* {
        return function(&io, &reader, &size.x, &size.y, &channels, 0);
    };
    const std::unique_ptr<void, decltype(&stbi_image_free)> pixels(
        type == ChannelType::Float   ? load(stbi_loadf_from_callbacks)
        : type == ChannelType::Short ? load(stbi_load_16_from_callbacks)
                                     : load(stbi_load_from_callbacks),
        stbi_image_free);
    if (reader.ranOut) {
        throw Error(endsEarly);
    }
    if (!pixels) {
        failToDecode();
    }
    Image image(size, channels, type);
    std::memcpy(image.data.data(), pixels.get(), image.data.size());
    return image;
}

Image readImage(const fs::path& path) {
    return atPlace({path.string()},
                   [&] { return decodeImage(readBytes(path, limits::imageBytes)); });
}

} // namespace shaderlab
