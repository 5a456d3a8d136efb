#include "lab/manipulation.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/euler_angles.hpp>

namespace shaderlab {
namespace {

constexpr float radiansPerHeight = 3.5F;

glm::vec3 worldShift(const View& view, const glm::vec3& at, glm::vec2 shift) {
    const float depth = view.isOrthographic() ? view.distance
                                              : std::max(glm::dot(view.position - at, view.back),
                                                         0.05F * view.distance);
    return (view.right * shift.x + view.up * shift.y) * (2 * view.halfSpan.y * depth);
}

glm::mat3 turnFor(const View& view, glm::vec2 shift) {
    return glm::rotate(glm::rotate(glm::mat4(1), shift.x * radiansPerHeight, view.up),
                       -shift.y * radiansPerHeight, view.right);
}

/// The identity for a transform that flattens, which has no way back.
glm::mat3 inverseOf(const glm::mat3& transform) {
    return std::abs(glm::determinant(transform)) > 1e-20F ? glm::inverse(transform) : glm::mat3(1);
}

float sphereRadius(const View& view) {
    return 0.86F * view.distance * std::min({view.halfSpan.x, view.halfSpan.y, 0.6F});
}

} // namespace

glm::vec3 Manipulation::placeOf(const Light& light) const {
    const glm::mat4 worldFromLight = frame.worldFromLight(light);
    if (light.kind == LightKind::Directional) {
        return frame.camera.target -
               normalizeOr(glm::mat3(worldFromLight) * light.direction, {0, -1, 0}) *
                   sphereRadius(view);
    }
    return worldFromLight * glm::vec4(light.position, 1);
}

glm::vec3 Manipulation::aimOf(const Light& light) const {
    const glm::vec3 axis =
        normalizeOr(glm::mat3(frame.worldFromLight(light)) * light.direction, {0, -1, 0});
    return placeOf(light) + axis * std::max(glm::distance(placeOf(light), frame.camera.target),
                                            0.1F * view.distance);
}

void Manipulation::dragLight(Light& light, glm::vec2 shift) const {
    const glm::mat3 lightFromWorld = inverseOf(frame.worldFromLight(light));
    const glm::vec3 place = placeOf(light);
    if (light.kind != LightKind::Directional) {
        light.position += lightFromWorld * worldShift(view, place, shift);
        return;
    }
    // Where the ray under the pointer meets the sphere, on the half where the handle is. Pushed
    // past the rim, it comes round to the front.
    const Ray ray =
        view.rayThrough(view.project(place + worldShift(view, place, shift)).value_or(glm::vec2(0)))
            .value_or(Ray{view.position, -view.back});
    const glm::vec3 origin = (ray.origin - frame.camera.target) / sphereRadius(view);
    const glm::vec3 across = origin - ray.direction * glm::dot(origin, ray.direction);
    const float height = std::sqrt(std::max(1 - glm::dot(across, across), 0.003F));
    const bool isBehind =
        glm::dot(place - frame.camera.target, ray.direction) > 0 && glm::length(across) < 1;
    light.direction =
        lightFromWorld * -glm::normalize(across + ray.direction * (isBehind ? height : -height));
}

void Manipulation::dragAim(Light& light, glm::vec2 shift) const {
    const glm::vec3 aim = aimOf(light) + worldShift(view, aimOf(light), shift);
    light.direction = normalizeOr(inverseOf(frame.worldFromLight(light)) * (aim - placeOf(light)),
                                  light.direction);
}

void Manipulation::orbitLight(Light& light, glm::vec2 shift) const {
    const glm::mat3 worldFromLight = frame.worldFromLight(light);
    const glm::mat3 turn = turnFor(view, shift);
    if (light.kind != LightKind::Directional) {
        const glm::vec3 arm = placeOf(light) - frame.camera.target;
        light.position += inverseOf(worldFromLight) * (turn * arm - arm);
    }
    light.direction = inverseOf(worldFromLight) * turn * worldFromLight * light.direction;
}

void Manipulation::turnObject(Node& node, glm::vec2 shift) const {
    const FrameNode* placed = frame.findNode(node.name);
    if (placed == nullptr) {
        return;
    }
    glm::mat4 rotation = glm::eulerAngleZYX(glm::radians(node.rotationDegrees.z),
                                            glm::radians(node.rotationDegrees.y),
                                            glm::radians(node.rotationDegrees.x));
    const glm::mat3 parentFromWorld = inverseOf(placed->worldFromParent);
    for (const auto& [axis, amount] : {std::pair(view.up, shift.x), {view.right, -shift.y}}) {
        rotation = glm::rotate(glm::mat4(1), amount * radiansPerHeight,
                               normalizeOr(parentFromWorld * axis, axis)) *
                   rotation;
    }
    glm::vec3 radians(0);
    glm::extractEulerAngleZYX(rotation, radians.z, radians.y, radians.x);
    node.rotationDegrees = glm::degrees(radians);
}

void Manipulation::moveObject(Node& node, glm::vec2 shift) const {
    if (const FrameNode* placed = frame.findNode(node.name)) {
        node.translation += inverseOf(placed->worldFromParent) *
                            worldShift(view, placed->worldFromObject[3], shift);
    }
}

} // namespace shaderlab
