#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace shaderlab {

/// The value is the size of one channel in bytes.
enum class ChannelType : std::uint8_t { Byte = 1, Short = 2, Float = 4 };

/// Rows run from the top down, without padding. Channels are grey, grey and alpha, RGB or RGBA.
struct Image {
    glm::ivec2 size{0};
    int channels = 4;
    ChannelType type = ChannelType::Byte;
    std::vector<std::uint8_t> data;

    Image() = default;
    /// Black and transparent. Refuses a size past the limit.
    explicit Image(glm::ivec2 pixels, int channelCount = 4, ChannelType as = ChannelType::Byte);

    bool operator==(const Image&) const = default;
    bool empty() const { return data.empty(); }
    std::size_t pixelBytes() const { return channels * static_cast<std::size_t>(type); }
    std::size_t rowBytes() const { return size.x * pixelBytes(); }
    std::uint8_t* row(int y) { return data.data() + y * rowBytes(); }
    const std::uint8_t* row(int y) const { return data.data() + y * rowBytes(); }

    glm::vec4 at(int x, int y) const;
    /// Integer channels are clamped and rounded, as OpenGL does it.
    void set(int x, int y, const glm::vec4& color) { setRun(x, y, {&color, 1}); }
    /// The same for pixels in a row.
    void setRun(int x, int y, std::span<const glm::vec4> colors);
    /// Bilinear and repeating, with v = 0 at the bottom, as a texture is sampled.
    glm::vec4 sample(glm::vec2 uv) const;
};

using SharedImage = std::shared_ptr<const Image>;

void checkImageSize(glm::ivec2 size);
Image converted(const Image& image, int channels, ChannelType type);
void flipRows(Image& image);
/// Copies `part` in with its top left corner at `corner`. Both have the same kind of pixel.
void paste(Image& image, const Image& part, glm::ivec2 corner);
/// Half the size, by averaging.
Image halved(const Image& image);

} // namespace shaderlab
