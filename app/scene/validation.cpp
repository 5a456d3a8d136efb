#include "core/error.h"
#include "core/limits.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

template <typename Known>
void requireKnown(const std::string& owner, const char* kind, const std::string& name,
                  const Known& known) {
    if (!name.empty() && !known.contains(name)) {
        throw Error(fmt::format("{}: {}", owner,
                                unknownName(kind, name, Names(known.begin(), known.end()))));
    }
}

void checkDepth(const std::vector<Node>& nodes, int depth) {
    for (const Node& node : nodes) {
        if (depth > limits::sceneDepth) {
            throw Error(
                fmt::format("objects are nested deeper than the limit of {}", limits::sceneDepth));
        }
        checkDepth(node.children, depth + 1);
    }
}

void checkPatterns(const Scene& scene, const std::set<std::string>& names) {
    std::map<std::string_view, const Material*> byName;
    for (const Material& material : scene.materials) {
        const std::string owner = "material " + quote(material.name);
        if (!byName.emplace(material.name, &material).second) {
            throw Error(owner + " is defined twice");
        }
        requireKnown(owner, "material", material.first, names);
        requireKnown(owner, "material", material.second, names);
        if (material.pattern != Pattern::None &&
            (material.first.empty() || material.second.empty())) {
            throw Error(owner + ": a pattern needs a first and a second material");
        }
    }
    for (const Material& material : scene.materials) {
        std::vector<const Material*> tree{&material};
        for (std::size_t i = 0; i < tree.size(); ++i) {
            if (tree[i]->pattern != Pattern::None) {
                tree.push_back(byName.at(tree[i]->first));
                tree.push_back(byName.at(tree[i]->second));
            }
            if (tree.size() > limits::patternMaterials) {
                throw Error(fmt::format("material {}: its pattern contains itself, or more than "
                                        "the limit of {} materials",
                                        quote(material.name), limits::patternMaterials));
            }
        }
    }
}

} // namespace

void validate(const Scene& scene) {
    if (scene.lights.size() > limits::lights) {
        throw Error(fmt::format("{} lights are more than the limit of {}", scene.lights.size(),
                                limits::lights));
    }
    if (scene.camera.position == scene.camera.target) {
        throw Error("camera: its position and its target are the same point");
    }
    if (scene.camera.fovDegrees >= 180 && scene.camera.projection != Projection::Fisheye) {
        throw Error("camera: only a fisheye has a field of view of 180 degrees or more");
    }
    checkDepth(scene.nodes, 1);
    std::set<std::string> materials;
    std::set<std::string> lights;
    std::set<std::string> nodes;
    for (const Material& material : scene.materials) {
        materials.insert(material.name);
    }
    for (const Light& light : scene.lights) {
        lights.insert(light.name);
    }
    checkPatterns(scene, materials);
    forEachNode(scene.nodes, [&](const Node& node) {
        const std::string owner = "object " + quote(node.name);
        if (!nodes.insert(node.name).second) {
            throw Error(owner + " is defined twice");
        }
        for (const std::string& material : node.materials) {
            requireKnown(owner, "material", material, materials);
        }
        requireKnown(owner, "light", node.glowsWith, lights);
    });
    requireKnown("camera", "object", scene.camera.follow, nodes);
    for (const Light& light : scene.lights) {
        requireKnown("light " + quote(light.name), "object", light.object, nodes);
    }
}

} // namespace shaderlab
