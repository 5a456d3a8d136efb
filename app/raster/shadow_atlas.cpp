#include "raster/shadow_atlas.h"

#include "gl/textures.h"
#include "raster/draw_list.h"

#include <glm/gtc/matrix_transform.hpp>

namespace shaderlab {
namespace {

constexpr int atlasWidth = 4096;
constexpr float margin = 4; // Texels around what a map must hold, for the filter.

/// A spot light too wide for one map gets a point light's six.
bool needsCube(const FrameLight& light) {
    return light.kind == LightKind::Point ||
           (light.kind == LightKind::Spot && light.cosOuter < 0.3F);
}

int tileSide(const FrameLight& light) {
    return light.kind == LightKind::Directional ? 2048 : needsCube(light) ? 680 : 1024;
}

Bounds casterBounds(const Frame& frame, const Effects& effects) {
    Bounds all;
    for (const DrawItem& item : frame.items) {
        if (item.castsShadow && item.shape != Shape::Plane) {
            const bool moves =
                effects[item.shader]->passes[plainDraw(frame, effects, item).pass].movesVertices;
            const float room = moves ? item.bounds.radius() * 0.6F : 0;
            all.add({item.bounds.min - room, item.bounds.max + room});
        }
    }
    return all.empty() ? frame.bounds : all;
}

/// Sizes move in steps, so that a little motion neither makes edges crawl nor redraws every map.
float roundedUp(float length) {
    return std::exp2(std::ceil(4 * std::log2(std::max(length, 1e-12F))) / 4);
}

glm::mat4 lookAlong(const glm::vec3& direction, const glm::vec3& from) {
    return glm::lookAt(glm::vec3(0), direction, anyPerpendicular(direction)) *
           glm::translate(glm::mat4(1), -from);
}

/// Fills in how the shader finds its way in the maps, and returns the viewpoint of each.
std::vector<Viewpoint> aim(const FrameLight& light, const Bounds& casters, ShadowRecord& record) {
    const auto side = static_cast<float>(tileSide(light));
    const float widening = side / (side - 2 * margin);
    Viewpoint viewpoint{.eyeFromWorld = lookAlong(light.direction, light.position),
                        .eye = {light.position, 1},
                        .size = glm::ivec2(side)};
    if (light.kind == LightKind::Directional) {
        viewpoint.eyeFromWorld = lookAlong(light.direction, glm::vec3(0));
        viewpoint.eye = {-light.direction, 0};
        const Bounds seen = casters.transformed(viewpoint.eyeFromWorld);
        const glm::vec3 extent = (seen.max - seen.min) / 2.0F;
        const float half =
            roundedUp(std::min(std::max(extent.x, extent.y), casters.radius())) * widening;
        const float depth = 1.5F * roundedUp(casters.radius());
        record.texel.z = 2 * half / side;
        const glm::vec3 centre = glm::round(seen.centre() / record.texel.z) * record.texel.z;
        viewpoint.clip = {-centre.z - depth, -centre.z + depth};
        viewpoint.clipFromEye = glm::ortho(centre.x - half, centre.x + half, centre.y - half,
                                           centre.y + half, viewpoint.clip.x, viewpoint.clip.y);
    } else {
        const float reach =
            roundedUp(glm::distance(light.position, casters.centre()) + 1.5F * casters.radius());
        const float tangent =
            (needsCube(light) ? 1 : std::tan(std::acos(std::min(light.cosOuter, 0.9999F)))) *
            widening;
        viewpoint.clip = {std::max(roundedUp(casters.distanceTo(light.position)) / 2, reach / 2048),
                          2 * reach};
        viewpoint.clipFromEye =
            glm::perspective(2 * std::atan(tangent), 1.0F, viewpoint.clip.x, viewpoint.clip.y);
        record.texel.w = 2 * tangent / side;
        record.cube = {needsCube(light) ? 1 : 0, 0.5F - 0.5F * viewpoint.clipFromEye[2][2],
                       0.5F * viewpoint.clipFromEye[3][2], 0.5F / tangent};
    }
    record.tileFromWorld =
        glm::scale(glm::translate(glm::mat4(1), glm::vec3(0.5F)), glm::vec3(0.5F)) *
        viewpoint.clipFromEye * viewpoint.eyeFromWorld;
    std::vector<Viewpoint> viewpoints(needsCube(light) ? 6 : 1, viewpoint);
    for (int face = 0; needsCube(light) && face < 6; ++face) { // As labShadow() unfolds them.
        const glm::mat3 axes(1);
        const float sign = face < 3 ? 1 : -1;
        const glm::mat3 basis(-sign * axes[(face + 1) % 3], axes[(face + 2) % 3],
                              -sign * axes[face % 3]);
        viewpoints[face].eyeFromWorld =
            glm::translate(glm::mat4(glm::transpose(basis)), -light.position);
    }
    return viewpoints;
}

/// Rows of blocks; a point light's block is three tiles by two. Returns the atlas's size.
glm::ivec2 pack(const std::vector<const FrameLight*>& lights, std::vector<glm::ivec2>& corners) {
    glm::ivec2 next(0);
    glm::ivec2 size(0);
    for (const FrameLight* light : lights) {
        const glm::ivec2 block =
            tileSide(*light) * (needsCube(*light) ? glm::ivec2(3, 2) : glm::ivec2(1));
        next = next.x + block.x > atlasWidth ? glm::ivec2(0, size.y) : next;
        corners.push_back(next);
        size = glm::max(size, next + block);
        next.x += block.x;
    }
    return size;
}

} // namespace

void ShadowAtlas::update(const Frame& frame, const Effects& effects, Painter& painter) {
    std::vector<const FrameLight*> lights = lightsInBlockOrder(frame);
    std::erase_if(lights, [](const FrameLight* light) { return !light->hasShadowMap; });
    if (lights.empty()) {
        tiles_.clear(); // They keep meshes alive.
        return;
    }
    std::vector<glm::ivec2> corners;
    const glm::ivec2 size = pack(lights, corners);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    if (size != size_) {
        size_ = size;
        tiles_.clear();
        texture_ = gl::makeDepthTexture(size);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_->id(),
                               0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    const Bounds casters = casterBounds(frame, effects);
    std::vector<ShadowRecord> records(lights.size());
    std::size_t tile = 0;
    glEnable(GL_SCISSOR_TEST);
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const int side = tileSide(*lights[i]);
        records[i].tile = glm::vec4(corners[i], side, side) / glm::vec4(size, size);
        records[i].texel = {1.0F / glm::vec2(size), 0, 0};
        int face = 0;
        for (Viewpoint& viewpoint : aim(*lights[i], casters, records[i])) {
            viewpoint.origin = -(corners[i] + side * glm::ivec2(face % 3, face / 3));
            updateTile(tile++, viewpoint, frame, effects, painter);
            ++face;
        }
    }
    glDisable(GL_SCISSOR_TEST);
    tiles_.resize(tile);
    painter.blocks().setShadows(records);
}

void ShadowAtlas::updateTile(std::size_t index, const Viewpoint& viewpoint, const Frame& frame,
                             const Effects& effects, Painter& painter) {
    Tile tile{viewpoint.clipFromEye * viewpoint.eyeFromWorld, {viewpoint.origin, viewpoint.size.x}};
    std::vector<Draw> draws;
    for (const DrawItem& item : frame.items) {
        Draw draw = plainDraw(frame, effects, item);
        const Effect& effect = **draw.effect;
        const EffectPass& pass = effect.passes[draw.pass];
        if (!item.castsShadow || effect.fullscreen ||
            (!pass.movesVertices && !mayShow(item.bounds, tile.clipFromWorld))) {
            continue;
        }
        const bool isRigid = !pass.movesVertices && !pass.decidesCoverage;
        tile.casters.push_back({item.mesh, item.part.first, item.worldFromObject,
                                isRigid ? nullptr : *draw.effect,
                                isRigid ? std::map<std::string, Value>() : draw.settings->values,
                                !isRigid && effect.usesTime() ? frame.time : 0});
        draw.features.plain = !pass.decidesCoverage;
        draw.state.writesColor = false;
        draw.state.depthBias = 1.5F;
        if (isRigid && item.mesh->solid &&
            (viewpoint.eye.w == 0 || item.bounds.distanceTo(viewpoint.eye) > 0)) {
            draw.state.draw.cull = Cull::Back;
        }
        draws.push_back(draw);
    }
    tiles_.resize(std::max(tiles_.size(), index + 1));
    if (tile == tiles_[index]) {
        return;
    }
    tiles_[index] = std::move(tile);
    ++tilesDrawn_;
    gl::apply({});
    glScissor(-viewpoint.origin.x, -viewpoint.origin.y, viewpoint.size.x, viewpoint.size.y);
    glClear(GL_DEPTH_BUFFER_BIT);
    painter.begin(frame, viewpoint, 0);
    for (const Draw& draw : draws) {
        painter.paint(draw);
    }
}

} // namespace shaderlab
