// What the interface draws over the picture, and so never gets into a screenshot.
#include "gui/panels.h"
#include "gui/viewport.h"
#include "lab/manipulation.h"

namespace shaderlab {
namespace {

struct Handle {
    bool isHovered;
    glm::vec2 shift; // How far it was dragged in this frame.
};

Handle handleAt(const std::string& id, glm::vec2 centre, float radius, const Rect& viewport) {
    ImGui::SetCursorScreenPos(toIm(centre - radius));
    ImGui::InvisibleButton(id.c_str(), {2 * radius, 2 * radius});
    const ImVec2 delta = ImGui::GetIO().MouseDelta;
    return {ImGui::IsItemHovered() || ImGui::IsItemActive(),
            ImGui::IsItemActive() ? glm::vec2(delta.x, -delta.y) / viewport.size().y
                                  : glm::vec2(0)};
}

void drawCone(Ui& ui, const Rect& viewport, const Manipulation& manipulation, Light& light,
              glm::vec2 tip, ImU32 ink) {
    const glm::vec3 aim = manipulation.aimOf(light);
    const glm::vec3 axis = aim - manipulation.placeOf(light);
    const glm::vec3 across = anyPerpendicular(glm::normalize(axis)) * glm::length(axis) *
                             std::tan(glm::radians(std::min(light.outerDegrees, 75.0F)));
    const glm::vec3 upwards = glm::cross(glm::normalize(axis), across);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr int steps = 48;
    std::optional<glm::vec2> previous;
    for (int i = 0; i <= steps; ++i) {
        const float angle = glm::radians(360.0F / steps * static_cast<float>(i));
        const auto point =
            manipulation.view.project(aim + across * std::cos(angle) + upwards * std::sin(angle));
        if (point && previous) {
            list.AddLine(toIm(toScreen(viewport, *previous)), toIm(toScreen(viewport, *point)), ink,
                         px(1));
        }
        if (point && i % (steps / 4) == 1) {
            list.AddLine(toIm(tip), toIm(toScreen(viewport, *point)), ink, px(1));
        }
        previous = point;
    }
    if (const auto at = manipulation.view.project(aim)) {
        const Handle handle = handleAt("aim", toScreen(viewport, *at), px(8), viewport);
        report::mark("aim", light.name);
        tooltip(ui, "Drag to aim " + light.name);
        list.AddCircleFilled(toIm(toScreen(viewport, *at)), px(handle.isHovered ? 6 : 4),
                             color::text);
        if (handle.shift != glm::vec2(0)) {
            manipulation.dragAim(light, handle.shift);
        }
    }
}

void drawLightSymbol(LightKind kind, glm::vec2 centre, ImU32 ink) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(toIm(centre), px(kind == LightKind::Point ? 5 : 3), ink);
    if (kind == LightKind::Spot) {
        list.AddCircle(toIm(centre), px(6), ink, 0, px(1) * 1.3F);
    }
    for (int ray = 0; kind == LightKind::Directional && ray < 8; ++ray) {
        const float angle = glm::radians(45.0F * static_cast<float>(ray));
        const glm::vec2 outwards(std::cos(angle), std::sin(angle));
        list.AddLine(toIm(centre + outwards * px(5) - 0.5F), toIm(centre + outwards * px(8) - 0.5F),
                     ink, px(1) * 1.2F);
    }
}

void drawScale(const Rect& viewport, const std::string& name, const VariablePicture& picture) {
    const glm::vec2 corner(viewport.min.x + px(10), viewport.max.y - px(10));
    const std::string range = fmt::format("{:.4g} to {:.4g}", picture.range.x, picture.range.y);
    if (picture.components != 1) {
        return drawBadge(
            corner, {0, 1},
            picture.components == 0
                ? name + ": no pixel reaches this line"
                : fmt::format("{}: x, y and z as red, green and blue, from {}", name, range));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (int i = 0; i < 4; ++i) {
        const ImU32 left = color::of(heatColor(static_cast<float>(i) / 4));
        const ImU32 right = color::of(heatColor(static_cast<float>(i + 1) / 4));
        const float x = corner.x + px(50) * static_cast<float>(i);
        list.AddRectFilledMultiColor({x, corner.y - px(10)}, {x + px(50), corner.y}, left, right,
                                     right, left);
    }
    drawBadge(corner - glm::vec2(0, px(14)), {0, 1}, name + ": " + range);
}

} // namespace

void drawBadge(glm::vec2 at, glm::vec2 pivot, const std::string& text, ImU32 ink) {
    const glm::vec2 padding(px(8), px(4));
    const glm::vec2 size = toGlm(ImGui::CalcTextSize(text.c_str())) + 2.0F * padding;
    const glm::vec2 corner = glm::floor(at - pivot * size);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(toIm(corner), toIm(corner + size), color::rgb(0x0F1013, 205), px(4));
    list.AddText(toIm(corner + padding), ink, text.c_str());
}

void drawArrow(glm::vec2 from, glm::vec2 to, ImU32 ink, float thickness) {
    const glm::vec2 along = glm::vec2(normalizeOr({to - from, 0}, glm::vec3(0))) *
                            std::min(4.5F * thickness, glm::distance(from, to));
    const glm::vec2 across = glm::vec2(-along.y, along.x) * 0.45F;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddLine(toIm(from - 0.5F), toIm(to - along - 0.5F), ink, thickness);
    list.AddTriangleFilled(toIm(to), toIm(to - along + across), toIm(to - along - across), ink);
}

void drawLightHandles(Ui& ui, const Rect& viewport) {
    const Manipulation manipulation{ui.lab.frame(), View(ui.lab.frame().camera, viewport.size())};
    std::vector<Light>& lights = ui.lab.scene().lights;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool isEditingLights =
        ui.inspectorTab == InspectorTab::Lights || ui.dragMode == DragMode::Light;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        Light& light = lights[i];
        const auto place = manipulation.view.project(manipulation.placeOf(light));
        if (!place || (!light.object.empty() && !isEditingLights)) { // It would hide its carrier.
            continue;
        }
        const glm::vec2 centre = glm::min(
            glm::max(toScreen(viewport, *place), viewport.min + px(16)), viewport.max - px(16));
        ImGui::PushID(static_cast<int>(i));
        const Handle handle = handleAt("light", centre, px(12), viewport);
        report::mark("light", light.name);
        tooltip(ui, light.name + ": drag to move, double-click to edit");
        ui.selectedLight = ImGui::IsItemActivated() ? i : ui.selectedLight;
        ui.inspectorTab = handle.isHovered && ImGui::IsMouseDoubleClicked(0) ? InspectorTab::Lights
                                                                             : ui.inspectorTab;
        const bool isChosen = handle.isHovered || (i == ui.selectedLight && isEditingLights);
        const ImU32 ink = light.enabled
                              ? color::of(light.color / std::max({light.color.r, light.color.g,
                                                                  light.color.b, 1e-3F}),
                                          isChosen ? 1 : 0.75F)
                              : color::faint;
        if (light.kind == LightKind::Spot && i == ui.selectedLight &&
            (isEditingLights || handle.isHovered)) {
            drawCone(ui, viewport, manipulation, light, centre, color::rgb(0xFFFFFF, 90));
        } else if (const auto aim = manipulation.view.project(
                       glm::mix(manipulation.placeOf(light), manipulation.aimOf(light), 0.2F));
                   aim && light.kind != LightKind::Point) {
            const glm::vec2 along(normalizeOr(
                {toScreen(viewport, *aim) - toScreen(viewport, *place), 0}, glm::vec3(0)));
            drawArrow(centre + along * px(13), centre + along * px(27), ink, px(1) * 1.3F);
        }
        list.AddCircleFilled(toIm(centre), px(11), color::rgb(0x0F1013, 170));
        list.AddCircle(toIm(centre), px(11), isChosen ? color::accent : color::rgb(0xFFFFFF, 40), 0,
                       px(1) * 1.3F);
        drawLightSymbol(light.kind, centre, ink);
        if (handle.shift != glm::vec2(0)) {
            manipulation.dragLight(light, handle.shift);
        }
        ImGui::PopID();
    }
}

