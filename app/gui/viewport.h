#pragma once

#include "gui/shown_image.h"
#include "gui/widgets.h"

namespace shaderlab {

/// The picture: drawn only when it has changed, and kept in a target of its own.
class Viewport {
public:
    /// Handles the pointer, and lays the overlays over the picture.
    void interact(Ui& ui, const Rect& rect);
    /// Brings the picture and the overlays' images up to date. True if any of them changed.
    bool render(Ui& ui);
    void blit(float windowHeight) const;

    const std::vector<PassTime>& passTimes() const { return times_; }
    int picturesDrawn() const { return picturesDrawn_; }
    bool isRefined() const { return isRefined_; }

private:
    void drag(Ui& ui);
    void click(Ui& ui);
    void drawSecondView(Ui& ui);
    void drawPicture(Ui& ui, int samples);

    Rect rect_;
    std::optional<gl::Target> quick_; // With one sample.
    std::optional<gl::Target> fine_;
    const gl::Target* shown_ = nullptr;
    std::tuple<int, glm::ivec2, Pointer> drawn_;
    bool isRefined_ = false;
    double changedAt_ = 0;
    double fineSeconds_ = 1; // Until it has been measured, the renderer counts as slow.
    int picturesDrawn_ = 0;
    PassTimer timer_;
    std::vector<PassTime> times_;

    ShownImage first_;
    ShownImage second_;
    SecondView::Layout secondLayout_ = SecondView::Layout::Alone;
    SecondView::Source secondSource_ = SecondView::Source::None;
    ShownImage variable_;
    ShownImage marks_;
};

} // namespace shaderlab
