#include "trace/sampling.h"

#include "core/hash.h"

#include <array>
#include <cstdint>

namespace shaderlab {
namespace {

glm::vec2 randomPair(glm::ivec2 pixel, int index) {
    const std::uint64_t x = mixBits((static_cast<std::uint64_t>(pixel.x) * 40009 + pixel.y) * 8191 +
                                    index + 0x9E3779B97F4A7C15);
    return glm::vec2(x >> 40, (x >> 16) & 0xFFFFFF) / static_cast<float>(1 << 24);
}

} // namespace

glm::vec2 Sampling::offset(glm::ivec2 pixel, int index) const {
    if (layout == Layout::Random) {
        return randomPair(pixel, index);
    }
    if (layout == Layout::Spread) {
        if (count == 4) { // Where GPUs put their four.
            return std::array<glm::vec2, 4>{
                {{0.375F, 0.875F}, {0.875F, 0.625F}, {0.125F, 0.375F}, {0.625F, 0.125F}}}[index];
        }
        const auto i = static_cast<float>(index);
        return {(i + 0.5F) / static_cast<float>(count),
                glm::fract(0.5F + i * 0.618034F)}; // A golden lattice.
    }
    // Rows of cells; where the count is no square, the rows share out what is over.
    const int rows = static_cast<int>(std::lround(std::sqrt(count)));
    const int row = index * rows / count;
    const int first = (row * count + rows - 1) / rows;
    const int columns = ((row + 1) * count + rows - 1) / rows - first;
    return (glm::vec2(index - first, row) +
            (layout == Layout::Jittered ? randomPair(pixel, index) : glm::vec2(0.5F))) /
           glm::vec2(columns, rows);
}

int Sampling::reach() const {
    return filter == Filter::Pixel
               ? 0
               : static_cast<int>(std::ceil((filter == Filter::Gaussian ? 2 : 1) * radius - 0.5F));
}

float Sampling::weight(glm::vec2 fromCentre) const {
    switch (filter) {
    case Filter::Pixel: return 1;
    case Filter::Box:
        return std::max(std::abs(fromCentre.x), std::abs(fromCentre.y)) <= radius ? 1 : 0;
    case Filter::Tent: return std::max(1 - glm::length(fromCentre) / radius, 0.0F);
    default:
        return glm::length(fromCentre) > 2 * radius
                   ? 0
                   : std::exp(-glm::dot(fromCentre, fromCentre) / (2 * radius * radius));
    }
}

} // namespace shaderlab
