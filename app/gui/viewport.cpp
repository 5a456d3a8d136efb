#include "gui/viewport.h"

#include "gui/operations.h"
#include "gui/overlays.h"
#include "gui/panels.h"
#include "lab/manipulation.h"

namespace shaderlab {
namespace {

constexpr double slowSeconds = 0.012; // A fine picture that takes longer waits until things rest.
constexpr double restSeconds = 0.2;

bool wasDragged(int button) {
    return ImGui::GetIO().MouseDragMaxDistanceSqr[button] > px(3) * px(3);
}

/// As large as fits, but never enlarged.
Rect centred(const Rect& within, glm::vec2 size) {
    size *= std::min({within.size().x / size.x, within.size().y / size.y, 1.0F});
    const glm::vec2 corner = glm::floor(within.min + (within.size() - size) / 2.0F);
    return {corner, corner + size};
}

void drawWipeHandle(SecondView& view, const Rect& picture) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float x = std::floor(glm::mix(picture.min.x, picture.max.x, view.wipe));
    ImGui::SetCursorScreenPos({x - px(9), picture.min.y});
    ImGui::InvisibleButton("wipe", {px(18), std::max(picture.size().y, 1.0F)});
    report::mark("handle", "wipe");
    if (ImGui::IsItemActive()) {
        view.wipe =
            glm::clamp((ImGui::GetMousePos().x - picture.min.x) / picture.size().x, 0.01F, 0.99F);
    }
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    }
    list.AddRectFilled({x, picture.min.y}, {x + px(1), picture.max.y}, color::rgb(0xFFFFFF, 200));
    list.AddCircleFilled({x + px(1) / 2, picture.max.y - px(56)}, px(7), color::text);
}

bool anyUses(const Effects& effects, std::initializer_list<Quantity> quantities) {
    return std::ranges::any_of(effects, [&](const SharedEffect& effect) {
        return std::ranges::any_of(quantities,
                                   [&](Quantity quantity) { return effect->uses(quantity); });
    });
}

} // namespace

void Viewport::interact(Ui& ui, const Rect& rect) {
    rect_ = rect;
    ui.viewport.size = glm::max(glm::ivec2(rect.size()), 1);
    const Panel panel("viewport", rect, {0, 0},
                      ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    report::markPoint("viewport", "min", rect.min);
    report::markPoint("viewport", "max", rect.max);
    // Of overlapping buttons the first takes the pointer, so handles come before the picture's own.
    drawSecondView(ui);
    variable_.draw(rect);
    marks_.draw(rect);
    if (ui.showsLightHandles && ui.secondView.source() == SecondView::Source::None &&
        !ui.isProbing && !ui.lab.effects().front()->fullscreen) {
        drawLightHandles(ui, rect);
    }
    if (ui.secondView.source() == SecondView::Source::None && !ui.isProbing) {
        drawSelection(ui, rect);
    }
    drawNormalLinesNote(ui, rect);
    drawProbeOverlay(ui, rect);
    ImGui::SetCursorScreenPos(toIm(rect.min));
    ImGui::InvisibleButton("picture", toIm(ui.viewport.size),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    drag(ui);
    if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(0) && !wasDragged(0)) {
        ui.lab.attempt([&] { click(ui); });
    } else if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(1) && !wasDragged(1)) {
        ImGui::OpenPopup("lights");
    }
    if (ImGui::BeginPopup("lights")) {
        drawLightMenuItems(ui);
        ImGui::EndPopup();
    }
}

void Viewport::drag(Ui& ui) {
    const ImGuiIO& io = ImGui::GetIO();
    Lab& lab = ui.lab;
    Scene& scene = lab.scene();
    const bool isHeld = ImGui::IsItemActive();
    const glm::vec2 at(io.MousePos.x - rect_.min.x, rect_.max.y - io.MousePos.y);
    Pointer& pointer = ui.viewport.pointer;
    if (ImGui::IsItemHovered() && anyUses(lab.effects(), {Quantity::Mouse, Quantity::MouseUnit})) {
        pointer.position = at;
    }
    if (anyUses(lab.effects(), {Quantity::MouseDrag})) {
        const glm::vec2 pressedAt =
            ImGui::IsItemActivated() ? at : glm::abs(glm::vec2(pointer.drag.z, pointer.drag.w));
        pointer.drag = isHeld && io.MouseDown[0]
                           ? glm::vec4(at, pressedAt)
                           : glm::vec4(glm::vec2(pointer.drag), 0.0F - pressedAt);
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        scene.camera = dollied(scene.camera, std::pow(0.88F, io.MouseWheel));
        ui.gestureEndsAt = secondsNow() + 0.4; // One turn of the wheel is many clicks.
    }
    if (ImGui::IsItemActivated() && io.MouseDown[0] && ui.dragMode == DragMode::Object &&
        isSubjectUnclear(ui)) {
        lab.attempt([&] { click(ui); });
    }
    const int button = io.MouseDown[0] ? 0 : io.MouseDown[1] ? 1 : 2;
    const glm::vec2 shift = glm::vec2(io.MouseDelta.x, -io.MouseDelta.y) / rect_.size().y;
    if (!isHeld || !wasDragged(button) || shift == glm::vec2(0) ||
        lab.effects().front()->fullscreen) {
        return;
    }
    const Manipulation manipulation{lab.frame(), View(lab.frame().camera, rect_.size())};
    if (button == 1) {
        scene.camera = dollied(scene.camera, std::exp(-2 * (shift.x + shift.y)));
    } else if (button == 0 && ui.dragMode == DragMode::Object && lab.subject() != nullptr) {
        if (!hasSubject(ui)) {
            return;
        }
        if (io.KeyShift) {
            manipulation.moveObject(*lab.subject(), shift);
        } else {
            manipulation.turnObject(*lab.subject(), shift);
        }
    } else if (button == 2 || io.KeyShift) {
        scene.camera = trucked(scene.camera, -shift, rect_.size());
    } else if (ui.dragMode == DragMode::Light && ui.selectedLight < scene.lights.size()) {
        manipulation.orbitLight(scene.lights[ui.selectedLight], shift);
    } else {
        scene.camera = orbited(scene.camera, 3.5F * shift.x, -3.5F * shift.y);
    }
}

