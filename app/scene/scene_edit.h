// Queries, and the edits that must keep a scene's names and references whole.
#pragma once

#include "scene/scene.h"

#include <set>

namespace shaderlab {

const Node* findNode(const std::vector<Node>& nodes, std::string_view name);
Node* findNode(std::vector<Node>& nodes, std::string_view name);
Material* findMaterial(Scene& scene, std::string_view name);
/// The first node that draws something.
Node* firstObject(Scene& scene);
int countObjects(const Scene& scene);

/// Hands out `name`, then `name-2`, `name-3`...
class UniqueNames {
public:
    void reserve(const std::string& name) { taken_.insert(name); }
    bool isTaken(const std::string& name) const { return taken_.contains(name); }
    std::string take(const std::string& wanted);

private:
    std::set<std::string> taken_;
    std::map<std::string, int> lastNumber_;
};

UniqueNames nodeNames(const Scene& scene);
UniqueNames materialNames(const Scene& scene);
/// Each once, in the order of the lights.
Names lightNames(const Scene& scene);
/// The scene's own first, then those that objects name.
Names shadersInUse(const Scene& scene);

/// The environment and the materials' maps.
std::set<std::string> imagesOf(const Scene& scene);
/// The node's own, or else the scene's. The node may be null.
const std::string& shaderOf(const Scene& scene, const Node* node);
ShaderSettings settingsOf(const Scene& scene, const std::string& shader);

/// These return the name that the node or material got.
std::string addNode(Scene& scene, Node node, std::string_view parent = {});
std::string renameNode(Scene& scene, const std::string& from, const std::string& to);
std::string addMaterial(Scene& scene, Material material);
void removeNode(Scene& scene, const std::string& name);
/// An empty parent is the top level. A node cannot move into itself.
void reparentNode(Scene& scene, const std::string& name, const std::string& parent);
/// Those of `candidates` that no object and no pattern uses.
void removeUnusedMaterials(Scene& scene, const std::set<std::string>& candidates);

void addLight(Scene& scene, LightKind kind);
void renameLight(Scene& scene, const std::string& from, const std::string& to);
void removeLight(Scene& scene, std::size_t index);
void switchLights(Scene& scene, std::string_view name, bool on);
void useShaderEverywhere(Scene& scene, const std::string& shader);

using PathMap = std::function<std::string(const std::string&, FieldKind)>;
/// Replaces each file in a field's value, which for a shader may be several. Built-in names stay.
std::string mapPathsIn(const std::string& name, FieldKind kind, const PathMap& map);
/// The same for every field of the scene.
void mapPaths(Scene& scene, const PathMap& map);

/// Refuses dangling references and what is past a limit.
void validate(const Scene& scene);

} // namespace shaderlab
