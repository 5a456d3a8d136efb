#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace shaderlab {

/// A box along the axes.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::vec3 centre() const { return (min + max) * 0.5F; }
    float radius() const { return glm::distance(min, max) * 0.5F; }
    glm::vec3 corner(int index) const {
        return glm::mix(min, max, glm::bvec3((index & 1) != 0, (index & 2) != 0, (index & 4) != 0));
    }
    float distanceTo(const glm::vec3& point) const {
        return glm::distance(point, glm::clamp(point, min, max));
    }
    void add(const glm::vec3& point) { add({point, point}); }
    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    Bounds transformed(const glm::mat4& affine) const {
        const glm::vec3 half = (max - min) * 0.5F;
        const glm::vec3 middle = affine * glm::vec4(centre(), 1);
        const glm::vec3 reach = glm::abs(affine[0]) * half.x + glm::abs(affine[1]) * half.y +
                                glm::abs(affine[2]) * half.z;
        return {middle - reach, middle + reach};
    }
};

/// The unit vector, or `fallback` for a vector that has no direction.
inline glm::vec3 normalizeOr(const glm::vec3& vector, const glm::vec3& fallback) {
    const float squared = glm::dot(vector, vector);
    return squared > 1e-36F && squared < 1e38F ? vector / std::sqrt(squared) : fallback;
}

inline glm::vec3 anyPerpendicular(const glm::vec3& unit) {
    return glm::normalize(
        glm::cross(std::abs(unit.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1), unit));
}

} // namespace shaderlab
