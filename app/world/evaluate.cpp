#include "core/limits.h"
#include "scene/scene_edit.h"
#include "world/frame.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtx/euler_angles.hpp>

#include <unordered_map>

namespace shaderlab {
namespace {

constexpr float dollyReach = 2.5F; // The dolly zoom swings the distance by this factor each way.

glm::mat4 turned(double degrees, const glm::vec3& axis) {
    return glm::rotate(glm::mat4(1), static_cast<float>(glm::radians(std::fmod(degrees, 360))),
                       axis);
}

/// Showing one term alone is the same as a scene without the others, for any shader.
void isolateTerm(Frame& frame) {
    const ViewMode view = frame.settings.view;
    if (view == ViewMode::Normals || view == ViewMode::Depth) {
        frame.settings.background = glm::vec3(0);
        frame.settings.showEnvironment = false;
        return;
    }
    const auto keepIf = [&](glm::vec3& color, bool belongs) {
        color *= view == ViewMode::Shaded || belongs ? 1.0F : 0.0F;
    };
    keepIf(frame.settings.ambientLight, view == ViewMode::Ambient);
    for (FrameLight& light : frame.lights) {
        keepIf(light.color, view != ViewMode::Ambient);
    }
    for (FrameMaterial& material : frame.materials) {
        keepIf(material.emission, view == ViewMode::Ambient);
        keepIf(material.diffuse, view != ViewMode::Specular);
        keepIf(material.specular, view == ViewMode::Specular);
        keepIf(material.reflective, false);
        keepIf(material.transparent, false);
    }
}

class Evaluator {
public:
    Evaluator(const Scene& scene, const Playback& playback, Assets& assets)
        : scene_(scene), playback_(playback),
          assets_(assets), frame_{scene.settings, scene.trace, scene.camera, playback.time} {}

    Frame run() {
        for (const Material& material : scene_.materials) {
            materials_[material.name] = addMaterial(material);
        }
        for (FrameMaterial& material : frame_.materials) {
            if (material.pattern != Pattern::None) {
                material.firstIndex = materials_.at(material.first);
                material.secondIndex = materials_.at(material.second);
            }
        }
        plain_ = addMaterial({});
        shaderIndex(scene_.settings.shader);
        for (const Node& node : scene_.nodes) {
            frame_.subject.add(addNode(node, glm::mat4(1), playback_.spinDegrees, true));
        }
        if (frame_.subject.empty() || frame_.subject.radius() == 0) {
            frame_.subject.add({glm::vec3(-1), glm::vec3(1)});
        }
        frame_.bounds = frame_.subject;
        if (scene_.settings.floor) {
            addFloor();
        }
        addLights();
        placeCamera();
        isolateTerm(frame_);
        return std::move(frame_);
    }

private:
    int addMaterial(const Material& material) {
        frame_.materials.push_back({material});
        return static_cast<int>(frame_.materials.size()) - 1;
    }

    int shaderIndex(const std::string& name) {
        const auto [entry, isNew] = shaders_.try_emplace(name, frame_.shaders.size());
        if (isNew) {
            frame_.shaders.push_back({name, settingsOf(scene_, name)});
        }
        return entry->second;
    }

    glm::mat4 parentFromNode(const Node& node, double spinDegrees) const {
        glm::vec3 place = node.translation;
        double yawDegrees = spinDegrees;
        switch (node.motion) {
        case Motion::Turn: yawDegrees += node.turnDegreesPerSecond * playback_.time; break;
        case Motion::Steer: yawDegrees += playback_.steerDegrees; break;
        case Motion::Drive:
            place += glm::vec3(playback_.travel.x, 0, playback_.travel.y);
            yawDegrees += glm::degrees(playback_.headingRadians);
            break;
        default: break;
        }
        glm::mat4 matrix = glm::translate(glm::mat4(1), place);
        if (yawDegrees != 0) {
            matrix *= turned(yawDegrees, {0, 1, 0});
        }
        if (node.motion == Motion::Roll) {
            matrix *= turned(-glm::degrees(playback_.distance / node.wheelRadius), {0, 0, 1});
        }
        if (node.rotationDegrees != glm::vec3(0)) {
            const glm::vec3 radians = glm::radians(node.rotationDegrees);
            matrix *= glm::eulerAngleZYX(radians.z, radians.y, radians.x);
        }
        return glm::scale(matrix, node.scale) * node.matrix;
    }

    Bounds addNode(const Node& node, const glm::mat4& worldFromParent, double spinDegrees,
                   bool parentVisible) {
        const std::size_t index = frame_.nodes.size();
        const glm::mat4 worldFromObject = worldFromParent * parentFromNode(node, spinDegrees);
        frame_.nodes.push_back({node.name, worldFromObject, worldFromParent});
        const bool visible = parentVisible && node.visible;
        Bounds bounds = visible && !node.isGroup()
                            ? addItems(node, worldFromObject, static_cast<int>(index))
                            : Bounds();
        for (const Node& child : node.children) {
            bounds.add(addNode(child, worldFromObject, 0, visible));
        }
        return frame_.nodes[index].bounds = bounds;
    }

