#include "world/pattern.h"

namespace shaderlab {
namespace {

float gradientDot(const glm::ivec3& corner, const glm::vec3& offset) {
    const glm::uvec3 cell(corner);
    std::uint32_t hash = cell.x * 0x8DA6B343U ^ cell.y * 0xD8163841U ^ cell.z * 0xCB1AB31FU;
    hash = (hash ^ (hash >> 15U)) * 0x2C1B3C6DU;
    hash ^= hash >> 13U;
    const glm::vec3 gradient(glm::uvec3(hash, hash >> 8U, hash >> 16U) & 255U);
    return glm::dot(gradient / 127.5F - 1.0F, offset);
}

float noise(const glm::vec3& point) {
    const glm::vec3 bounded = glm::clamp(point, -1e9F, 1e9F);
    const glm::ivec3 cell(glm::floor(bounded));
    const glm::vec3 within = glm::fract(bounded);
    const glm::vec3 fade = within * within * within * (within * (within * 6.0F - 15.0F) + 10.0F);
    float sum = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::ivec3 corner(i & 1, (i >> 1) & 1, i >> 2);
        const glm::vec3 weight = glm::mix(1.0F - fade, fade, glm::vec3(corner));
        sum +=
            weight.x * weight.y * weight.z * gradientDot(cell + corner, within - glm::vec3(corner));
    }
    return sum;
}

} // namespace

float fractalNoise(glm::vec3 point, int octaves) {
    float sum = 0;
    float strength = 1;
    for (int i = 0; i < octaves; ++i, point *= 2.0F, strength /= 2) {
        sum += strength * noise(point);
    }
    return sum;
}

float patternMix(const Material& material, const glm::vec3& point) {
    const glm::vec3 p = material.patternFromWorld * glm::vec4(point, 1);
    if (material.pattern == Pattern::Checker) {
        // The nudge settles a floor that lies exactly between two layers of cells.
        const glm::vec3 cell = glm::floor(p + 2e-4F);
        return glm::mod(cell.x + cell.y + cell.z, 2.0F);
    }
    const float turbulence = fractalNoise(p, material.octaves);
    if (material.pattern == Pattern::Noise) {
        return glm::clamp(0.5F + turbulence, 0.0F, 1.0F);
    }
    const float along = material.pattern == Pattern::Marble ? p.x : glm::length(glm::vec2(p));
    return 0.5F + 0.5F * std::sin(material.frequency * along + material.amplitude * turbulence);
}

} // namespace shaderlab
