#include "geometry/header_check.h"
#include "geometry/source_mesh.h"

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

namespace shaderlab {
namespace {

/// Notes which files a mesh is made of, to watch them and to save them with a scene.
class RecordingFiles : public Assimp::IOSystem {
public:
    RecordingFiles(std::vector<fs::path>& opened, Progress& progress)
        : opened_(opened), progress_(progress) {}

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        if (!isFile(file) || progress_.cancelled()) {
            return nullptr;
        }
        if (std::ranges::find(opened_, shaderlab::absolutePath(file)) == opened_.end()) {
            opened_.push_back(shaderlab::absolutePath(file));
        }
        return disk_.Open(file, mode);
    }
    void Close(Assimp::IOStream* stream) override { disk_.Close(stream); }
    bool Exists(const char* file) const override { return disk_.Exists(file); }
    char getOsSeparator() const override { return disk_.getOsSeparator(); }

private:
    Assimp::DefaultIOSystem disk_;
    std::vector<fs::path>& opened_;
    Progress& progress_;
};

class Converter {
public:
    Converter(const aiScene& scene, fs::path path, SourceMesh& mesh)
        : scene_(scene), path_(std::move(path)), mesh_(mesh) {}

    void convert(Progress& progress) {
        std::vector<std::pair<const aiMesh*, glm::dmat4>> instances;
        std::vector<std::pair<const aiNode*, glm::dmat4>> pending{
            {scene_.mRootNode, glm::dmat4(1)}};
        double faces = 0;
        for (std::size_t i = 0; i < pending.size(); ++i) {
            const aiNode& node = *pending[i].first;
            const glm::dmat4 fileFromNode =
                pending[i].second *
                glm::dmat4(glm::transpose(glm::make_mat4(&node.mTransformation.a1)));
            for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
                instances.emplace_back(scene_.mMeshes[index], fileFromNode);
                checkTriangleCount(faces += scene_.mMeshes[index]->mNumFaces);
            }
            for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
                pending.emplace_back(child, fileFromNode);
            }
        }
        for (const auto& [part, fileFromNode] : instances) {
            progress.report(0.7);
            addFaces(*part, addVertices(*part, fileFromNode), glm::determinant(fileFromNode) < 0);
        }
        mesh_.setPositions(exact_);
        mesh_.colors.resize(mesh_.colors.empty() ? 0 : exact_.size(), glm::vec3(1));
        if (std::ranges::all_of(mesh_.materials, [](const auto& m) { return m.name.empty(); })) {
            mesh_.materials.clear();
        }
        if (mesh_.materials.size() <= 1) {
            mesh_.triangleMaterials = {};
        }
    }

