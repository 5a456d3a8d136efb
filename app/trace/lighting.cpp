#include "trace/lighting.h"

#include "world/pattern.h"

namespace shaderlab {

const Names& traceModelNames() {
    static const Names names{"blinn-phong", "phong", "fresnel", "flat", "bump", "normals", "glass"};
    return names;
}

Incoming incoming(const FrameLight& light, const glm::vec3& position) {
    if (light.kind == LightKind::Directional) {
        return {-light.direction, light.color, std::numeric_limits<float>::infinity()};
    }
    const float d = glm::distance(light.position, position);
    const glm::vec3 direction = (light.position - position) / d;
    const float cone =
        glm::smoothstep(light.cosOuter, light.cosInner, -glm::dot(direction, light.direction));
    return {direction, light.color * (cone / glm::dot(light.attenuation, glm::vec3(1, d, d * d))),
            d};
}

float fresnel(float cosine, float eta) {
    const float sineSquared = (1 - cosine * cosine) / (eta * eta); // Of the refracted ray.
    if (sineSquared >= 1) {
        return 1;
    }
    const float beyond = std::sqrt(1 - sineSquared);
    const float across = (cosine - eta * beyond) / (cosine + eta * beyond);
    const float along = (eta * cosine - beyond) / (eta * cosine + beyond);
    return (across * across + along * along) / 2;
}

float schlick(float cosine, float eta) {
    const float root = (eta - 1) / (eta + 1);
    return glm::mix(root * root, 1.0F, std::pow(std::max(1 - cosine, 0.0F), 5.0F));
}

float specularLobe(const TraceModel& model, const glm::vec3& n, const glm::vec3& l,
                   const glm::vec3& v, float shininess, float eta) {
    const bool hasFresnel = model.kind == TraceModel::Kind::Fresnel;
    const bool isPhong = model.kind == TraceModel::Kind::Phong || (hasFresnel && model.phongLobe);
    const glm::vec3 h = normalizeOr(l + v, n);
    const float cosine = isPhong ? glm::dot(glm::reflect(-l, n), v) : glm::dot(n, h);
    // Below this a highlight is far too faint to see, and pow() would crawl through denormals.
    const float lobe =
        shininess * (1 - cosine) > 40 ? 0 : std::pow(std::max(cosine, 0.0F), shininess);
    return hasFresnel
               ? lobe * (model.schlick ? schlick : fresnel)(std::max(glm::dot(h, v), 0.0F), eta)
               : lobe;
}

Finish finishAt(const Frame& frame, int material, const glm::vec3& position) {
    const FrameMaterial& m = frame.materials[material];
    if (m.pattern == Pattern::None) {
        return {m.diffuse, m.specular, m.reflective, m.transparent, m.shininess, m.eta};
    }
    const float t = patternMix(m, position);
    const Finish a = finishAt(frame, m.firstIndex, position);
    const Finish b = finishAt(frame, m.secondIndex, position);
    return {glm::mix(a.diffuse, b.diffuse, t),       glm::mix(a.specular, b.specular, t),
            glm::mix(a.reflective, b.reflective, t), glm::mix(a.transparent, b.transparent, t),
            glm::mix(a.shininess, b.shininess, t),   glm::mix(a.eta, b.eta, t)};
}

} // namespace shaderlab
