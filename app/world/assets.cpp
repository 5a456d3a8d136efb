#include "world/assets.h"

#include "core/image_file.h"
#include "geometry/mesh_builder.h"
#include "geometry/shapes.h"
#include "scene/scene_edit.h"
#include "world/environment.h"
#include "world/textures.h"

#include <cstring>
#include <utility>

namespace shaderlab {
namespace {

constexpr std::size_t spareBytes = 64 << 20;
constexpr std::size_t spareCount = 32;

template <typename Visit>
void forEachObject(const Scene& scene, Visit visit) {
    forEachNode(scene.nodes, [&](const Node& node) {
        if (!node.isGroup()) {
            visit(node);
        }
    });
}

} // namespace

fs::path fileOfImage(const std::string& name) {
    const std::string before = name.substr(0, name.rfind('#'));
    return isMeshFile(before) && !isImageFile(name) ? before : name;
}

Assets::MeshKey Assets::keyOf(const Node& node) {
    std::array<float, 9> corners{};
    if (node.shape == Shape::Triangle) {
        std::memcpy(corners.data(), &node.corners, sizeof corners);
    }
    const bool hasFacets = defaultFacets(node.meshName()) > 0;
    return {node.shape,
            node.shape == Shape::Mesh ? node.mesh : "",
            corners,
            node.fit,
            node.normals,
            node.creaseDegrees,
            hasFacets ? node.facets : 0,
            hasFacets ? node.stacks : 0,
            hasFacets && node.alternate};
}

SharedMeshAsset Assets::loadMesh(const Node& node, Progress& progress) {
    const std::string name = node.meshName();
    SourceMesh source = node.shape == Shape::Triangle
                            ? makeTriangle({node.corners[0], node.corners[1], node.corners[2]})
                        : node.shape == Shape::Plane ? makeHorizonDisc()
                        : isBuiltInName(name)
                            ? makeBuiltInMesh(name, {node.facets, node.stacks, node.alternate},
                                              folder_ / "meshes", progress)
                            : readMesh(name, progress);
    BuildOptions options{node.normals == Normals::File, node.creaseDegrees, node.fit};
    if (!options.keepNormals || name == "bunny") { // A scan has no creases.
        options.creaseDegrees = node.normals == Normals::Flat ? 0 : 180;
    }
    for (const Diagnostic& warning : source.warnings) {
        warn(warning);
    }
    Mesh mesh = buildMesh(source, options, progress);
    if (node.normals == Normals::Constant) {
        std::ranges::fill(mesh.normals, glm::vec3(0, 0, 1));
    }
    return std::make_shared<const MeshAsset>(MeshAsset{std::move(mesh), std::move(source.materials),
                                                       std::move(source.embeddedImages),
                                                       std::move(source.files)});
}

SharedMeshAsset Assets::mesh(const Node& node, Progress& progress) {
    const MeshKey key = keyOf(node);
    SharedMeshAsset asset;
    {
        const std::lock_guard lock(mutex_);
        if (const auto found = meshes_.find(key); found != meshes_.end()) {
            asset = found->second.asset;
            if (!std::exchange(found->second.stale, false)) { // A save during the load counts.
                return asset;
            }
        }
    }
    try {
        asset = loadMesh(node, progress);
    } catch (const Error& error) {
        if (!asset) {
            throw;
        }
        warn(error.diagnostic());
    }
    const std::lock_guard lock(mutex_);
    return meshes_[key].asset = asset;
}

Image Assets::loadImage(const std::string& name) {
    if (isListed(name, builtInEnvironmentNames())) {
        return readImage(folder_ / "environments" / (name + ".hdr"));
    }
    if (isBuiltInName(name)) {
        return makeBuiltInTexture(name);
    }
    const fs::path file = fileOfImage(name);
    if (file == name) {
        return readImage(file);
    }
    Progress unwatched;
    const SharedMeshAsset owner = mesh({.mesh = file.string()}, unwatched);
    const auto embedded = owner->embeddedImages.find(name);
    return atPlace({name}, [&] {
        return decodeImage(embedded != owner->embeddedImages.end() ? embedded->second : "");
    });
}

SharedImage Assets::makeImage(const std::string& name, ImageForm form) {
    if (form == ImageForm::Plain) {
        return std::make_shared<const Image>(loadImage(name));
    }
    SharedImage plain = image(name);
    if (!plain || (form == ImageForm::Normals ? looksLikeNormalMap(*plain)
                                              : plain->type != ChannelType::Float)) {
        return plain;
    }
    return std::make_shared<const Image>(form == ImageForm::Normals ? normalsFromHeights(*plain)
                                                                    : shownEnvironment(*plain));
}

SharedImage Assets::image(const std::string& name, ImageForm form) {
    if (name.empty()) {
        return nullptr;
    }
    SharedImage result;
    {
        const std::lock_guard lock(mutex_);
        if (const auto found = images_.find({name, form}); found != images_.end()) {
            result = found->second.asset;
            if (!std::exchange(found->second.stale, false)) {
                return result;
            }
        }
    }
    try {
        result = makeImage(name, form);
    } catch (const Error& error) {
        warn({Severity::Warning, error.place, error.what()});
    }
    const std::lock_guard lock(mutex_);
    return images_[{name, form}].asset = result;
}

void Assets::requireImage(const std::string& name) {
    SharedImage loaded = makeImage(name, ImageForm::Plain);
    invalidate(name);
    const std::lock_guard lock(mutex_);
    images_[{name, ImageForm::Plain}] = {std::move(loaded)};
}

SharedImage Assets::normalMap(const Material& material) {
    const SharedImage own = image(
        material.normalMap.empty() ? material.heightMap : material.normalMap, ImageForm::Normals);
    return own ? own : image("brick_normal");
}

bool Assets::has(const Scene& scene) {
    const std::lock_guard lock(mutex_);
    const auto isFresh = [](const auto& cache, const auto& key) {
        const auto found = cache.find(key);
        return found != cache.end() && !found->second.stale;
    };
    bool all = std::ranges::all_of(imagesOf(scene), [&](const std::string& name) {
        return isFresh(images_, std::pair(name, ImageForm::Plain));
    });
    forEachObject(scene, [&](const Node& node) { all = all && isFresh(meshes_, keyOf(node)); });
    return all;
}

void Assets::preload(const Scene& scene, Progress& progress) {
    forEachObject(scene, [&](const Node& node) { mesh(node, progress); });
    for (const std::string& name : imagesOf(scene)) {
        progress.report(0.95);
        image(name);
    }
}

void Assets::trim(const Scene& scene) {
    std::set<MeshKey> used;
    forEachObject(scene, [&](const Node& node) { used.insert(keyOf(node)); });
    std::set<std::string> names = imagesOf(scene);
    for (const auto& shader : scene.shaders) {
        for (const auto& value : shader.second.values) {
            names.insert(toText(value.second));
        }
    }
    std::size_t bytes = 0;
    std::size_t count = 0;
    // Unused files are not watched, so only what is built in can be trusted to stay the same.
    const auto isTooMuch = [&](const std::string& name, std::size_t size) {
        return !isBuiltInName(name) || (bytes += size) > spareBytes || ++count > spareCount;
    };
    const std::lock_guard lock(mutex_);
    std::erase_if(images_, [&](const auto& entry) {
        const SharedImage& image = entry.second.asset;
        return !names.contains(entry.first.first) && image.use_count() <= 1 &&
               isTooMuch(entry.first.first, image ? image->data.size() : 0);
    });
    std::erase_if(meshes_, [&](const auto& entry) {
        return !used.contains(entry.first) &&
               isTooMuch(std::get<std::string>(entry.first),
                         12 * entry.second.asset->mesh.indices.size());
    });
}

void Assets::invalidate(const fs::path& file) {
    const std::lock_guard lock(mutex_);
    for (auto& [key, entry] : meshes_) {
        if (std::ranges::find(entry.asset->files, file) != entry.asset->files.end()) {
            entry.stale = true;
        }
    }
    for (auto& [key, entry] : images_) {
        if (fileOfImage(key.first) == file) {
            entry.stale = true;
        }
    }
}

std::set<fs::path> Assets::filesOf(const Scene& scene) {
    std::set<fs::path> files;
    const std::lock_guard lock(mutex_);
    for (const auto& entry : images_) {
        if (!isBuiltInName(entry.first.first)) {
            files.insert(fileOfImage(entry.first.first));
        }
    }
    forEachObject(scene, [&](const Node& node) {
        if (const auto found = isBuiltInName(node.mesh) ? meshes_.end() : meshes_.find(keyOf(node));
            found != meshes_.end()) {
            files.insert(found->second.asset->files.begin(), found->second.asset->files.end());
        }
    });
    return files;
}

void Assets::warn(Diagnostic diagnostic) {
    const std::lock_guard lock(mutex_);
    if (std::ranges::find(warnings_, diagnostic) == warnings_.end()) {
        warnings_.push_back(std::move(diagnostic));
    }
}

Diagnostics Assets::takeWarnings() {
    const std::lock_guard lock(mutex_);
    return std::exchange(warnings_, {});
}

} // namespace shaderlab
