#include "gui/overlays.h"
#include "gui/widgets.h"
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

} // namespace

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

} // namespace shaderlab
