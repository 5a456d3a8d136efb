#pragma once

#include "geometry/mesh.h"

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

/// The angle of a triangle at one corner, given as an index into `corners`. Weighting normals by
/// it makes their average independent of how faces were split into triangles.
inline float cornerAngle(std::span<const glm::vec3> positions, std::span<const Index> corners,
                         std::size_t corner) {
    const std::size_t first = corner - corner % 3;
    const glm::vec3 a = positions[corners[first + (corner + 1) % 3]] - positions[corners[corner]];
    const glm::vec3 b = positions[corners[first + (corner + 2) % 3]] - positions[corners[corner]];
    const float lengths = std::sqrt(glm::dot(a, a) * glm::dot(b, b));
    return lengths > 0 ? std::acos(glm::clamp(glm::dot(a, b) / lengths, -1.0F, 1.0F)) : 0.0F;
}

} // namespace shaderlab
