#pragma once

#include "gl/textures.h"
#include "gui/ui.h"

namespace shaderlab {

/// An image of the lab's, shown by the interface.
class ShownImage {
public:
    void set(const Image& image);
    bool empty() const { return !texture_; }
    glm::vec2 size() const { return size_; }
    /// The part from `left` to the right edge, as a share of the width.
    void draw(const Rect& rect, float left = 0) const;
    void drawRounded(const Rect& rect) const;

private:
    std::optional<gl::Texture> texture_;
    glm::vec2 size_{0};
};

} // namespace shaderlab
