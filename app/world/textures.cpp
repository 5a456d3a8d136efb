#include "world/textures.h"

#include "core/error.h"
#include "core/parallel.h"
#include "world/pattern.h"

namespace shaderlab {
namespace {

constexpr int side = 512;
constexpr int brickColumns = 4;
constexpr int brickRows = 10;

struct Brick {
    float raised; // 0 in the mortar, 1 on the face.
    float height;
    float tone;
    float grain;
};

Brick brickAt(glm::vec2 uv) {
    const float row = std::floor(uv.y * brickRows);
    const glm::vec2 cell(glm::fract(uv.x + 0.5F * std::fmod(row, 2.0F) / brickColumns) *
                             brickColumns,
                         uv.y * brickRows);
    const glm::vec2 within = glm::fract(cell);
    const glm::vec2 fromEdge = glm::min(within, 1.0F - within) / glm::vec2(brickColumns, brickRows);
    // Each brick has a slice of the noise to itself, so that the image tiles.
    const glm::vec3 own(cell.x / brickColumns, uv.y, 3.7F * row + 0.31F);
    const float grain = fractalNoise(own * 45.0F, 2);
    const float raised =
        glm::smoothstep(0.004F, 0.012F, std::min(fromEdge.x, fromEdge.y) + 0.002F * grain);
    const float tone = fractalNoise(glm::vec3(glm::floor(cell) * 1.37F + 0.4F, 0.5F), 1);
    return {raised, 0.3F + raised * (0.36F + 0.12F * tone + 0.05F * grain), tone, grain};
}

template <typename Paint>
Image painted(int channels, ChannelType type, Paint paint) {
    Image image({side, side}, channels, type);
    forEachIndex(side, 64, [&](int y) {
        for (int x = 0; x < side; ++x) {
            image.set(
                x, y,
                glm::vec4(paint((glm::vec2(x, side - 1 - y) + 0.5F) / static_cast<float>(side)),
                          1));
        }
    });
    return image;
}

bool isOddSquare(glm::vec2 uv) {
    return (static_cast<int>(uv.x * 8) + static_cast<int>(uv.y * 8)) % 2 == 1;
}

} // namespace

const Names& builtInTextureNames() {
    static const Names names{"brick", "brick_height", "brick_normal", "checker", "pattern"};
    return names;
}

Image makeBuiltInTexture(const std::string& name) {
    if (name == "brick") {
        return painted(3, ChannelType::Byte, [](glm::vec2 uv) {
            const Brick brick = brickAt(uv);
            const glm::vec3 clay = glm::mix(glm::vec3(0.62F, 0.26F, 0.18F),
                                            glm::vec3(0.8F, 0.45F, 0.3F), 0.5F + brick.tone);
            return glm::mix(glm::vec3(0.72F, 0.69F, 0.63F), clay * (1 + 0.15F * brick.grain),
                            brick.raised);
        });
    }
    if (name == "brick_height") {
        return painted(1, ChannelType::Short,
                       [](glm::vec2 uv) { return glm::vec3(brickAt(uv).height); });
    }
    if (name == "brick_normal") {
        return normalsFromHeights(makeBuiltInTexture("brick_height"));
    }
    if (name == "checker") {
        return painted(3, ChannelType::Byte,
                       [](glm::vec2 uv) { return glm::vec3(isOddSquare(uv) ? 0.95F : 0.35F); });
    }
    if (name == "pattern") { // Red grows with u and green with v, to show which way is which.
        return painted(3, ChannelType::Byte, [](glm::vec2 uv) {
            return glm::vec3(0.3F + 0.7F * uv, 0.75F) * (isOddSquare(uv) ? 1.0F : 0.65F);
        });
    }
    throw Error(unknownName("texture", name, builtInTextureNames()));
}

bool looksLikeNormalMap(const Image& image) {
    constexpr int steps = 16;
    for (int i = 0; image.channels >= 3 && i < steps * steps; ++i) {
        const glm::vec4 color =
            image.at(i % steps * image.size.x / steps, i / steps * image.size.y / steps);
        if (color.b - std::min(color.r, color.g) > 0.1F) {
            return true;
        }
    }
    return false;
}

Image normalsFromHeights(const Image& heights) {
    constexpr float relief = 0.02F;
    const glm::ivec2 size = heights.size;
    Image normals(size, 3, ChannelType::Short);
    forEachIndex(size.y, 64, [&](int y) {
        const auto height = [&](int column, int row) {
            return heights.at((column + size.x) % size.x, (row + size.y) % size.y).r;
        };
        for (int x = 0; x < size.x; ++x) {
            // Rows run down and v runs up.
            const glm::vec2 rise(height(x + 1, y) - height(x - 1, y),
                                 height(x, y - 1) - height(x, y + 1));
            const glm::vec3 normal =
                glm::normalize(glm::vec3(-rise * glm::vec2(size) * (relief / 2), 1));
            normals.set(x, y, glm::vec4(normal * 0.5F + 0.5F, 1));
        }
    });
    return normals;
}

} // namespace shaderlab