    Bounds addItems(const Node& node, const glm::mat4& worldFromObject, int index) {
        const SharedMeshAsset asset = assets_.mesh(node, unwatched_);
        // An exact sphere bulges past a coarse mesh of it.
        const Bounds own =
            node.shape == Shape::Sphere ? Bounds{glm::vec3(-1), glm::vec3(1)} : asset->mesh.bounds;
        DrawItem item{.mesh = {asset, &asset->mesh},
                      .shape = node.shape,
                      .worldFromObject = worldFromObject,
                      .bounds = own.transformed(worldFromObject),
                      .state = node.state,
                      .castsShadow = node.castsShadow,
                      .node = index};
        if (!(item.bounds.radius() < 1e18F)) {
            throw Error(fmt::format("object {} is too large to draw", quote(node.name)));
        }
        item.shader = shaderIndex(shaderOf(scene_, &node));
        for (const MeshPart& part : asset->mesh.parts) {
            item.part = part;
            item.material = materialFor(node, part.material);
            const bool seeThrough =
                frame_.materials[item.material].opacity < 1 && node.state.blend == Blend::Off;
            item.state.blend = seeThrough ? Blend::Opacity : node.state.blend;
            frame_.items.push_back(item);
        }
        if (node.shape == Shape::Plane) {
            return {};
        }
        const float stretch =
            std::max({glm::length(worldFromObject[0]), glm::length(worldFromObject[1]),
                      glm::length(worldFromObject[2])});
        const glm::vec3 centre = item.bounds.centre();
        floorReach_ = std::max(floorReach_,
                               glm::length(glm::vec2(centre.x, centre.z)) + own.radius() * stretch);
        return item.bounds;
    }

    int materialFor(const Node& node, std::size_t slot) {
        if (node.materials.empty()) {
            return plain_;
        }
        const int index = materials_.at(node.materials[std::min(slot, node.materials.size() - 1)]);
        const auto glows = [&](const Light& light) {
            return light.enabled && light.name == node.glowsWith;
        };
        if (node.glowsWith.empty() || std::ranges::any_of(scene_.lights, glows)) {
            return index;
        }
        FrameMaterial dark = frame_.materials[index];
        dark.emission = glm::vec3(0);
        frame_.materials.push_back(std::move(dark));
        return static_cast<int>(frame_.materials.size()) - 1;
    }

    /// Under the usual shader whatever the scene's is, so that it stays a floor.
    void addFloor() {
        const float half = std::exp2(std::ceil(std::log2(2 * std::max(floorReach_, 1e-6F))));
        Node floor{.mesh = "plane",
                   .facets = 16,
                   .alternate = true,
                   .translation = {0, frame_.subject.min.y - 1e-3F * half, 0},
                   .rotationDegrees = {-90, 0, 0},
                   .scale = glm::vec3(half),
                   .shader = Settings().shader,
                   .castsShadow = false};
        floor.state.cull = Cull::Back; // It would hide the subject from below.
        frame_.bounds.add(addItems(floor, parentFromNode(floor, 0), -1));
        for (const auto& [fromEnd, grey] : {std::pair(1, 0.52F), {2, 0.33F}}) {
            (frame_.items.end() - fromEnd)->material =
                addMaterial({.diffuse = glm::vec3(grey), .specular = glm::vec3(0)});
        }
    }

    void addLights() {
        int shadowMaps = 0;
        for (std::size_t i = 0; i < scene_.lights.size(); ++i) {
            const Light& light = scene_.lights[i];
            if (!light.enabled) {
                continue;
            }
            const glm::mat4 worldFromLight = frame_.worldFromLight(light);
            FrameLight lit{.kind = light.kind,
                           .position = worldFromLight * glm::vec4(light.position, 1),
                           .direction =
                               normalizeOr(glm::mat3(worldFromLight) * light.direction, {0, -1, 0}),
                           .color = light.color * light.intensity,
                           .inScene = i};
            // As in MIT 6.837's own code, 0 0 0 means no attenuation.
            if (light.kind != LightKind::Directional && light.attenuation != glm::vec3(0)) {
                lit.attenuation = light.attenuation;
            }
            if (light.kind == LightKind::Spot) { // smoothstep() needs its edges apart.
                lit.cosOuter = std::cos(glm::radians(light.outerDegrees));
                lit.cosInner =
                    std::max(std::cos(glm::radians(light.innerDegrees)), lit.cosOuter + 1e-6F);
            }
            lit.castsShadow = scene_.settings.shadows && light.castsShadow;
            lit.hasShadowMap = lit.castsShadow && shadowMaps++ < limits::shadowLights;
            frame_.lights.push_back(lit);
        }
    }

    void placeCamera() {
        Camera& camera = frame_.camera;
        if (playback_.dollyPhase != 0) {
            const auto swing = static_cast<float>(
                std::pow(dollyReach, std::sin(glm::two_pi<double>() * playback_.dollyPhase)));
            const float halfAngle = glm::radians(std::min(camera.fovDegrees, 179.9F)) / 2;
            camera = dollyZoomed(camera, glm::degrees(2 * std::atan(std::tan(halfAngle) * swing)));
        }
        if (const FrameNode* followed = frame_.findNode(camera.follow)) {
            camera.position += glm::vec3(followed->worldFromObject[3]);
            camera.target += glm::vec3(followed->worldFromObject[3]);
        }
    }

    const Scene& scene_;
    const Playback& playback_;
    Assets& assets_;
    Progress unwatched_;
    Frame frame_;
    std::unordered_map<std::string_view, int> materials_;
    std::unordered_map<std::string, int> shaders_;
    int plain_ = 0;        // For an object that names no material.
    float floorReach_ = 0; // Unlike the bounds, it stays the same as things spin.
};

} // namespace

Frame evaluate(const Scene& scene, const Playback& playback, Assets& assets) {
    return Evaluator(scene, playback, assets).run();
}

} // namespace shaderlab