private:
    struct Offsets {
        Index position, normal, texcoord;
    };

    Offsets addVertices(const aiMesh& part, const glm::dmat4& fileFromNode) {
        const Offsets first{static_cast<Index>(exact_.size()),
                            static_cast<Index>(mesh_.normals.size()),
                            static_cast<Index>(mesh_.texcoords.size())};
        const glm::dmat3 normalMatrix = glm::transpose(glm::inverse(glm::dmat3(fileFromNode)));
        if (part.HasVertexColors(0)) {
            mesh_.colors.resize(exact_.size(), glm::vec3(1));
        }
        for (unsigned i = 0; i < part.mNumVertices; ++i) {
            exact_.emplace_back(fileFromNode * glm::dvec4(glm::make_vec3(&part.mVertices[i].x), 1));
            if (part.HasNormals()) {
                mesh_.normals.emplace_back(
                    glm::normalize(normalMatrix * glm::dvec3(glm::make_vec3(&part.mNormals[i].x))));
            }
            if (part.HasTextureCoords(0)) {
                mesh_.texcoords.emplace_back(part.mTextureCoords[0][i].x,
                                             part.mTextureCoords[0][i].y);
            }
            if (part.HasVertexColors(0)) {
                mesh_.colors.push_back(glm::make_vec3(&part.mColors[0][i].r));
            }
        }
        return first;
    }

    void addFaces(const aiMesh& part, const Offsets& first, bool mirrored) {
        const std::size_t firstCorner = mesh_.corners.size();
        std::vector<glm::dvec3> polygon;
        std::vector<Index> order;
        for (const aiFace& face : std::span(part.mFaces, part.mNumFaces)) {
            polygon.clear();
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices)) {
                if (index >= part.mNumVertices) {
                    throw Error(fmt::format("a face uses vertex index {}, but there are only {}",
                                            index, part.mNumVertices));
                }
                polygon.push_back(exact_[first.position + index]);
            }
            order.clear();
            if (polygon.size() == 3) {
                order = {0, 1, 2};
            } else if (polygon.size() > 3) {
                triangulate(polygon, order);
            }
            if (mirrored) {
                std::ranges::reverse(order);
            }
            for (const Index i : order) {
                mesh_.corners.push_back(first.position + face.mIndices[i]);
            }
        }
        const auto addAttribute = [&](std::vector<Index>& list, bool present, Index offset) {
            list.resize(present ? firstCorner : list.size(), noIndex);
            for (std::size_t c = firstCorner; present && c < mesh_.corners.size(); ++c) {
                list.push_back(mesh_.corners[c] - first.position + offset);
            }
            list.resize(list.empty() ? 0 : mesh_.corners.size(), noIndex);
        };
        addAttribute(mesh_.cornerNormals, part.HasNormals(), first.normal);
        addAttribute(mesh_.cornerTexcoords, part.HasTextureCoords(0), first.texcoord);
        if (mesh_.corners.size() > firstCorner) {
            mesh_.triangleMaterials.resize(mesh_.triangleCount(), materialFor(part.mMaterialIndex));
        }
    }

    int materialFor(unsigned index) {
        const auto [entry, isNew] = materials_.emplace(index, mesh_.materials.size());
        if (isNew) {
            mesh_.materials.push_back(
                index < scene_.mNumMaterials ? convert(*scene_.mMaterials[index]) : MeshMaterial());
        }
        return entry->second;
    }

    /// The stand-in that assimp makes for a file without materials keeps an empty name.
    MeshMaterial convert(const aiMaterial& from) {
        MeshMaterial material;
        material.texture = texture(from, aiTextureType_DIFFUSE);
        material.normalMap = texture(from, aiTextureType_NORMALS);
        material.heightMap = texture(from, aiTextureType_HEIGHT);
        const std::string name = from.GetName().C_Str();
        const std::string extension = extensionOf(path_);
        const bool isGltf = isOneOf(extension, {".gltf", ".glb"});
        if (isOneOf(extension, {".ply", ".stl", ".off"}) || name == AI_DEFAULT_MATERIAL_NAME) {
            material.name = material.texture.empty() ? "" : "texture";
            material.diffuse = glm::vec3(material.texture.empty() ? 0.8F : 1.0F);
            return material;
        }
        material.name = name.empty() ? "material" : name;
        const auto color = [&](const char* key, unsigned type, unsigned index, glm::vec3& to) {
            if (aiColor3D found; from.Get(key, type, index, found) == AI_SUCCESS) {
                to = {found.r, found.g, found.b};
            }
        };
        material.specular = glm::vec3(isGltf ? 0.3F : 0.0F);
        color(AI_MATKEY_COLOR_DIFFUSE, material.diffuse);
        color(AI_MATKEY_COLOR_SPECULAR, material.specular);
        if (from.GetTextureCount(aiTextureType_EMISSIVE) == 0) { // The map would mask the colour.
            color(AI_MATKEY_COLOR_EMISSIVE, material.emission);
        }
        from.Get(AI_MATKEY_SHININESS, material.shininess);
        from.Get(AI_MATKEY_METALLIC_FACTOR, material.metallic);
        from.Get(AI_MATKEY_ROUGHNESS_FACTOR, material.roughness);
        if (aiString mode; !isGltf || (from.Get("$mat.gltf.alphaMode", 0, 0, mode) == AI_SUCCESS &&
                                       mode == aiString("BLEND"))) {
            from.Get(AI_MATKEY_OPACITY, material.opacity);
        }
        return material;
    }

    std::string texture(const aiMaterial& from, aiTextureType type) {
        aiString name;
        if (from.GetTexture(type, 0, &name) != AI_SUCCESS) {
            return {};
        }
        const auto [embedded, index] = scene_.GetEmbeddedTextureAndIndex(name.C_Str());
        if (embedded == nullptr) {
            return mesh_.findTexture(path_, replaceAll(name.C_Str(), "%20", " "));
        }
        std::string key = fmt::format("{}#{}", path_.string(), index);
        if (embedded->mHeight == 0) { // Still compressed, which these formats always are.
            mesh_.embeddedImages.try_emplace(key, reinterpret_cast<const char*>(embedded->pcData),
                                             embedded->mWidth);
        }
        return key;
    }

    const aiScene& scene_;
    fs::path path_;
    SourceMesh& mesh_;
    std::vector<glm::dvec3> exact_;
    std::map<unsigned, int> materials_;
};

} // namespace

SourceMesh readWithAssimp(const fs::path& path, Progress& progress) {
    checkMeshHeader(path);
    progress.report(0.1);
    SourceMesh mesh;
    Assimp::Importer importer;
    importer.SetIOHandler(new RecordingFiles(mesh.files, progress)); // The importer owns it.
    const aiScene* scene = importer.ReadFile(path.string(), 0);
    progress.report(0.6);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw Error(fmt::format("cannot read the mesh: {}", trim(importer.GetErrorString())));
    }
    std::erase(mesh.files, absolutePath(path));
    Converter(*scene, path, mesh).convert(progress);
    return mesh;
}

} // namespace shaderlab
