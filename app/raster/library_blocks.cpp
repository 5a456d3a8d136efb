#include "raster/library_blocks.h"

#include "raster/features.h"

namespace shaderlab {
namespace {

enum Binding { Lights, Shadows, Patterns };

constexpr std::size_t blockBytes = 8192; // More than any of them declares.

struct PatternRecord {
    glm::mat4 patternFromWorld;
    glm::vec4 diffuse;  // w: shininess
    glm::vec4 specular; // w: first child
    glm::vec4 reflective;
    glm::vec4 shape; // Kind, octaves, frequency, amplitude.
};

} // namespace

int LibraryBlocks::bindingOf(std::string_view blockName) {
    return blockName == "LabLights"     ? Lights
           : blockName == "LabShadows"  ? Shadows
           : blockName == "LabPatterns" ? Patterns
                                        : -1;
}

LibraryBlocks::LibraryBlocks() {
    for (const Binding binding : {Lights, Shadows, Patterns}) {
        fill(binding, {});
    }
}

void LibraryBlocks::fill(int binding, std::span<const std::byte> bytes) {
    std::vector<std::byte> whole(bytes.begin(), bytes.end());
    whole.resize(blockBytes);
    glBindBufferBase(GL_UNIFORM_BUFFER, binding, buffers_[binding].id());
    if (whole != contents_[binding]) { // New storage, so that no draw in flight is waited for.
        glBufferData(GL_UNIFORM_BUFFER, blockBytes, whole.data(), GL_DYNAMIC_DRAW);
        contents_[binding] = std::move(whole);
    }
}

void LibraryBlocks::setLights(const Frame& frame) {
    std::vector<glm::vec4> block{glm::vec4(static_cast<float>(frame.lights.size()))};
    for (const FrameLight* light : lightsInBlockOrder(frame)) {
        block.insert(block.end(),
                     {light->kind == LightKind::Directional ? glm::vec4(-light->direction, 0)
                                                            : glm::vec4(light->position, 1),
                      {light->color, 1},
                      {light->direction, 0},
                      {light->attenuation, 0},
                      {light->cosOuter, light->cosInner, 0, 0}});
    }
    fill(Lights, std::as_bytes(std::span(block)));
}

void LibraryBlocks::setShadows(std::span<const ShadowRecord> shadows) {
    fill(Shadows, std::as_bytes(shadows));
}

void LibraryBlocks::setPattern(const Frame& frame, int material) {
    std::vector<PatternRecord> block;
    for (const PatternEntry& entry : patternTree(frame, material)) {
        const Material& m = *entry.material;
        block.push_back({m.patternFromWorld,
                         {m.diffuse, m.shininess},
                         {m.specular, entry.firstChild},
                         {m.reflective, 0},
                         {static_cast<int>(m.pattern), m.octaves, m.frequency, m.amplitude}});
    }
    fill(Patterns, std::as_bytes(std::span(block)));
}

} // namespace shaderlab
