#include "gui/field_widgets.h"
#include "gui/panels.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

constexpr std::array<const char*, 3> kindIcons{icon::sun, icon::bulb, icon::spot};

void drawLightList(Ui& ui, Scene& scene) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(4), px(2)));
    for (std::size_t i = 0; i < scene.lights.size(); ++i) {
        const Light& light = scene.lights[i];
        ImGui::PushID(static_cast<int>(i));
        if (bool isOn = light.enabled; checkbox("enabled", isOn)) {
            switchLights(scene, std::string(light.name), isOn);
        }
        report::mark("switch", light.name);
        tooltip(ui, "On or off");
        ImGui::SameLine();
        ui.selectedLight = listItem(withIcon(kindIcons[static_cast<int>(light.kind)], light.name),
                                    i == ui.selectedLight)
                               ? i
                               : ui.selectedLight;
        const ImVec2 swatch(ImGui::GetItemRectMax().x - px(14),
                            (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
        ImGui::GetWindowDrawList()->AddCircleFilled(
            swatch, px(5), color::of(light.color, light.enabled ? 1 : 0.25F));
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

void drawAddButtons(Ui& ui, Scene& scene) {
    ImGui::Dummy({0, px(2)});
    for (const auto& [label, kind] : {std::pair("Sun", LightKind::Directional),
                                      {"Point", LightKind::Point},
                                      {"Spot", LightKind::Spot}}) {
        if (button(withIcon(icon::plus, label)) &&
            ui.lab.attempt([&, adding = kind] { addLight(scene, adding); })) {
            ui.selectedLight = scene.lights.size() - 1;
        }
        tooltip(ui, kind == LightKind::Directional
                        ? "Add a directional light"
                        : fmt::format("Add a {} light", lowerCase(label)));
        ImGui::SameLine();
    }
    ImGui::Dummy({0, 0});
    alignRight(px(32));
    if (toolButton(ui, icon::trash, "Remove this light") &&
        ui.selectedLight < scene.lights.size()) {
        removeLight(scene, ui.selectedLight);
    }
}

} // namespace

void drawLightSettings(Ui& ui) {
    Scene& scene = ui.lab.scene();
    drawLightList(ui, scene);
    drawAddButtons(ui, scene);
    if (const std::string note = describeShadowLimit(scene, ui.lab.frame()); !note.empty()) {
        wrappedText(withIcon(icon::warning, note), color::warning);
    }
    ui.selectedLight =
        std::min(ui.selectedLight, std::max<std::size_t>(scene.lights.size(), 1) - 1);
    if (!scene.lights.empty() && section(ui, "Light")) {
        Light& light = scene.lights[ui.selectedLight];
        ImGui::PushID(static_cast<int>(ui.selectedLight));
        if (const auto name = editName(ui, light.name)) {
            renameLight(scene, std::string(light.name), *name);
        }
        const Fields fields = fieldsOf(light);
        editFields(ui, fields, "kind color intensity");
        editFields(ui, fields,
                   light.kind == LightKind::Directional ? "direction"
                   : light.kind == LightKind::Point
                       ? "position attenuation"
                       : "position direction attenuation inner_angle outer_angle");
        editFields(ui, fields, "casts_shadow object", {{"object", objectChoices(ui)}});
        ImGui::PopID();
    }
    if (section(ui, "All lights")) {
        editFields(ui, fieldsOf(scene.settings), "ambient_light shadows");
    }
}

} // namespace shaderlab
