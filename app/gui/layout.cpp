#include "gui/layout.h"

#include "gui/panels.h"

namespace shaderlab {
namespace {

/// A panel's edge that the user can drag. `sign` says which way makes the panel larger.
void splitter(const char* name, const Rect& rect, int axis, float sign, float& size, float least) {
    const Panel panel(name, rect, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("edge", toIm(glm::max(rect.size(), 1.0F)));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(toIm(rect.min), toIm(rect.max), color::selected);
    }
    if (ImGui::IsItemActive()) {
        const float most = 0.6F * toGlm(ImGui::GetIO().DisplaySize)[axis] * 100 / px(100);
        size = std::max(
            std::min(size + sign * toGlm(ImGui::GetIO().MouseDelta)[axis] * 100 / px(100), most),
            least);
    }
}

} // namespace

void Layout::draw(Ui& ui) {
    Preferences& sizes = ui.lab.preferences;
    Rect rest{{0, 0}, toGlm(ImGui::GetIO().DisplaySize)};
    const glm::vec2 most = glm::floor(rest.size() * 0.6F);
    backgrounds_.clear();
    const auto filled = [&](const Rect& rect, ImU32 fill = color::panel) {
        return backgrounds_.emplace_back(rect, fill).first;
    };
    const float edge = px(3);
    drawMenuBar(ui, filled(rest.takeTop(px(32)), color::bar));
    drawStatusBar(ui, filled(rest.takeBottom(px(24)), color::bar), viewport.passTimes());
    drawInspector(ui, filled(rest.takeRight(std::min(px(sizes.inspectorWidth), most.x))));
    splitter("inspector edge", filled(rest.takeRight(edge), color::bar), 0, -1,
             sizes.inspectorWidth, 280);
    if (ui.dock != Dock::Editor) {
        ui.editorHasFocus = false;
    }
    if (ui.dock != Dock::Closed) {
        const Rect dock = filled(rest.takeBottom(std::min(px(sizes.dockHeight), most.y)));
        if (ui.dock == Dock::Editor) {
            editor.draw(ui, dock);
        } else {
            plots.draw(ui, dock);
        }
        splitter("dock edge", filled(rest.takeBottom(edge), color::bar), 1, -1, sizes.dockHeight,
                 150);
    }
    browser.draw(
        ui, filled(rest.takeLeft(std::min(px(sizes.browserWidth), std::floor(rest.size().x / 2)))));
    splitter("browser edge", filled(rest.takeLeft(edge), color::bar), 0, 1, sizes.browserWidth,
             150);
    drawToolbar(ui, filled(rest.takeTop(px(36))));
    // In the timeline's place, so that the picture keeps its size.
    (ui.secondView.source() != SecondView::Source::None ? drawCompareBar : drawTimeline)(
        ui, filled(rest.takeBottom(px(36))));
    Rect picture = rest;
    if (const glm::vec2 shape = ui.launch.viewportShape; shape.x > 0) {
        const glm::vec2 room = rest.size() / shape;
        const glm::vec2 spare = rest.size() - glm::round(shape * std::min(room.x, room.y));
        const glm::vec2 before = glm::floor(spare / 2.0F);
        filled(picture.takeLeft(before.x), color::line);
        filled(picture.takeRight(spare.x - before.x), color::line);
        filled(picture.takeTop(before.y), color::line);
        filled(picture.takeBottom(spare.y - before.y), color::line);
    }
    viewport.interact(ui, picture);
    notices_.draw(ui, rest);
}

void Layout::clearBackgrounds(float windowHeight) const {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glEnable(GL_SCISSOR_TEST);
    for (const auto& [rect, fill] : backgrounds_) {
        const glm::ivec4 box(rect.min.x, windowHeight - rect.max.y, glm::max(rect.size(), 0.0F));
        const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(fill);
        glScissor(box.x, box.y, box.z, box.w);
        glClearColor(channels.x, channels.y, channels.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace shaderlab
