#include "geometry/obj_chunk.h"

#include "core/limits.h"
#include "geometry/obj_filter.h"

#include <set>
#include <sstream>

#define TINYOBJLOADER_IMPLEMENTATION
#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>

namespace shaderlab {
namespace {

ObjChunk& chunkOf(void* data) {
    return *static_cast<ObjChunk*>(data);
}

tinyobj::callback_t chunkCallbacks() {
    tinyobj::callback_t on;
    on.vertex_cb = [](void* data, double x, double y, double z, double weight) {
        ObjChunk& chunk = chunkOf(data);
        if (weight != 0) {
            chunk.positions.emplace_back(x, y, z);
        } else {
            chunk.colors.resize(chunk.positions.size(), glm::vec3(1));
            chunk.colors.back() = glm::vec3(x, y, z);
        }
    };
    on.normal_cb = [](void* data, double x, double y, double z) {
        chunkOf(data).normals.emplace_back(x, y, z);
    };
    on.texcoord_cb = [](void* data, double u, double v, double) {
        chunkOf(data).texcoords.emplace_back(u, v);
    };
    on.index_cb = [](void* data, tinyobj::index_t* indices, int count) {
        ObjChunk& chunk = chunkOf(data);
        chunk.faces.push_back(
            {count,
             {static_cast<int>(chunk.positions.size()), static_cast<int>(chunk.normals.size()),
              static_cast<int>(chunk.texcoords.size())}});
        for (const tinyobj::index_t& index : std::span(indices, count)) {
            chunk.corners.push_back({index.vertex_index, index.normal_index, index.texcoord_index});
        }
    };
    on.usemtl_cb = [](void* data, const char* name, int) {
        chunkOf(data).changes.push_back({chunkOf(data).faces.size(), true, name});
    };
    on.group_cb = [](void* data, const char** names, int count) {
        chunkOf(data).changes.push_back(
            {chunkOf(data).faces.size(), false, count > 0 ? names[0] : "off"});
    };
    on.object_cb = [](void* data, const char* name) { chunkOf(data).libraries.emplace_back(name); };
    return on;
}

/// A line names one file with spaces in its name, or several files.
std::vector<fs::path> findLibraries(SourceMesh& mesh, const fs::path& objPath,
                                    const std::string& line) {
    const fs::path folder = objPath.parent_path();
    const std::string whole = replaceAll(replaceAll(line, "\\ ", " "), "\"", "");
    if (const auto found = findReferencedFile(folder, whole)) {
        return {*found};
    }
    std::vector<fs::path> files;
    for (const std::string& name : words(whole)) {
        if (const auto found = findReferencedFile(folder, name)) {
            files.push_back(*found);
        }
    }
    if (files.empty()) {
        mesh.warnings.push_back({Severity::Warning,
                                 {objPath.string()},
                                 "material file not found: " + (folder / whole).string()});
    }
    return files;
}

std::vector<tinyobj::material_t> readLibrary(const fs::path& path) {
    const std::string text = readText(path, limits::sceneBytes);
    int number = 0;
    for (const std::string& line : split(text, '\n')) { // The library would read "0,5" as 0.
        ++number;
        const Names parts = words(line.substr(0, line.find('#')));
        if (parts.size() > 1 && isOneOf(parts[0], {"Kd", "Ks", "Ke", "Ns", "Ni", "d", "Tr"}) &&
            contains(join(parts, ""), ",")) {
            throw Error({path.string(), number},
                        quote(line) + " has a comma; MTL needs decimal points");
        }
    }
    std::istringstream stream(text);
    std::map<std::string, int> byName;
    std::vector<tinyobj::material_t> materials;
    std::string ignored;
    tinyobj::LoadMtl(&byName, &materials, &stream, &ignored, &ignored);
    return materials;
}

void fill(MeshMaterial& material, const tinyobj::material_t& from, SourceMesh& mesh,
          const fs::path& library) {
    const auto color = [](const double* rgb) { return glm::vec3(rgb[0], rgb[1], rgb[2]); };
    const auto texture = [&](const std::string& name) {
        return mesh.findTexture(library, replaceAll(trim(name), "\"", ""));
    };
    material.texture = texture(from.diffuse_texname);
    material.normalMap = texture(from.normal_texname);
    material.heightMap = texture(from.bump_texname);
    // A texture without Kd gets 0.6 or black from the library, where its author meant it as it is.
    material.diffuse = color(from.diffuse);
    if (!material.texture.empty() &&
        (material.diffuse == glm::vec3(0) || material.diffuse == glm::vec3(0.6F))) {
        material.diffuse = glm::vec3(1);
    }
    material.specular = color(from.specular);
    material.emission = color(from.emission);
    material.shininess = static_cast<float>(from.shininess);
    material.eta = from.ior > 1 ? static_cast<float>(from.ior) : material.eta;
    material.opacity = static_cast<float>(from.dissolve);
    material.metallic = static_cast<float>(from.metallic);
    material.roughness =
        from.roughness > 0 ? static_cast<float>(from.roughness) : material.roughness;
}

} // namespace

ObjChunk parseObjChunk(std::string_view text) {
    ObjChunk chunk;
    std::istringstream stream(filterObj(text));
    tinyobj::LoadObjWithCallback(stream, chunkCallbacks(), &chunk);
    return chunk;
}

void readObjMaterials(SourceMesh& mesh, const fs::path& objPath, const Names& libraries) {
    std::map<std::string, MeshMaterial*> undefined;
    for (MeshMaterial& material : mesh.materials) {
        undefined[material.name] = &material;
    }
    undefined.erase("");
    const std::size_t used = undefined.size();
    for (const std::string& line : std::set(libraries.begin(), libraries.end())) {
        for (const fs::path& library : findLibraries(mesh, objPath, line)) {
            mesh.files.push_back(library);
            try {
                for (const tinyobj::material_t& from : readLibrary(library)) {
                    if (auto entry = undefined.extract(std::string(trim(from.name)))) {
                        fill(*entry.mapped(), from, mesh, library);
                    }
                }
            } catch (const Error& error) {
                mesh.warnings.push_back({Severity::Warning, error.place, error.what()});
            }
        }
    }
    if (!undefined.empty() && mesh.warnings.empty()) {
        mesh.warnings.push_back({Severity::Warning,
                                 {objPath.string()},
                                 "no material file defines " + quote(undefined.begin()->first)});
    }
    if (undefined.size() == used) {
        mesh.materials.clear();
        mesh.triangleMaterials.clear();
    }
}

} // namespace shaderlab
