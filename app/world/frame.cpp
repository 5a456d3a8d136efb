#include "world/frame.h"

#include "world/environment.h"

namespace shaderlab {

const FrameNode* Frame::findNode(std::string_view name) const {
    const auto found =
        name.empty() ? nodes.end() : std::ranges::find(nodes, name, &FrameNode::name);
    return found == nodes.end() ? nullptr : &*found;
}

glm::mat4 Frame::worldFromLight(const Light& light) const {
    const FrameNode* carrier = findNode(light.object);
    return carrier != nullptr ? carrier->worldFromObject : glm::mat4(1);
}

glm::vec2 Frame::depthRange() const {
    if (settings.depthRange.x != settings.depthRange.y) {
        return settings.depthRange;
    }
    const View view(camera, {1, 1});
    const glm::vec3 toEye = view.position - bounds.centre();
    const float middle = view.isOrthographic() ? glm::dot(toEye, view.back) : glm::length(toEye);
    return {middle - bounds.radius(), middle + bounds.radius()};
}

std::string Frame::reflectedEnvironment() const {
    return settings.environment.empty() ? usualEnvironment : settings.environment;
}

std::string describeShadowLimit(const Scene& scene, const Frame& frame) {
    Names mapped;
    bool isOverLimit = false;
    for (const FrameLight& light : frame.lights) {
        isOverLimit |= light.castsShadow && !light.hasShadowMap;
        if (light.hasShadowMap && light.inScene < scene.lights.size()) {
            mapped.push_back(scene.lights[light.inScene].name);
        }
    }
    return isOverLimit ? fmt::format("shadow maps are limited to {} lights: {}", mapped.size(),
                                     join(mapped, ", "))
                       : "";
}

glm::mat3 normalMatrixOf(const glm::mat4& transform) {
    const glm::dmat3 m(transform);
    const glm::dmat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]),
                               glm::cross(m[0], m[1]));
    const double determinant = glm::dot(m[0], cofactors[0]);
    return std::abs(determinant) > 1e-30 ? cofactors / determinant : cofactors;
}

} // namespace shaderlab
