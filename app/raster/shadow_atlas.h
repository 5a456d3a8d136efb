#pragma once

#include "raster/painter.h"

namespace shaderlab {

/// All shadow maps in one texture. A tile is drawn again only when what it sees has changed.
class ShadowAtlas {
public:
    /// Also fills the library's block. Leaves its own framebuffer bound.
    void update(const Frame& frame, const Effects& effects, Painter& painter);
    GLuint texture() const { return texture_ ? texture_->id() : 0; }
    int tilesDrawn() const { return tilesDrawn_; }

private:
    /// All that an item's depth depends on. Its pointers are kept alive, so that they stay unique.
    struct Caster {
        SharedMesh mesh;
        Index first;
        glm::mat4 worldFromObject;
        SharedEffect effect;
        std::map<std::string, Value> values;
        double time;

        bool operator==(const Caster&) const = default;
    };
    struct Tile {
        glm::mat4 clipFromWorld{0};
        glm::ivec3 place{0};
        std::vector<Caster> casters;

        bool operator==(const Tile&) const = default;
    };

    void updateTile(std::size_t index, const Viewpoint& viewpoint, const Frame& frame,
                    const Effects& effects, Painter& painter);

    glm::ivec2 size_{0};
    std::optional<gl::Texture> texture_;
    gl::Framebuffer framebuffer_;
    std::vector<Tile> tiles_;
    int tilesDrawn_ = 0;
};

} // namespace shaderlab
