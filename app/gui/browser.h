#pragma once

#include "gui/shown_image.h"
#include "gui/widgets.h"

namespace shaderlab {

/// The list of shaders, with a thumbnail of each, and the built-in meshes.
class Browser {
public:
    void draw(Ui& ui, const Rect& rect);
    /// Draws one thumbnail that is in view and out of date. False if there was none.
    bool refreshThumbnail(Ui& ui);
    bool hasStaleThumbnails() const { return !stale_.empty(); }

private:
    struct Thumbnail {
        ShownImage image;
        std::weak_ptr<const Effect> effect;
        std::string description;
        bool isBroken = false;
    };

    void drawShader(Ui& ui, const std::string& title, const std::string& shader, bool isPresent);

    std::map<std::string, Thumbnail> thumbnails_;
    Names stale_;
    std::string scrolledTo_;
    std::pair<std::size_t, float> shape_; // Rows, and the height that they have.
};

} // namespace shaderlab
