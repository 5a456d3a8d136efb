#include "world/environment.h"

#include "core/bounds.h"
#include "core/parallel.h"

#include <glm/gtc/constants.hpp>

namespace shaderlab {
namespace {

constexpr float pi = glm::pi<float>();
constexpr int linearWidth = 512;

template <typename Paint>
Image painted(glm::ivec2 size, ChannelType type, Paint paint) {
    Image image(size, 3, type);
    forEachIndex(size.y, 8, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            image.set(x, y, glm::vec4(glm::vec3(paint(glm::ivec2(x, y))), 1));
        }
    });
    return image;
}

glm::vec3 directionAt(glm::ivec2 pixel, glm::ivec2 size) {
    const glm::vec2 angle = (glm::vec2(pixel) + 0.5F) / glm::vec2(size) * glm::vec2(2 * pi, pi);
    return {-std::sin(angle.y) * std::sin(angle.x), std::cos(angle.y),
            std::sin(angle.y) * std::cos(angle.x)};
}

/// Each ray reads the level of `pyramid` whose texels are as large as its share of the lobe.
Image blurred(const std::vector<Image>& pyramid, glm::ivec2 size, float roughness) {
    struct Ray {
        glm::vec3 direction; // About a normal of +z.
        const Image* level;
    };
    const int rayCount = size.x >= 256 ? 16 : size.x >= 128 ? 48 : 192;
    const float alphaSquared = std::pow(roughness, 4.0F);
    std::vector<Ray> rays;
    for (int i = 0; i < rayCount; ++i) {
        const float share = (static_cast<float>(i) + 0.5F) / static_cast<float>(rayCount);
        const float cosSquared = (1 - share) / (1 + (alphaSquared - 1) * share);
        const float turn = 2.399963F * static_cast<float>(i); // The golden angle.
        const float sine = 2 * std::sqrt(cosSquared * (1 - cosSquared));
        const float density =
            alphaSquared / (4 * pi * std::pow(cosSquared * (alphaSquared - 1) + 1, 2.0F));
        const float texels =
            linearWidth * linearWidth / (8 * pi * density * static_cast<float>(rayCount));
        const auto level =
            std::min(static_cast<std::size_t>(std::max(std::log2(texels) / 2 + 0.5F, 0.0F)),
                     pyramid.size() - 1);
        if (cosSquared > 0.5F) {
            rays.push_back({{sine * std::cos(turn), sine * std::sin(turn), 2 * cosSquared - 1},
                            &pyramid[level]});
        }
    }
    return painted(size, ChannelType::Float, [&](glm::ivec2 pixel) {
        const glm::vec3 normal = directionAt(pixel, size);
        const glm::vec3 across = anyPerpendicular(normal);
        const glm::mat3 frame(across, glm::cross(normal, across), normal);
        glm::vec4 sum(0);
        for (const Ray& ray : rays) {
            sum += sampleEnvironment(*ray.level, frame * ray.direction) * ray.direction.z;
        }
        return sum / sum.a;
    });
}

} // namespace

const Names& builtInEnvironmentNames() {
    static const Names names{"courtyard", "studio", "sunset"};
    return names;
}

glm::vec4 sampleEnvironment(const Image& map, const glm::vec3& direction) {
    const float halfRow = 0.5F / static_cast<float>(map.size.y); // The poles must not wrap around.
    const float v = 0.5F + std::asin(glm::clamp(direction.y, -1.0F, 1.0F)) / pi;
    return map.sample({0.5F + std::atan2(direction.x, -direction.z) / (2 * pi),
                       glm::clamp(v, halfRow, 1 - halfRow)});
}

Image shownEnvironment(const Image& map) {
    if (map.type != ChannelType::Float) {
        return map;
    }
    return painted(map.size, ChannelType::Byte, [&](glm::ivec2 pixel) { // As pbr.frag does it.
        return glm::pow(1.0F - glm::exp(-glm::vec3(map.at(pixel.x, pixel.y))), glm::vec3(1 / 2.2F));
    });
}

std::vector<Image> blurredEnvironment(const Image& map) {
    Image smaller;
    const Image* source = &map;
    for (; source->size.x >= 2 * linearWidth; source = &smaller) {
        smaller = halved(*source);
    }
    const glm::ivec2 size(linearWidth, linearWidth / 2);
    std::vector<Image> pyramid{painted(size, ChannelType::Float, [&](glm::ivec2 pixel) {
        const glm::vec4 color = sampleEnvironment(*source, directionAt(pixel, size));
        return map.type == ChannelType::Float ? color : glm::pow(color, glm::vec4(2.2F));
    })};
    while (pyramid.back().size.x > 16) {
        pyramid.push_back(halved(pyramid.back()));
    }
    std::vector<Image> levels{pyramid.front()};
    for (int level = 1; level < environmentLevels; ++level) {
        levels.push_back(
            blurred(pyramid, size >> level, static_cast<float>(level) / (environmentLevels - 1)));
    }
    return levels;
}

std::vector<Image> cubeFaces(const Image& map) {
    const int side = std::clamp(map.size.x / 4, 1, 1024);
    std::vector<Image> faces;
    faces.reserve(6);
    for (int face = 0; face < 6; ++face) {
        faces.push_back(painted({side, side}, ChannelType::Byte, [&](glm::ivec2 pixel) {
            const glm::vec2 p =
                (glm::vec2(pixel) + 0.5F) * (2.0F / static_cast<float>(side)) - 1.0F;
            const float sign = face % 2 == 0 ? 1 : -1;
            const glm::vec3 direction = face < 2   ? glm::vec3(sign, -p.y, -sign * p.x)
                                        : face < 4 ? glm::vec3(p.x, sign, sign * p.y)
                                                   : glm::vec3(sign * p.x, -p.y, sign);
            return sampleEnvironment(map, glm::normalize(direction));
        }));
    }
    return faces;
}

} // namespace shaderlab
