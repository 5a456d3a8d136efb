#pragma once

#include "core/image.h"
#include "geometry/source_mesh.h"
#include "scene/scene.h"

#include <mutex>
#include <set>

namespace shaderlab {

/// A mesh, and what else its file said.
struct MeshAsset {
    Mesh mesh;
    std::vector<MeshMaterial> materials;
    std::map<std::string, std::string> embeddedImages;
    std::vector<fs::path> files;
};

using SharedMeshAsset = std::shared_ptr<const MeshAsset>;

enum class ImageForm { Plain, Normals, ShownEnvironment };

/// Loads what scenes name, once. Any thread may use it.
class Assets {
public:
    explicit Assets(fs::path folder) : folder_(std::move(folder)) {}

    const fs::path& folder() const { return folder_; }

    /// A mesh that cannot be loaded is an error, unless an earlier version of it can stand in.
    SharedMeshAsset mesh(const Node& node, Progress& progress);
    /// An image that cannot be loaded is a warning, and null.
    SharedImage image(const std::string& name, ImageForm form = ImageForm::Plain);
    /// For an image that the user has just chosen, where failing is an error.
    void requireImage(const std::string& name);
    /// From the material's normal map or its height map, or else a brick wall.
    SharedImage normalMap(const Material& material);

    /// Whether preload() would find nothing to do.
    bool has(const Scene& scene);
    void preload(const Scene& scene, Progress& progress);
    /// Lets go of what the scene does not use, but for a little that undo may want back.
    void trim(const Scene& scene);

    /// Whatever was read from this file is read again on its next use.
    void invalidate(const fs::path& file);
    /// The files that the scene's loaded meshes and images come from.
    std::set<fs::path> filesOf(const Scene& scene);
    Diagnostics takeWarnings();

private:
    using MeshKey =
        std::tuple<Shape, std::string, std::array<float, 9>, bool, Normals, float, int, int, bool>;
    template <typename Asset>
    struct Entry {
        Asset asset;
        bool stale = false;
    };

    static MeshKey keyOf(const Node& node);
    SharedMeshAsset loadMesh(const Node& node, Progress& progress);
    Image loadImage(const std::string& name);
    SharedImage makeImage(const std::string& name, ImageForm form);
    void warn(Diagnostic diagnostic);

    fs::path folder_;
    std::mutex mutex_; // Never held while loading.
    std::map<MeshKey, Entry<SharedMeshAsset>> meshes_;
    std::map<std::pair<std::string, ImageForm>, Entry<SharedImage>> images_;
    Diagnostics warnings_;
};

/// The file that an image's name stands for: `model.glb#0` is inside `model.glb`.
fs::path fileOfImage(const std::string& name);

} // namespace shaderlab
