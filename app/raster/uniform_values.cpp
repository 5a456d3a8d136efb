#include "raster/uniform_values.h"

#include "world/environment.h"

#include <utility>

namespace shaderlab {
namespace {

using Q = Quantity;

/// Far enough that the direction to it is the same all over the scene.
float farAway(const Frame& frame) {
    return 1e4F * (glm::length(frame.bounds.centre()) + frame.bounds.radius());
}

glm::vec4 lightValue(const Input& input, const UniformContext& context) {
    const Frame& frame = context.frame;
    const LightSlots::Slot& slot = context.lights.slotOf(input);
    const FrameLight light =
        slot.light != nullptr ? *slot.light : FrameLight{.color = glm::vec3(0)};
    const Material& material = frame.materials[context.item.material];
    const glm::mat4& eyeFromWorld = context.viewpoint.eyeFromWorld;

    const bool isDistant = light.kind == LightKind::Directional;
    const glm::vec4 position(
        isDistant ? frame.subject.centre() - light.direction * farAway(frame) : light.position, 1);
    const glm::vec4 homogeneous =
        isDistant ? glm::vec4(-light.direction * farAway(frame), 0) : position;
    const glm::vec3 fromSubject = glm::vec3(position) - frame.subject.centre();
    const glm::vec4 toward(isDistant ? -light.direction : normalizeOr(fromSubject, {0, 1, 0}), 0);
    // A cone that stands in for no cone aims a little aside, or acos() is given more than 1.
    const float aside = slot.prefers == LightPick::Spot && isDistant ? 0.01F : 0;
    const glm::vec4 direction(
        light.kind == LightKind::Spot
            ? light.direction
            : glm::normalize(aside * anyPerpendicular(toward) - glm::vec3(toward)),
        0);
    const glm::vec4 nearby = glm::vec4(frame.subject.centre(), 1) + 7.0F * toward;
    const glm::vec3 ambient = slot.takesAmbient ? frame.settings.ambientLight : glm::vec3(0);
    const float outerRadians = std::acos(std::max(light.cosOuter, -1.0F));
    const float distance = glm::length(fromSubject);
    switch (input.supply.quantity) {
    case Q::LightPosition: return position;
    case Q::LightPositionEye: return eyeFromWorld * position;
    case Q::LightNear: return nearby;
    case Q::LightNearEye: return eyeFromWorld * nearby;
    case Q::LightHomogeneous: return homogeneous;
    case Q::LightHomogeneousEye: return eyeFromWorld * homogeneous;
    case Q::LightDirection: return direction;
    case Q::LightDirectionEye: return eyeFromWorld * direction;
    case Q::LightToward: return toward;
    case Q::LightTowardEye: return eyeFromWorld * toward;
    case Q::LightHalfVectorEye:
        return {normalizeOr(eyeFromWorld * toward + glm::vec4(0, 0, 1, 0), {0, 0, 1}), 0};
    case Q::LightColor: return {light.color, 1};
    case Q::LightColorAtUnitDistance:
        return {light.color *
                    (distance * distance /
                     glm::dot(light.attenuation, glm::vec3(1, distance, distance * distance))),
                1};
    case Q::LightAmbient: return {ambient, 1};
    case Q::LightConstant: return glm::vec4(light.attenuation[0]);
    case Q::LightLinear: return glm::vec4(light.attenuation[1]);
    case Q::LightQuadratic: return glm::vec4(light.attenuation[2]);
    case Q::LightCosInner: return glm::vec4(light.cosInner);
    case Q::LightCosOuter: return glm::vec4(light.cosOuter);
    case Q::LightOuterDegrees:
        return glm::vec4(light.kind == LightKind::Spot ? glm::degrees(outerRadians) : 180);
    case Q::LightOuterRadians: return glm::vec4(outerRadians);
    case Q::LightAmbientProduct: return {ambient * material.ambient * material.diffuse, 1};
    case Q::LightDiffuseProduct: return {light.color * material.diffuse, material.opacity};
    case Q::LightSpecularProduct: return {light.color * material.specular, 1};
    default: return glm::vec4(slot.light != nullptr ? 1 : 0);
    }
}

glm::vec4 materialValue(Quantity quantity, const UniformContext& context) {
    const Material& material = context.frame.materials[context.item.material];
    switch (quantity) {
    case Q::Emission: return {material.emission, 1};
    case Q::AmbientShare: return {material.ambient, 1};
    case Q::Ambient: return {material.ambient * material.diffuse, 1};
    case Q::AmbientTerm:
        return {material.ambient * material.diffuse *
                    (context.lights.takesAmbientLight() ? glm::vec3(1)
                                                        : context.frame.settings.ambientLight),
                1};
    case Q::Diffuse: return {material.diffuse, material.opacity};
    case Q::Specular: return {material.specular, 1};
    case Q::Reflective: return {material.reflective, 1};
    case Q::SceneColor:
        return {material.emission +
                    material.ambient * material.diffuse * context.frame.settings.ambientLight,
                1};
    case Q::Shininess: return glm::vec4(material.shininess);
    case Q::Eta: return glm::vec4(material.eta);
    case Q::Opacity: return glm::vec4(material.opacity);
    case Q::Metallic: return glm::vec4(material.metallic);
    case Q::Roughness: return glm::vec4(material.roughness);
    case Q::TextureScale: return glm::vec4(material.textureScale);
    case Q::HasTexture: return glm::vec4(material.texture.empty() ? 0 : 1);
    case Q::TextureSize: {
        const SharedImage image =
            context.assets.image(material.texture.empty() ? "pattern" : material.texture);
        return {image ? image->size : glm::ivec2(1), 1, 1};
    }
    default: return glm::vec4(context.item.mesh->colors.empty() ? 1 : 0);
    }
}

glm::vec4 pictureValue(Quantity quantity, const UniformContext& context) {
    const Frame& frame = context.frame;
    const Viewpoint& viewpoint = context.viewpoint;
    const glm::vec4 camera =
        viewpoint.eye.w != 0
            ? viewpoint.eye
            : glm::vec4(frame.camera.position + glm::vec3(viewpoint.eye) * farAway(frame), 1);
    const auto time = static_cast<float>(frame.time);
    switch (quantity) {
    case Q::CameraPosition: return camera;
    case Q::CameraHomogeneous: return viewpoint.eye;
    case Q::CameraEye:
        return viewpoint.eye.w != 0 ? glm::vec4(0, 0, 0, 1) : viewpoint.eyeFromWorld * camera;
    case Q::Near: return glm::vec4(viewpoint.clip.x);
    case Q::Far: return glm::vec4(viewpoint.clip.y);
    case Q::Time: return glm::vec4(time);
    case Q::TimeDelta: return glm::vec4(1 / 60.0F);
    case Q::FrameNumber: return glm::vec4(std::floor(time * 60 + 1e-3F));
    case Q::Date: return {2000, 0, 1, time};
    case Q::Resolution: return {viewpoint.size, 1, 1};
    case Q::TileOffset: return {viewpoint.origin, 0, 0};
    case Q::Mouse: return {viewpoint.pointer.position, 0, 0};
    case Q::MouseUnit: return {viewpoint.pointer.position / glm::vec2(viewpoint.size), 0, 0};
    case Q::MouseDrag: return viewpoint.pointer.drag;
    case Q::AmbientLight: return {frame.settings.ambientLight, 1};
    case Q::Background: return {frame.settings.background, 1};
    case Q::LightCount: return glm::vec4(static_cast<float>(context.lights.litCount()));
    case Q::SpecularFix: return glm::vec4(frame.settings.specularFix ? 1 : 0);
    case Q::TwoSided: return glm::vec4(frame.settings.twoSided ? 1 : 0);
    case Q::DepthRange: return {frame.depthRange(), 0, 0};
    case Q::EnvironmentLevels: return glm::vec4(environmentLevels - 1);
    default: return glm::vec4(quantity == Q::One ? 1 : 0);
    }
}

} // namespace

LightSlots::LightSlots(const std::vector<const Input*>& inputs, const Frame& frame) {
    for (const Input* input : inputs) {
        takesAmbientLight_ |=
            input->supply.quantity == Q::AmbientLight || input->supply.quantity == Q::LightAmbient;
        if (!input->supply.isOfLight()) {
            continue;
        }
        const LightPick pick = input->supply.pick;
        const int index = std::max(input->index, 0);
        auto slot = std::ranges::find_if(
            slots_, [&](const Slot& s) { return s.pick == pick && s.index == index; });
        if (slot == slots_.end()) {
            slot = slots_.insert(slot, {pick, index, pick});
        }
        // A shader's one light that has a cone names a spot light.
        const Quantity quantity = input->supply.quantity;
        slot->prefers =
            input->index < 0 && quantity >= Q::LightCosInner && quantity <= Q::LightOuterRadians
                ? LightPick::Spot
                : slot->prefers;
        slot->takesAmbient |= quantity == Q::LightAmbient || quantity == Q::LightAmbientProduct;
    }
    std::ranges::sort(slots_, {},
                      [](const Slot& slot) { return std::pair(slot.pick, slot.index); });
    std::vector<bool> taken(frame.lights.size());
    for (const bool onlyItsKind : {true, false}) {
        for (Slot& slot : slots_) {
            for (std::size_t i = 0; i < taken.size() && slot.light == nullptr; ++i) {
                if (!taken[i] && (!onlyItsKind || static_cast<int>(frame.lights[i].kind) + 1 ==
                                                      static_cast<int>(slot.prefers))) {
                    slot.light = &frame.lights[i];
                    taken[i] = true;
                }
            }
        }
    }
    bool ambientGiven = false;
    for (Slot& slot : slots_) {
        slot.takesAmbient = slot.takesAmbient && !std::exchange(ambientGiven, true);
    }
}

const LightSlots::Slot& LightSlots::slotOf(const Input& input) const {
    return *std::ranges::find_if(slots_, [&](const Slot& s) {
        return s.pick == input.supply.pick && s.index == std::max(input.index, 0);
    });
}

int LightSlots::litCount() const {
    return static_cast<int>(
        std::ranges::count_if(slots_, [](const Slot& slot) { return slot.light != nullptr; }));
}

glm::mat4 suppliedValue(const Input& input, const UniformContext& context) {
    const glm::mat4& model = context.item.worldFromObject;
    const glm::mat4& view = context.viewpoint.eyeFromWorld;
    const glm::mat4& projection = context.viewpoint.clipFromEye;
    const Quantity quantity = input.supply.quantity;
    switch (quantity) {
    case Q::Model: return model;
    case Q::View: return view;
    case Q::Projection: return projection;
    case Q::ModelView: return view * model;
    case Q::ViewProjection: return projection * view;
    case Q::ModelViewProjection: return projection * (view * model);
    case Q::NormalMatrix: return normalMatrixOf(model);
    case Q::NormalMatrixEye: return normalMatrixOf(view * model);
    case Q::ModelInverse: return glm::inverse(model);
    case Q::ViewInverse: return glm::inverse(view);
    case Q::ModelViewInverse: return glm::inverse(view * model);
    case Q::ProjectionInverse: return glm::inverse(projection);
    case Q::Identity: return glm::mat4(1);
    default: break;
    }
    glm::mat4 value(0);
    value[0] = input.supply.isOfLight()  ? lightValue(input, context)
               : quantity >= Q::Emission ? materialValue(quantity, context)
                                         : pictureValue(quantity, context);
    return value;
}

} // namespace shaderlab