void Viewport::click(Ui& ui) {
    Lab& lab = ui.lab;
    const glm::ivec2 pixel = glm::clamp(glm::ivec2(toGlm(ImGui::GetMousePos()) - rect_.min),
                                        glm::ivec2(0), ui.viewport.size - 1);
    const DrawItem* item = nullptr;
    if (lab.frame().camera.projection != Projection::Fisheye) {
        lab.guarded(lab.frame(), [&] {
            item = Examination{lab.studio, lab.frame(), lab.effects(), ui.viewport.size}
                       .pick(pixel)
                       .item;
        });
    }
    lab.selected = item != nullptr && item->node >= 0 ? lab.frame().nodes[item->node].name : "";
    if (ui.isProbing) {
        ui.inspection.question.pixel = (glm::vec2(pixel) + 0.5F) / glm::vec2(ui.viewport.size);
    }
}

void Viewport::drawSecondView(Ui& ui) {
    SecondView& view = ui.secondView;
    if (view.source() == SecondView::Source::None || second_.empty()) {
        return;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Rect picture = first_.empty() ? rect_ : centred(rect_, first_.size());
    if (!first_.empty()) {
        list.AddRectFilled(toIm(rect_.min), toIm(rect_.max), color::line);
        first_.draw(picture);
    }
    const bool wipes = view.layout == SecondView::Layout::Wipe;
    second_.draw(picture, wipes ? view.wipe : 0);
    if (wipes) {
        drawWipeHandle(view, picture);
    }
    const std::string own = shaderTitle(ui.lab.subjectShader());
    drawBadge({rect_.max.x - px(10), rect_.min.y + px(10)}, {1, 0},
              view.layout == SecondView::Layout::Difference ? own + " against " + view.title()
                                                            : view.title(),
              color::second);
    if (!view.note().empty()) {
        drawBadge({rect_.min.x + px(10), rect_.max.y - px(10)}, {0, 1},
                  fitted(withIcon(icon::warning, view.note()), rect_.size().x - px(40)),
                  color::warning);
    }
    if (wipes) {
        drawBadge(rect_.min + px(10), {0, 0}, own, color::accent);
    }
}

void Viewport::drawPicture(Ui& ui, int samples) {
    Lab& lab = ui.lab;
    const double start = secondsNow();
    shown_ = nullptr;
    shown_ = &gl::reuse(samples > 1 ? fine_ : quick_, {ui.viewport.size, samples});
    lab.guarded(lab.frame(), [&] {
        timer_.reset();
        lab.studio.renderer().draw(lab.frame(), lab.effects(), *shown_,
                                   {ui.viewport.size, {0, 0}, ui.viewport.pointer},
                                   {.timer = &timer_});
        times_ = timer_.results();
    });
    isRefined_ = samples == ui.viewport.samples;
    fineSeconds_ = isRefined_ ? secondsNow() - start : fineSeconds_;
    ++picturesDrawn_;
}

bool Viewport::render(Ui& ui) {
    Lab& lab = ui.lab;
    const int before = picturesDrawn_;
    const std::tuple wanted(lab.revision(), ui.viewport.size, ui.viewport.pointer);
    const bool isHidden = lab.frame().camera.projection == Projection::Fisheye;
    if (wanted != drawn_ && !isHidden) {
        drawn_ = wanted;
        lab.attempt([&] { drawPicture(ui, fineSeconds_ < slowSeconds ? ui.viewport.samples : 1); });
        changedAt_ = secondsNow();
    }
    isRefined_ |= isHidden; // There is nothing to refine.
    const bool atRest = isRefined_ || secondsNow() >= changedAt_ + restSeconds;
    const bool mayRefine = !isRefined_ && !lab.isAnimating() && !ImGui::IsAnyMouseDown();
    if (mayRefine && atRest) {
        isRefined_ = !lab.attempt([&] { drawPicture(ui, ui.viewport.samples); }) || isRefined_;
    } else if (mayRefine) {
        ui.wakeIn(changedAt_ + restSeconds - secondsNow());
    }

    bool changed = picturesDrawn_ != before;
    SecondView& view = ui.secondView;
    PictureSpec spec = ui.viewport;
    spec.samples = isRefined_ || view.source() != SecondView::Source::Look ? spec.samples : 1;
    bool hasNewImages = false;
    if (!lab.attempt([&] { hasNewImages = view.update(lab, spec); })) {
        view.close();
    }
    if (hasNewImages || view.layout != secondLayout_ || view.source() != secondSource_) {
        secondLayout_ = view.layout;
        secondSource_ = view.source();
        first_.set(view.first());
        second_.set(view.second());
        changed = true;
    }
    if (ui.inspection.update(lab, ui.viewport)) {
        variable_.set(ui.inspection.picture ? ui.inspection.picture->image : Image());
        marks_.set(ui.inspection.badValues ? ui.inspection.badValues->marks : Image());
        changed = true;
    }
    return changed;
}

void Viewport::blit(float windowHeight) const {
    if (shown_ != nullptr) {
        shown_->blit({rect_.min.x, windowHeight - rect_.max.y},
                     glm::max(glm::ivec2(rect_.size()), 1));
    }
}

} // namespace shaderlab
