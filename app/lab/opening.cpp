#include "lab/opening.h"

#include "core/image_file.h"
#include "core/limits.h"
#include "effect/stage_files.h"
#include "scene/course_scene.h"
#include "scene/presets.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"
#include "scene/settings.h"
#include "world/frame.h"

#include <utility>

namespace shaderlab {
namespace {

/// A damaged file's numbers must not get into a scene, which could then not be saved.
float sane(float value) {
    return value > 0 ? std::min(value, 1e6F) : 0;
}

glm::vec3 sane(const glm::vec3& color) {
    return {sane(color.r), sane(color.g), sane(color.b)};
}

/// What a mesh's file asks for, without names. Vertex colours ask for white.
std::vector<Material> materialsOf(const MeshAsset& asset) {
    std::vector<Material> materials;
    for (const MeshMaterial& from : asset.materials) {
        materials.push_back({.diffuse = sane(from.diffuse),
                             .specular = sane(from.specular),
                             .shininess = std::max(sane(from.shininess), 1.0F),
                             .eta = std::max(sane(from.eta), 0.001F),
                             .emission = sane(from.emission),
                             // Exporters that mix up opacity and transparency would hide the mesh.
                             .opacity = from.opacity > 0 && from.opacity < 1 ? from.opacity : 1,
                             .metallic = std::min(sane(from.metallic), 1.0F),
                             .roughness = std::min(sane(from.roughness), 1.0F),
                             .texture = from.texture,
                             .normalMap = from.normalMap,
                             .heightMap = from.heightMap});
    }
    if (materials.empty() && !asset.mesh.colors.empty()) {
        materials.push_back({.diffuse = glm::vec3(1), .specular = glm::vec3(0.2F)});
    }
    return materials;
}

void importMaterials(Scene& scene, Node& node, const MeshAsset& asset, UniqueNames& names) {
    node.materials.clear();
    for (Material& material : materialsOf(asset)) {
        const std::size_t slot = node.materials.size();
        const std::string wanted =
            asset.materials.empty() ? "vertex-colors" : asset.materials[slot].name;
        material.name = names.take(wanted.empty() ? "material" : wanted);
        node.materials.push_back(material.name);
        scene.materials.push_back(std::move(material));
    }
    if (node.materials.empty()) {
        if (!names.isTaken(defaultMaterial().name)) {
            names.reserve(scene.materials.emplace_back(defaultMaterial()).name);
        }
        node.materials = {defaultMaterial().name};
    }
}

/// Also drops the materials that the node had, where nothing else needs them.
void replaceMaterials(Scene& scene, Node& node, const MeshAsset& asset) {
    std::set<std::string> dropped(node.materials.begin(), node.materials.end());
    node.materials.clear();
    dropped.erase(defaultMaterial().name); // The user's own, for when a plain mesh comes back.
    removeUnusedMaterials(scene, dropped);
    UniqueNames names = materialNames(scene);
    importMaterials(scene, node, asset, names);
}

bool wearsMaterialsOf(Scene& scene, const Node& node, const MeshAsset& asset) {
    std::vector<Material> worn;
    for (const std::string& name : node.materials) {
        worn.push_back(*findMaterial(scene, name));
        worn.back().name.clear();
    }
    const std::vector<Material> own = materialsOf(asset);
    return own.empty() ? node.materials == Names{defaultMaterial().name} : worn == own;
}

/// A coarse version of a built-in shape tells it, and takes no time to make.
float reachOf(Node node, Assets& assets, Progress& progress) {
    node.facets = node.stacks = 4;
    return assets.mesh(node, progress)->mesh.reach;
}

/// One name for the stages of one shader, the same as the menu's where they go together anyway.
std::string shaderNameFor(const Names& paths) {
    std::set<Stage> stages;
    for (const std::string& path : paths) {
        if (const auto other = stageNameOf(path)) {
            stages.insert(other->stage);
        }
    }
    const bool isOneShader = paths.size() > 1 && stages.size() == paths.size();
    if (!isOneShader && splitStages(paths.front()).size() > 1) {
        return paths.front();
    }
    const StageFiles own = findStageFiles(paths.front(), {});
    if (isOneShader && !std::ranges::all_of(paths, [&](const auto& p) {
            return p == own.vertex || p == own.geometry || p == own.fragment;
        })) {
        return join(paths, ",");
    }
    return own.main().string();
}

} // namespace

bool isOpenable(const fs::path& path) {
    return isOneOf(extensionOf(path), {".json", ".txt"}) || isMeshFile(path) || isImageFile(path) ||
           hasShaderExtension(path.string());
}

FileKind fileKindOf(const std::string& path) {
    if (isFolder(path) || hasShaderExtension(path)) {
        return FileKind::Shader;
    }
    if (!isOpenable(path)) {
        openFile(path, limits::meshBytes); // That it is missing would be the better message.
        throw Error({path}, "not a kind of file that the lab opens: a mesh, a shader, an image, or "
                            "a scene (.json or .txt)");
    }
    return isMeshFile(path)    ? FileKind::Mesh
           : isImageFile(path) ? FileKind::Image
                               : FileKind::Scene;
}

Names exampleNames(const Assets& assets) {
    Names names;
    for (const fs::path& path : listFolder(assets.folder() / "scenes")) {
        if (extensionOf(path) == ".json") {
            names.push_back(path.stem().string());
        }
    }
    return names;
}

Scene openScene(const std::string& nameOrPath, Assets& assets, Progress& progress) {
    const bool isExample = isBuiltInName(nameOrPath);
    if (isExample && !isListed(nameOrPath, exampleNames(assets))) {
        throw Error(unknownName("scene", nameOrPath, exampleNames(assets)));
    }
    const fs::path path = absolutePath(
        isExample ? assets.folder() / "scenes" / (nameOrPath + ".json") : fs::path(nameOrPath));
    return atPlace({path.string()}, [&] {
        const std::string text = readText(path, limits::sceneBytes);
        const bool isJson = extensionOf(path) == ".json" || trim(text).starts_with('{');
        Scene scene = (isJson ? sceneFromJson : sceneFromCourseText)(text, path.parent_path());
        UniqueNames names = materialNames(scene);
        forEachNode(scene.nodes, [&](Node& node) {
            if (!node.isGroup() && node.materials.empty()) {
                importMaterials(scene, node, *assets.mesh(node, progress), names);
            }
        });
        assets.preload(scene, progress);
        return scene;
    });
}

void useMesh(Scene& scene, const std::string& object, const std::string& mesh, Assets& assets,
             Progress& progress) {
    Node& node = *findNode(scene.nodes, object);
    const bool hadItsOwn = node.isGroup() || (!isBuiltInName(node.mesh) &&
                                              !materialsOf(*assets.mesh(node, progress)).empty());
    const float reachBefore = node.shape == Shape::Mesh && !node.isGroup() && node.fit
                                  ? reachOf(node, assets, progress)
                                  : 0;
    node.shape = Shape::Mesh;
    node.mesh = mesh;
    node.fit = true;
    node.facets = node.stacks = 0;
    const SharedMeshAsset asset = assets.mesh(node, progress);
    if (hadItsOwn || !materialsOf(*asset).empty()) {
        replaceMaterials(scene, node, *asset);
    }
    // A cube's corners reach much farther than a teapot's spout, so the camera makes room.
    const float reach = reachOf(node, assets, progress);
    if (countObjects(scene) == 1 && reachBefore > 0 && reach > 0 && reach != reachBefore) {
        scene.camera = dollied(scene.camera, reach / reachBefore);
    }
}

std::string addMesh(Scene& scene, const std::string& mesh, Assets& assets, Progress& progress) {
    const Bounds others = countObjects(scene) > 0 ? evaluate(scene, {}, assets).subject
                                                  : Bounds{glm::vec3(0), glm::vec3(-1.3F)};
    std::string name = addNode(scene, {.name = fs::path(mesh).stem().string(),
                                       .translation = {others.max.x + 1.3F, 0, 0}});
    useMesh(scene, name, mesh, assets, progress);
    if (scene.camera.follow.empty()) {
        scene.camera = framed(scene.camera, evaluate(scene, {}, assets).subject, {1, 1});
    }
    return name;
}

ImageUse guessImageUse(const fs::path& path) {
    const std::string name = lowerCase(path.stem().string());
    return extensionOf(path) == ".hdr"                          ? ImageUse::Environment
           : contains(name, "normal") || name.ends_with("_nrm") ? ImageUse::NormalMap
           : contains(name, "height") || contains(name, "bump") ? ImageUse::HeightMap
                                                                : ImageUse::Texture;
}

void useImage(Material& material, const std::string& image, ImageUse use) {
    if (use == ImageUse::Texture) {
        material.texture = image;
        if (material.diffuse == defaultMaterial().diffuse) { // Nobody's choice of tint.
            material.diffuse = glm::vec3(1);
        }
    } else { // A normal map would hide a new height map.
        material.normalMap = use == ImageUse::NormalMap ? image : "";
        material.heightMap = use == ImageUse::HeightMap ? image : material.heightMap;
    }
}

void useImage(Scene& scene, const std::string& object, const std::string& image, ImageUse use,
              Assets& assets) {
    assets.requireImage(image);
    if (use == ImageUse::Environment) {
        scene.settings.environment = image;
        return;
    }
    const Node* node = object.empty() ? nullptr : findNode(scene.nodes, object);
    for (Material& material : scene.materials) {
        if (node == nullptr || isListed(material.name, node->materials)) {
            useImage(material, image, use);
        }
    }
}

void openFiles(Scene& scene, const Names& files, const std::string& object, Assets& assets,
               Progress& progress) {
    std::map<FileKind, Names> byKind;
    for (const std::string& file : files) {
        const FileKind kind = fileKindOf(file);
        byKind[kind].push_back(kind == FileKind::Shader && !isBuiltInName(file)
                                   ? resolveName(file, FieldKind::Shader)
                                   : absolutePath(file).string());
    }
    if (byKind[FileKind::Scene].size() > 1) {
        throw Error({byKind[FileKind::Scene][1]}, "only one scene can be open at a time");
    }
    std::string target = object;
    for (const std::string& path : byKind[FileKind::Scene]) {
        scene = openScene(path, assets, progress);
        target.clear();
    }
    std::string replaced =
        target.empty() && countObjects(scene) == 1 ? firstObject(scene)->name : target;
    for (const std::string& mesh : byKind[FileKind::Mesh]) {
        if (replaced.empty()) {
            addMesh(scene, mesh, assets, progress);
        } else {
            useMesh(scene, std::exchange(replaced, ""), mesh, assets, progress);
        }
    }
    for (const std::string& image : byKind[FileKind::Image]) {
        useImage(scene, target, image, guessImageUse(image), assets);
    }
    if (const Names& shaders = byKind[FileKind::Shader]; !shaders.empty()) {
        const std::string shader = shaderNameFor(shaders);
        for (const std::string& path : splitStages(shader)) {
            readText(path, limits::shaderBytes);
        }
        useShaderEverywhere(scene, shader);
    }
}

void reloadFiles(Scene& scene, const std::set<fs::path>& changed, Assets& assets,
                 Progress& progress) {
    std::map<std::string, SharedMeshAsset> before;
    forEachNode(scene.nodes, [&](const Node& node) {
        if (!node.isGroup() && !isBuiltInName(node.mesh)) {
            before[node.name] = assets.mesh(node, progress);
        }
    });
    for (const fs::path& file : changed) {
        assets.invalidate(file);
    }
    forEachNode(scene.nodes, [&](Node& node) {
        if (const auto old = before.find(node.name); old != before.end()) {
            const SharedMeshAsset fresh = assets.mesh(node, progress);
            if (materialsOf(*fresh) != materialsOf(*old->second) &&
                wearsMaterialsOf(scene, node, *old->second)) {
                replaceMaterials(scene, node, *fresh);
            }
        }
    });
    assets.preload(scene, progress);
}

} // namespace shaderlab
