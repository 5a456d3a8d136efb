#include "gui/shown_image.h"

namespace shaderlab {

void ShownImage::set(const Image& image) {
    texture_ = image.empty() ? std::nullopt : std::optional(gl::makeTexture({&image, 1}, false));
    size_ = image.size;
}

void ShownImage::draw(const Rect& rect, float left) const {
    if (texture_) {
        ImGui::GetWindowDrawList()->AddImage(toImTexture(texture_->id()),
                                             {glm::mix(rect.min.x, rect.max.x, left), rect.min.y},
                                             toIm(rect.max), {left, 1}, {1, 0});
    }
}

void ShownImage::drawRounded(const Rect& rect) const {
    if (texture_) {
        ImGui::GetWindowDrawList()->AddImageRounded(toImTexture(texture_->id()), toIm(rect.min),
                                                    toIm(rect.max), {0, 1}, {1, 0}, IM_COL32_WHITE,
                                                    px(4));
    }
}

} // namespace shaderlab
