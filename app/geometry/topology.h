#pragma once

#include "geometry/mesh.h"

#include <numbers>
#include <span>

namespace shaderlab {

/// Which vertices are at the same place, whatever else they carry.
struct Welding {
    std::vector<Index> placeOf;
    std::size_t placeCount = 0;

    explicit Welding(std::span<const glm::vec3> positions);
};

/// Whether every edge has an opposite one, and every connected piece encloses a positive volume.
bool isSolid(std::span<const glm::vec3> positions, std::span<const Index> corners,
             const Welding& welding);

/// A triangle's angle at each corner. Weighting normals by it makes their average independent of
/// how faces were split into triangles.
inline glm::vec3 cornerAngles(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
    const glm::vec3 ab = normalizeOr(b - a, glm::vec3(0));
    const float atA = std::acos(glm::clamp(glm::dot(ab, normalizeOr(c - a, ab)), -1.0F, 1.0F));
    const float atB = std::acos(glm::clamp(glm::dot(ab, normalizeOr(b - c, ab)), -1.0F, 1.0F));
    return {atA, atB, std::max(std::numbers::pi_v<float> - atA - atB, 0.0F)};
}

} // namespace shaderlab
