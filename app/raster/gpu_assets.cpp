#include "raster/gpu_assets.h"

#include "gl/textures.h"
#include "world/environment.h"

namespace shaderlab {
namespace {

using Q = Quantity;

template <typename Item>
void upload(GLenum target, const std::vector<Item>& items) {
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                 GL_STATIC_DRAW);
}

/// OpenGL would fill in w = 1, which makes a direction a point.
void uploadDirections(const std::vector<glm::vec3>& directions, int components) {
    if (components == 3) {
        return upload(GL_ARRAY_BUFFER, directions);
    }
    std::vector<glm::vec4> padded(directions.size());
    std::ranges::transform(directions, padded.begin(),
                           [](const glm::vec3& d) { return glm::vec4(d, 0); });
    upload(GL_ARRAY_BUFFER, padded);
}

void uploadAttribute(const Mesh& mesh, Quantity quantity, int components) {
    switch (quantity) {
    case Q::Position: return upload(GL_ARRAY_BUFFER, mesh.positions);
    case Q::Texcoord: return upload(GL_ARRAY_BUFFER, mesh.texcoords);
    case Q::Normal: return uploadDirections(mesh.normals, components);
    case Q::WeldedNormal: return uploadDirections(computeWeldedNormals(mesh), components);
    case Q::Tangent: return upload(GL_ARRAY_BUFFER, computeTangents(mesh));
    case Q::Bitangent: {
        const std::vector<glm::vec4> tangents = computeTangents(mesh);
        std::vector<glm::vec3> bitangents(tangents.size());
        for (std::size_t i = 0; i < tangents.size(); ++i) {
            bitangents[i] = glm::cross(mesh.normals[i], glm::vec3(tangents[i])) * tangents[i].w;
        }
        return uploadDirections(bitangents, components);
    }
    default: return upload(GL_ARRAY_BUFFER, mesh.colors);
    }
}

/// An address can come back for another object, so an entry also knows its owner.
template <typename Cache, typename Shared>
auto& entryFor(Cache& cache, const Shared& owner) {
    auto& entry = cache[owner.get()];
    if (entry.owner.expired()) {
        entry = {owner};
    }
    return entry;
}

} // namespace

GpuAssets::MeshBuffers& GpuAssets::buffersOf(const SharedMesh& mesh) {
    return entryFor(meshes_, mesh);
}

void GpuAssets::bindAttribute(GLuint location, const Input& input, const DrawItem& item,
                              const Material& material) {
    const Quantity quantity = input.supply.quantity;
    const bool isColor = quantity == Q::Color || quantity == Q::SurfaceColor;
    if (isColor && item.mesh->colors.empty()) {
        const glm::vec3 color = quantity == Q::Color ? glm::vec3(1) : material.diffuse;
        glDisableVertexAttribArray(location);
        glVertexAttrib4f(location, color.r, color.g, color.b, 1);
        return;
    }
    const bool isPadded = input.type == "vec4" && quantity != Q::Position && !isColor;
    const int components = quantity == Q::Texcoord ? 2 : quantity == Q::Tangent || isPadded ? 4 : 3;
    const auto [entry, isNew] = buffersOf(item.mesh).buffers.try_emplace({quantity, components});
    glBindBuffer(GL_ARRAY_BUFFER, entry->second.id());
    if (isNew) {
        uploadAttribute(*item.mesh, quantity, components);
    }
    glVertexAttribPointer(location, components, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(location);
}

void GpuAssets::bindIndices(const SharedMesh& mesh) {
    const auto [entry, isNew] = buffersOf(mesh).buffers.try_emplace({Q::None, 0});
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, entry->second.id());
    if (isNew) {
        upload(GL_ELEMENT_ARRAY_BUFFER, mesh->indices);
    }
}

void GpuAssets::bindImage(const SharedImage& image, Form form) {
    if (!image) {
        return bindColor(glm::vec3(1), form);
    }
    auto& forms = entryFor(images_, image).forms;
    auto found = forms.find(form);
    if (found == forms.end()) {
        found = forms
                    .emplace(form, form == Form::Cube ? gl::makeCubeTexture(cubeFaces(*image))
                                   : form == Form::Blurred
                                       ? gl::makeTexture(blurredEnvironment(*image))
                                       : gl::makeTexture({image.get(), 1}, form == Form::Plain))
                    .first;
        if (form == Form::Sharp || form == Form::Blurred) { // The poles must not wrap around.
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        }
    }
    glBindTexture(form == Form::Cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, found->second.id());
}

void GpuAssets::bindColor(const glm::vec3& color, Form form) {
    SharedImage& image = colors_[{color.r, color.g, color.b}];
    if (!image) {
        Image pixel({1, 1}, 4, ChannelType::Float);
        pixel.set(0, 0, glm::vec4(color, 1));
        image = std::make_shared<const Image>(std::move(pixel));
    }
    bindImage(image, form);
}

void GpuAssets::bindTexture(const Input& input, const std::string& image, const Frame& frame,
                            const Material& material) {
    const bool isCube = input.type == "samplerCube";
    const Form form = isCube ? Form::Cube : Form::Plain;
    const auto textureOr = [&](const char* fallback) {
        return assets_.image(material.texture.empty() ? fallback : material.texture);
    };
    switch (input.supply.quantity) {
    case Q::None:
        return bindImage(
            assets_.image(image, isCube ? ImageForm::ShownEnvironment : ImageForm::Plain), form);
    case Q::Texture: return bindImage(textureOr(""), form);
    case Q::TextureOrPattern: return bindImage(textureOr("pattern"), form);
    case Q::TextureOrColor:
        return material.texture.empty() ? bindColor(material.diffuse, form)
                                        : bindImage(textureOr(""), form);
    case Q::SpecularTexture: return bindColor(material.specular, form);
    case Q::EmissionTexture: return bindColor(material.emission, form);
    case Q::MetallicTexture: return bindColor(glm::vec3(material.metallic), form);
    case Q::RoughnessTexture: return bindColor(glm::vec3(material.roughness), form);
    case Q::NormalMap: return bindImage(assets_.normalMap(material), form);
    case Q::HeightMap:
        return bindImage(
            assets_.image(material.heightMap.empty() ? "brick_height" : material.heightMap), form);
    // Without mip levels, which would show a seam where the longitude wraps around.
    case Q::Environment:
        return bindImage(assets_.image(frame.reflectedEnvironment(), ImageForm::ShownEnvironment),
                         isCube ? form : Form::Sharp);
    case Q::EnvironmentLinear:
        return bindImage(assets_.image(frame.reflectedEnvironment()),
                         isCube ? form : Form::Blurred);
    default: return bindColor(glm::vec3(1), form);
    }
}

void GpuAssets::collect() {
    if (colors_.size() > 256) { // Dragging a colour leaves a trail of them.
        colors_.clear();
    }
    const auto isGone = [](const auto& entry) { return entry.second.owner.expired(); };
    std::erase_if(meshes_, isGone);
    std::erase_if(images_, isGone);
}

} // namespace shaderlab
