#pragma once

#include "core/bounds.h"
#include "scene/scene.h"

#include <numbers>
#include <optional>

namespace shaderlab {

struct Ray {
    glm::vec3 origin;
    glm::vec3 direction;
};

/// A camera as it sees a picture of one shape.
struct View {
    View(const Camera& camera, glm::vec2 pictureSize);

    Projection projection;
    glm::vec3 position;
    glm::vec3 right;
    glm::vec3 up;
    glm::vec3 back;
    float distance;     // To the target.
    glm::vec2 halfSpan; // Of the picture, one unit ahead; for a fisheye, in radians.

    bool isOrthographic() const { return projection == Projection::Orthographic; }
    glm::mat4 eyeFromWorld() const;
    glm::mat4 clipFromEye(float nearDistance, float farDistance) const;
    /// `at` runs from -1 to 1, left to right and bottom to top. A fisheye's corners have no ray.
    std::optional<Ray> rayThrough(glm::vec2 at) const;
    /// The reverse, for a point in front of the camera.
    std::optional<glm::vec2> project(const glm::vec3& point) const;
};

// Inline, since the tracer calls it for every ray.
inline std::optional<Ray> View::rayThrough(glm::vec2 at) const {
    const glm::vec3 aside = right * (at.x * halfSpan.x) + up * (at.y * halfSpan.y);
    if (projection == Projection::Perspective) {
        return Ray{position, glm::normalize(aside - back)};
    }
    if (isOrthographic()) {
        return Ray{position + aside * distance, -back};
    }
    const float angle = glm::length(aside); // Equidistant: the angle grows evenly from the centre.
    if (angle > std::numbers::pi_v<float>) {
        return std::nullopt;
    }
    return Ray{position, normalizeOr(aside, right) * std::sin(angle) - back * std::cos(angle)};
}

/// Changes the field of view, and moves so that things at the target keep their size.
Camera dollyZoomed(Camera camera, float fovDegrees);
/// About the target. It stops just short of the poles, so that it never flips.
Camera orbited(Camera camera, float leftRadians, float upRadians);
/// Sideways, by shares of the picture's height.
Camera trucked(Camera camera, glm::vec2 shift, glm::vec2 pictureSize);
Camera dollied(Camera camera, float factor);
/// Looks the same way, from where the box fills the picture.
Camera framed(Camera camera, const Bounds& bounds, glm::vec2 pictureSize);

} // namespace shaderlab
