#include "core/image.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/parallel.h"

#include <array>
#include <cstring>
#include <limits>

namespace shaderlab {
namespace {

template <typename Channel>
constexpr float fullScale = std::is_integral_v<Channel>
                                ? static_cast<float>(std::numeric_limits<Channel>::max())
                                : 1.0F;

template <typename Channel>
glm::vec4 decode(const std::uint8_t* pixel, int channels) {
    glm::vec4 color(1);
    for (int c = 0; c < channels; ++c) {
        Channel value;
        std::memcpy(&value, pixel + c * sizeof value, sizeof value);
        color[c] = static_cast<float>(value) / fullScale<Channel>;
    }
    return channels < 3 ? glm::vec4(color.r, color.r, color.r, color.g) : color;
}

template <typename Channel>
void encode(std::uint8_t* pixel, int channels, std::span<const glm::vec4> colors) {
    for (const glm::vec4& color : colors) {
        std::array<Channel, 4> values{};
        for (int c = 0; c < 4; ++c) {
            float scaled = color[c];
            if constexpr (std::is_integral_v<Channel>) { // Written so that NaN becomes 0.
                scaled = std::min(scaled > 0 ? scaled : 0.0F, 1.0F) * fullScale<Channel> + 0.5F;
            }
            values[c] = static_cast<Channel>(scaled);
        }
        values[1] = channels == 2 ? values[3] : values[1];
        for (int c = 0; c < channels; ++c, pixel += sizeof(Channel)) {
            std::memcpy(pixel, &values[c], sizeof(Channel));
        }
    }
}

} // namespace

void checkImageSize(glm::ivec2 size) {
    if (size.x < 1 || size.y < 1 || size.x > limits::imageSide || size.y > limits::imageSide) {
        throw Error(fmt::format("an image of {}x{} is outside the limit of 1 to {} pixels a side",
                                size.x, size.y, limits::imageSide));
    }
}

Image::Image(glm::ivec2 pixels, int channelCount, ChannelType as)
    : size(pixels), channels(channelCount), type(as) {
    checkImageSize(size);
    data.resize(size.y * rowBytes());
}

glm::vec4 Image::at(int x, int y) const {
    const std::uint8_t* pixel = row(y) + x * pixelBytes();
    switch (type) {
    case ChannelType::Byte: return decode<std::uint8_t>(pixel, channels);
    case ChannelType::Short: return decode<std::uint16_t>(pixel, channels);
    default: return decode<float>(pixel, channels);
    }
}

void Image::setRun(int x, int y, std::span<const glm::vec4> colors) {
    std::uint8_t* pixel = row(y) + x * pixelBytes();
    switch (type) {
    case ChannelType::Byte: return encode<std::uint8_t>(pixel, channels, colors);
    case ChannelType::Short: return encode<std::uint16_t>(pixel, channels, colors);
    default: return encode<float>(pixel, channels, colors);
    }
}

glm::vec4 Image::sample(glm::vec2 uv) const {
    if (!std::isfinite(uv.x + uv.y)) {
        uv = {};
    }
    const glm::vec2 position = glm::fract(glm::vec2(uv.x, -uv.y)) * glm::vec2(size) - 0.5F;
    const glm::vec2 weight = glm::fract(position);
    const glm::ivec2 low = (glm::ivec2(glm::floor(position)) + size) % size;
    const glm::ivec2 high = (low + 1) % size;
    return glm::mix(glm::mix(at(low.x, low.y), at(high.x, low.y), weight.x),
                    glm::mix(at(low.x, high.y), at(high.x, high.y), weight.x), weight.y);
}

Image converted(const Image& image, int channels, ChannelType type) {
    if (image.channels == channels && image.type == type) {
        return image;
    }
    Image result(image.size, channels, type);
    const bool dropsAlphaOnly = image.type == type && image.channels == 4 && channels == 3;
    forEachIndex(image.size.y, 256, [&](int y) {
        if (dropsAlphaOnly && type == ChannelType::Byte) { // Every opaque export comes this way.
            const std::uint8_t* from = image.row(y);
            std::uint8_t* to = result.row(y);
            for (int x = image.size.x; x > 0; --x, from += 4, to += 3) {
                std::memcpy(to, from, 3);
            }
            return;
        }
        for (int x = 0; x < image.size.x; ++x) {
            result.set(x, y, image.at(x, y));
        }
    });
    return result;
}

void flipRows(Image& image) {
    std::vector<std::uint8_t> spare(image.rowBytes());
    for (int top = 0, bottom = image.size.y - 1; top < bottom; ++top, --bottom) {
        std::memcpy(spare.data(), image.row(top), spare.size());
        std::memcpy(image.row(top), image.row(bottom), spare.size());
        std::memcpy(image.row(bottom), spare.data(), spare.size());
    }
}

void paste(Image& image, const Image& part, glm::ivec2 corner) {
    for (int y = 0; y < part.size.y; ++y) {
        std::memcpy(image.row(corner.y + y) + corner.x * image.pixelBytes(), part.row(y),
                    part.rowBytes());
    }
}

Image halved(const Image& image) {
    Image result(glm::max(image.size / 2, 1), image.channels, image.type);
    forEachIndex(result.size.y, 64, [&](int y) {
        for (int x = 0; x < result.size.x; ++x) {
            const glm::vec2 centre = (glm::vec2(x, y) + 0.5F) / glm::vec2(result.size);
            result.set(x, y, image.sample({centre.x, 1 - centre.y}));
        }
    });
    return result;
}

} // namespace shaderlab
