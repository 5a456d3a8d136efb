#include "scene/scene_edit.h"

#include "core/error.h"
#include "core/files.h"
#include "core/limits.h"

#include <utility>

namespace shaderlab {
namespace {

std::optional<Node> takeNode(std::vector<Node>& nodes, const std::string& name) {
    for (auto node = nodes.begin(); node != nodes.end(); ++node) {
        if (node->name == name) {
            Node taken = std::move(*node);
            nodes.erase(node);
            return taken;
        }
        if (auto taken = takeNode(node->children, name)) {
            return taken;
        }
    }
    return std::nullopt;
}

std::vector<Node>& childrenOf(Scene& scene, std::string_view parent) {
    Node* found = parent.empty() ? nullptr : findNode(scene.nodes, parent);
    return found != nullptr ? found->children : scene.nodes;
}

void retargetGlow(Scene& scene, const std::string& from, const std::string& to) {
    forEachNode(scene.nodes,
                [&](Node& node) { node.glowsWith = node.glowsWith == from ? to : node.glowsWith; });
}

} // namespace

const Node* findNode(const std::vector<Node>& nodes, std::string_view name) {
    for (const Node& node : nodes) {
        if (const Node* found = node.name == name ? &node : findNode(node.children, name)) {
            return found;
        }
    }
    return nullptr;
}

Node* findNode(std::vector<Node>& nodes, std::string_view name) {
    return const_cast<Node*>(findNode(std::as_const(nodes), name));
}

Material* findMaterial(Scene& scene, std::string_view name) {
    const auto found = std::ranges::find(scene.materials, name, &Material::name);
    return found == scene.materials.end() ? nullptr : &*found;
}

Node* firstObject(Scene& scene) {
    Node* first = nullptr;
    forEachNode(scene.nodes,
                [&](Node& node) { first = first != nullptr || node.isGroup() ? first : &node; });
    return first;
}

int countObjects(const Scene& scene) {
    int count = 0;
    forEachNode(scene.nodes, [&](const Node& node) { count += node.isGroup() ? 0 : 1; });
    return count;
}

std::string UniqueNames::take(const std::string& wanted) {
    std::string name = wanted;
    while (!taken_.insert(name).second) {
        name = fmt::format("{}-{}", wanted, ++lastNumber_.try_emplace(wanted, 1).first->second);
    }
    return name;
}

UniqueNames nodeNames(const Scene& scene) {
    UniqueNames names;
    forEachNode(scene.nodes, [&](const Node& node) { names.reserve(node.name); });
    return names;
}

UniqueNames materialNames(const Scene& scene) {
    UniqueNames names;
    for (const Material& material : scene.materials) {
        names.reserve(material.name);
    }
    return names;
}

Names lightNames(const Scene& scene) {
    Names names;
    for (const Light& light : scene.lights) {
        if (!isListed(light.name, names)) {
            names.push_back(light.name);
        }
    }
    return names;
}

Names shadersInUse(const Scene& scene) {
    Names names{scene.settings.shader};
    forEachNode(scene.nodes, [&](const Node& node) {
        if (!node.shader.empty() && !isListed(node.shader, names)) {
            names.push_back(node.shader);
        }
    });
    return names;
}

std::set<std::string> imagesOf(const Scene& scene) {
    std::set<std::string> names{scene.settings.environment};
    for (const Material& material : scene.materials) {
        names.insert({material.texture, material.normalMap, material.heightMap});
    }
    names.erase("");
    return names;
}

const std::string& shaderOf(const Scene& scene, const Node* node) {
    return node != nullptr && !node->shader.empty() ? node->shader : scene.settings.shader;
}

ShaderSettings settingsOf(const Scene& scene, const std::string& shader) {
    const auto found = scene.shaders.find(shader);
    return found != scene.shaders.end() ? found->second : ShaderSettings();
}

std::string addNode(Scene& scene, Node node, std::string_view parent) {
    UniqueNames names = nodeNames(scene);
    node.name = names.take(node.name);
    forEachNode(node.children, [&](Node& child) { child.name = names.take(child.name); });
    return childrenOf(scene, parent).emplace_back(std::move(node)).name;
}

std::string renameNode(Scene& scene, const std::string& from, const std::string& to) {
    Node* node = findNode(scene.nodes, from);
    if (node == nullptr || to.empty() || to == from) {
        return from;
    }
    std::string name = nodeNames(scene).take(to);
    for (Light& light : scene.lights) {
        light.object = light.object == from ? name : light.object;
    }
    scene.camera.follow = scene.camera.follow == from ? name : scene.camera.follow;
    node->name = name;
    return name;
}

std::string addMaterial(Scene& scene, Material material) {
    material.name = materialNames(scene).take(material.name);
    return scene.materials.emplace_back(std::move(material)).name;
}

void removeNode(Scene& scene, const std::string& name) {
    takeNode(scene.nodes, name);
    const UniqueNames left = nodeNames(scene);
    for (std::size_t i = scene.lights.size(); i-- > 0;) {
        if (!scene.lights[i].object.empty() && !left.isTaken(scene.lights[i].object)) {
            removeLight(scene, i);
        }
    }
    if (!left.isTaken(scene.camera.follow)) {
        scene.camera.follow.clear();
    }
}

void reparentNode(Scene& scene, const std::string& name, const std::string& parent) {
    const Node* node = findNode(scene.nodes, name);
    if (node != nullptr && name != parent && findNode(node->children, parent) == nullptr) {
        Node moved = *takeNode(scene.nodes, name);
        childrenOf(scene, parent).push_back(std::move(moved));
    }
}

void removeUnusedMaterials(Scene& scene, const std::set<std::string>& candidates) {
    std::set<std::string> used;
    forEachNode(scene.nodes, [&](const Node& node) {
        used.insert(node.materials.begin(), node.materials.end());
    });
    for (const Material& material : scene.materials) {
        used.insert({material.first, material.second});
    }
    std::erase_if(scene.materials, [&](const Material& material) {
        return candidates.contains(material.name) && !used.contains(material.name);
    });
}

void addLight(Scene& scene, LightKind kind) {
    if (scene.lights.size() >= limits::lights) {
        throw Error(fmt::format("a scene is limited to {} lights", limits::lights));
    }
    UniqueNames names;
    for (const Light& light : scene.lights) {
        names.reserve(light.name);
    }
    // Beside the subject and in view, where its effect and its handle show at once.
    const Camera& camera = scene.camera;
    const glm::vec3 toEye = camera.position - camera.target;
    const float side = scene.lights.size() % 2 == 0 ? -1.0F : 1.0F;
    const glm::vec3 offset = toEye * 0.3F + camera.up * glm::length(toEye) * 0.13F +
                             glm::cross(camera.up, toEye) * (0.15F * side);
    Light light{
        .kind = kind, .intensity = 0.6F, .position = camera.target + offset, .direction = -offset};
    light.name = names.take(kind == LightKind::Directional ? "sun"
                            : kind == LightKind::Point     ? "bulb"
                                                           : "spot");
    light.innerDegrees = 12;
    light.outerDegrees = 18;
    scene.lights.push_back(light);
}

void renameLight(Scene& scene, const std::string& from, const std::string& to) {
    for (Light& light : scene.lights) {
        light.name = light.name == from ? to : light.name;
    }
    retargetGlow(scene, from, to);
}

void removeLight(Scene& scene, std::size_t index) {
    const std::string name = scene.lights.at(index).name;
    scene.lights.erase(scene.lights.begin() + static_cast<std::ptrdiff_t>(index));
    if (!isListed(name, lightNames(scene))) {
        retargetGlow(scene, name, "");
    }
}

void switchLights(Scene& scene, std::string_view name, bool on) {
    for (Light& light : scene.lights) {
        light.enabled = light.name == name ? on : light.enabled;
    }
}

void useShaderEverywhere(Scene& scene, const std::string& shader) {
    scene.settings.shader = shader;
    forEachNode(scene.nodes, [](Node& node) { node.shader.clear(); });
}

std::string mapPathsIn(const std::string& name, FieldKind kind, const PathMap& map) {
    Names paths = kind == FieldKind::Shader ? splitStages(name) : Names{name};
    for (std::string& path : paths) {
        path = isBuiltInName(path) ? path : map(path, kind);
    }
    return join(paths, ",");
}

void mapPaths(Scene& scene, const PathMap& map) {
    const auto mapFields = [&](auto& value) {
        for (const Field& field : fieldsOf(value).list) {
            if (field.isPath()) {
                field.set(mapPathsIn(toText(field.get()), field.kind, map));
            }
        }
    };
    mapFields(scene.settings);
    std::ranges::for_each(scene.materials, mapFields);
    forEachNode(scene.nodes, mapFields);
    std::map<std::string, ShaderSettings> shaders;
    for (auto& [name, settings] : scene.shaders) {
        std::ranges::for_each(settings.passes, mapFields);
        settings.dialect = extensionOf(settings.dialect) == ".json"
                               ? map(settings.dialect, FieldKind::Text)
                               : settings.dialect;
        for (auto& [uniform, value] :
             settings.values) { // Text is an image, or a choice's bare name.
            if (const auto* text = std::get_if<std::string>(&value)) {
                value = mapPathsIn(*text, FieldKind::Image, map);
            }
        }
        shaders[mapPathsIn(name, FieldKind::Shader, map)] = std::move(settings);
    }
    scene.shaders = std::move(shaders);
}

} // namespace shaderlab
