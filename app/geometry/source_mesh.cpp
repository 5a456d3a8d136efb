#include "geometry/source_mesh.h"

#include "core/limits.h"

namespace shaderlab {

void checkTriangleCount(double triangles) {
    if (triangles > limits::triangles) {
        throw Error(
            fmt::format("{:.0f} triangles are more than the limit of 100 million", triangles));
    }
}

void SourceMesh::setPositions(std::span<const glm::dvec3> exact) {
    if (corners.empty()) {
        throw Error("the file has no faces");
    }
    std::vector<char> used(exact.size());
    for (const Index corner : corners) {
        used[corner] = 1;
    }
    min = max = exact[corners[0]];
    for (std::size_t i = 0; i < exact.size(); ++i) {
        if (used[i] != 0) {
            if (!(std::abs(exact[i].x) + std::abs(exact[i].y) + std::abs(exact[i].z) < 1e300)) {
                throw Error(fmt::format("vertex {} is not a finite number", i + 1));
            }
            min = glm::min(min, exact[i]);
            max = glm::max(max, exact[i]);
        }
    }
    origin = (min + max) * 0.5;
    const glm::dvec3 half = (max - min) * 0.5;
    unit = std::max({half.x, half.y, half.z});
    unit = unit > 0 ? unit : 1;
    positions.resize(exact.size());
    for (std::size_t i = 0; i < exact.size(); ++i) {
        // Adding zero turns -0 into 0, which welding compares by its bits.
        positions[i] = used[i] != 0 ? glm::vec3((exact[i] - origin) / unit) + 0.0F : glm::vec3(0);
    }
}

std::string SourceMesh::findTexture(const fs::path& namedIn, const std::string& name) {
    if (name.empty()) {
        return {};
    }
    const fs::path folder = namedIn.parent_path();
    if (const auto found = findReferencedFile(folder, name)) {
        return found->string();
    }
    const Diagnostic warning{Severity::Warning,
                             {namedIn.string()},
                             "texture not found: " +
                                 (folder / replaceAll(name, "\\", "/")).string()};
    if (std::ranges::find(warnings, warning) == warnings.end()) {
        warnings.push_back(warning);
    }
    return {};
}

bool isMeshFile(const fs::path& path) {
    return isOneOf(extensionOf(path),
                   {".obj", ".ply", ".stl", ".off", ".3ds", ".gltf", ".glb", ".fbx"});
}

SourceMesh readMesh(const fs::path& path, Progress& progress) {
    return atPlace({path.string()}, [&] {
        openFile(path, limits::meshBytes);
        if (!isMeshFile(path)) {
            throw Error(
                "not a mesh format that the lab reads: OBJ, PLY, STL, OFF, 3DS, glTF, GLB or FBX");
        }
        SourceMesh mesh =
            extensionOf(path) == ".obj" ? readObj(path, progress) : readWithAssimp(path, progress);
        mesh.files.insert(mesh.files.begin(), path);
        return mesh;
    });
}

} // namespace shaderlab
