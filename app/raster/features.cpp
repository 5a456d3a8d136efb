#include "raster/features.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostUnrolledLights = 8;

} // namespace

std::string Features::defines() const {
    return fmt::format(
        "#define LAB_LIGHT_COUNT {}\n#define LAB_LOCAL_LIGHTS {}\n#define LAB_SPOT_LIGHTS {}\n"
        "#define LAB_SHADOW_COUNT {}\n#define LAB_PATTERN_SIZE {}\n#define LAB_VIEW {}\n"
        "#define LAB_TEXTURE {:d}\n#define LAB_VERTEX_COLOR {:d}\n#define LAB_REFLECTION {:d}\n"
        "#define LAB_BEFORE_MAIN {}\n",
        lightCount, localLights, spotLights, shadowCount, patternSize, view, texture, vertexColor,
        reflection,
        stipple ? "if (((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) == 1) discard;" : "");
}

std::vector<const FrameLight*> lightsInBlockOrder(const Frame& frame) {
    std::vector<const FrameLight*> lights;
    for (const bool shadowed : {true, false}) {
        for (const FrameLight& light : frame.lights) {
            if (light.hasShadowMap == shadowed) {
                lights.push_back(&light);
            }
        }
    }
    return lights;
}

std::vector<PatternEntry> patternTree(const Frame& frame, int material) {
    std::vector<PatternEntry> tree{{&frame.materials[material], 0}};
    for (std::size_t i = 0; i < tree.size(); ++i) {
        if (const FrameMaterial& parent = *tree[i].material; parent.pattern != Pattern::None) {
            tree[i].firstChild = static_cast<int>(tree.size());
            tree.push_back({&frame.materials[parent.firstIndex], 0});
            tree.push_back({&frame.materials[parent.secondIndex], 0});
        }
    }
    return tree;
}

Features frameFeatures(const Frame& frame) {
    Features features;
    const std::vector<const FrameLight*> lights = lightsInBlockOrder(frame);
    if (lights.size() <= mostUnrolledLights) {
        features = {static_cast<int>(lights.size()), 0, 0};
        for (std::size_t i = 0; i < lights.size(); ++i) {
            features.localLights |= lights[i]->kind != LightKind::Directional ? 1 << i : 0;
            features.spotLights |= lights[i]->kind == LightKind::Spot ? 1 << i : 0;
        }
    }
    features.shadowCount =
        static_cast<int>(std::ranges::count(frame.lights, true, &FrameLight::hasShadowMap));
    features.view = frame.settings.view == ViewMode::Normals ? 1
                    : frame.settings.view == ViewMode::Depth ? 2
                                                             : 0;
    return features;
}

Features itemFeatures(Features ofFrame, const Frame& frame, const DrawItem& item,
                      const Effect& effect, bool stipple) {
    if (!effect.usesLibrary) {
        return {.stipple = stipple};
    }
    const Material& material = frame.materials[item.material];
    bool reflects = material.reflective != glm::vec3(0);
    if (material.pattern != Pattern::None) {
        for (const PatternEntry& entry : patternTree(frame, item.material)) {
            ++ofFrame.patternSize;
            reflects |= entry.material->reflective != glm::vec3(0);
        }
    }
    ofFrame.texture = !material.texture.empty();
    ofFrame.vertexColor = !item.mesh->colors.empty();
    ofFrame.reflection = reflects && !frame.settings.environment.empty();
    ofFrame.stipple = stipple;
    return ofFrame;
}

} // namespace shaderlab