void drawProbeOverlay(Ui& ui, const Rect& viewport) {
    const Inspection& inspection = ui.inspection;
    if (inspection.picture) {
        drawScale(viewport, inspection.question.pictured, *inspection.picture);
    }
    if (!inspection.question.pixel) {
        return;
    }
    const glm::vec2 centre = viewport.min + glm::vec2(inspection.pixelIn(ui.viewport.size)) + 0.5F;
    if (const auto& vectors = inspection.vectors) {
        const View view(ui.lab.frame().camera, viewport.size());
        const float length =
            0.55F * view.halfSpan.y *
            (view.isOrthographic() ? view.distance
                                   : glm::distance(view.position, vectors->position));
        const auto show = [&](const char* name, const glm::vec3& direction, ImU32 ink) {
            if (const auto tip = view.project(vectors->position + direction * length)) {
                const glm::vec2 end = toScreen(viewport, *tip);
                drawArrow(centre, end, color::rgb(0x000000, 140), px(3) * 1.1F);
                drawArrow(centre, end, ink, px(2));
                drawBadge(end +
                              glm::vec2(normalizeOr({end - centre, 0}, {-0.7F, 0.7F, 0}) * px(20)),
                          {0.5F, 0.5F}, name, ink);
            }
        };
        show("V", vectors->toEye, color::good);
        show("N", vectors->normal, color::accent);
        if (vectors->toLight) {
            show("L", *vectors->toLight, color::warning);
            show("H", normalizeOr(*vectors->toLight + vectors->toEye, vectors->normal),
                 color::rgb(0xE59BFF));
        }
    }
    ImGui::GetWindowDrawList()->AddCircle(toIm(centre), px(5), IM_COL32_BLACK, 0, px(3));
    ImGui::GetWindowDrawList()->AddCircle(toIm(centre), px(5), IM_COL32_WHITE, 0, px(1) * 1.5F);
}

} // namespace shaderlab
