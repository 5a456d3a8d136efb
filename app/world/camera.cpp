#include "world/camera.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace shaderlab {
namespace {

constexpr float pi = glm::pi<float>();

float tanHalf(float fovDegrees) {
    return std::tan(glm::radians(std::min(fovDegrees, 179.9F)) / 2);
}

glm::vec3 unitUp(const Camera& camera) {
    return normalizeOr(camera.up, {0, 1, 0});
}

} // namespace

View::View(const Camera& camera, glm::vec2 pictureSize)
    : projection(camera.projection), position(camera.position), right(0), up(0),
      back(normalizeOr(camera.position - camera.target, {0, 0, 1})),
      distance(glm::distance(camera.position, camera.target)),
      halfSpan(pictureSize / (camera.fovAxis == FovAxis::Vertical
                                  ? pictureSize.y
                                  : std::max(pictureSize.x, pictureSize.y))) {
    right = normalizeOr(glm::cross(unitUp(camera), back), anyPerpendicular(back));
    up = glm::cross(back, right);
    halfSpan *= projection == Projection::Fisheye ? glm::radians(camera.fovDegrees) / 2
                                                  : tanHalf(camera.fovDegrees);
}

glm::mat4 View::eyeFromWorld() const {
    return glm::translate(glm::mat4(glm::transpose(glm::mat3(right, up, back))), -position);
}

glm::mat4 View::clipFromEye(float nearDistance, float farDistance) const {
    const glm::vec2 half = halfSpan * (isOrthographic() ? distance : nearDistance);
    return isOrthographic()
               ? glm::ortho(-half.x, half.x, -half.y, half.y, nearDistance, farDistance)
               : glm::frustum(-half.x, half.x, -half.y, half.y, nearDistance, farDistance);
}

std::optional<glm::vec2> View::project(const glm::vec3& point) const {
    const glm::vec3 eye = (point - position) * glm::mat3(right, up, back);
    if (projection == Projection::Fisheye) {
        return glm::vec2(normalizeOr({eye.x, eye.y, 0}, {1, 0, 0})) *
               std::atan2(glm::length(glm::vec2(eye)), -eye.z) / halfSpan;
    }
    const float depth = isOrthographic() ? distance : -eye.z;
    return depth > 1e-4F * distance ? std::optional(glm::vec2(eye) / (halfSpan * depth))
                                    : std::nullopt;
}

Camera dollyZoomed(Camera camera, float fovDegrees) {
    camera.position = camera.target + (camera.position - camera.target) *
                                          (tanHalf(camera.fovDegrees) / tanHalf(fovDegrees));
    camera.fovDegrees = fovDegrees;
    return camera;
}

Camera orbited(Camera camera, float leftRadians, float upRadians) {
    constexpr float margin = 0.01F;
    const View view(camera, {1, 1});
    const glm::vec3 pole = unitUp(camera);
    const float fromPole = std::acos(glm::clamp(glm::dot(view.back, pole), -1.0F, 1.0F));
    const float tilted = glm::clamp(fromPole - upRadians, margin, pi - margin);
    const glm::vec3 level =
        glm::cross(view.right, pole) * std::cos(leftRadians) - view.right * std::sin(leftRadians);
    camera.position =
        camera.target + (pole * std::cos(tilted) + level * std::sin(tilted)) * view.distance;
    return camera;
}

Camera trucked(Camera camera, glm::vec2 shift, glm::vec2 pictureSize) {
    const View view(camera, pictureSize);
    const glm::vec3 move =
        (view.right * shift.x + view.up * shift.y) * (2 * view.halfSpan.y * view.distance);
    camera.position += move;
    camera.target += move;
    return camera;
}

Camera dollied(Camera camera, float factor) {
    const View view(camera, {1, 1});
    const float nearest =
        1e-4F * glm::length(camera.target) + 1e-6F; // What floats still tell apart.
    camera.position = camera.target + view.back * std::clamp(view.distance * factor, nearest,
                                                             std::max(nearest, 1e9F));
    return camera;
}

Camera framed(Camera camera, const Bounds& bounds, glm::vec2 pictureSize) {
    if (bounds.empty() || bounds.radius() <= 0) {
        return camera;
    }
    const View view(camera, pictureSize);
    float distance = 0;
    for (int i = 0; i < 8; ++i) {
        const glm::vec3 corner =
            (bounds.corner(i) - bounds.centre()) * glm::mat3(view.right, view.up, view.back);
        const glm::vec2 needed = glm::abs(glm::vec2(corner)) * 1.12F / view.halfSpan;
        distance = std::max(distance,
                            std::max(needed.x, needed.y) + (view.isOrthographic() ? 0 : corner.z));
    }
    camera.target = bounds.centre();
    camera.position = camera.target + view.back * std::max(distance, bounds.radius() * 1.05F);
    return camera;
}

} // namespace shaderlab
