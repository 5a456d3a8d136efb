#include "gui/actions.h"
#include "gui/field_widgets.h"
#include "gui/panels.h"

namespace shaderlab {
namespace {

void drawCameraSettings(Ui& ui) {
    Scene& scene = ui.lab.scene();
    Camera& camera = scene.camera;
    Fields fields = fieldsOf(camera);
    if (editFields(ui, fields, "projection")) {
        run(ui, action(labelOf(toText(fields.at("projection").get()))));
    }
    Field fov = fields.at("fov");
    fov.range = camera.projection == Projection::Fisheye ? range(1, 360).within(0.001F, 360)
                                                         : range(1, 150).within(0.001F, 179);
    editField(ui, fov);
    editFields(ui, fields, "fov_axis");
    if (section(ui, "Dolly zoom")) {
        wrappedText("The camera backs away as the lens narrows, so the subject keeps its size "
                    "while the perspective drains out of it.");
        float degrees = std::min(camera.fovDegrees, 179.0F);
        rowLabel(ui, "Dolly", "Changes the field of view and the distance together");
        const std::string format =
            fmt::format("%.1f\u00B0, {:.3g} away", glm::distance(camera.position, camera.target));
        if (slider("dolly", degrees, logRange(1, 120).within(0.01F, 170), format.c_str())) {
            camera = dollyZoomed(camera, degrees);
        }
        rowLabel(ui, "Animate", action("Dolly zoom").hint());
        if (bool isOn = camera.dollyZoom; checkbox("animate", isOn)) {
            run(ui, action("Dolly zoom"));
        }
        if (ui.lab.playback.dollyPhase != 0) {
            const Camera& now = ui.lab.frame().camera;
            rowLabel(ui, "Now", "The animation swings about the setting above");
            plainText(fmt::format("{:.1f}\u00B0, {:.3g} away", now.fovDegrees,
                                  glm::distance(now.position, now.target)));
        }
    }
    if (section(ui, "Placement")) {
        editFields(ui, fields, "position target up follow", {{"follow", objectChoices(ui)}});
        if (button(withIcon(icon::frame, "Frame the object"), false,
                   ImGui::GetContentRegionAvail().x)) {
            run(ui, action("Frame the object"));
        }
    }
}

void drawSceneSettings(Ui& ui) {
    Scene& scene = ui.lab.scene();
    const Fields fields = fieldsOf(scene.settings);
    editFields(ui, fields, "background ambient_light");
    editField(ui, fields.at("environment"),
              [&ui](const std::string& file) { ui.lab.openImage(file, ImageUse::Environment); });
    editFields(ui, fields, scene.settings.environment.empty() ? "" : "show_environment");
    if (section(ui, "Lighting")) {
        editFields(ui, fields,
                   scene.settings.view == ViewMode::Depth ? "view depth_range" : "view");
        editFields(ui, fields, "shadows specular_fix two_sided");
    }
    if (section(ui, "Ray tracer")) {
        editFields(ui, fieldsOf(scene.trace), "bounces weight transparent_shadows");
    }
    if (hasMotion(scene, Motion::Drive) && section(ui, "Vehicle")) {
        const Fields vehicle = fieldsOf(scene.vehicle);
        editFields(ui, vehicle, join(vehicle.keys(), " "));
    }
}

void drawTabs(Ui& ui, const Rect& rect) {
    const Panel panel("inspector tabs", rect, {6, 0}, ImGuiWindowFlags_NoScrollbar);
    constexpr std::array<std::pair<const char*, const char*>, 5> tabs{{{icon::brush, "Shading"},
                                                                       {icon::bulb, "Lights"},
                                                                       {icon::cube, "Object"},
                                                                       {icon::video, "Camera"},
                                                                       {icon::globe, "Scene"}}};
    const glm::vec2 size(std::floor(ImGui::GetContentRegionAvail().x / tabs.size()), rect.size().y);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled({rect.min.x, rect.max.y - px(1)}, toIm(rect.max), color::control);
    for (std::size_t i = 0; i < tabs.size(); ++i) {
        const auto tab = static_cast<InspectorTab>(i);
        const glm::vec2 corner = toGlm(ImGui::GetCursorScreenPos());
        ui.inspectorTab =
            ImGui::InvisibleButton(tabs[i].second, toIm(size)) ? tab : ui.inspectorTab;
        report::mark("tab", tabs[i].second);
        const bool isOpen = ui.inspectorTab == tab;
        const ImU32 ink = isOpen || ImGui::IsItemHovered() ? color::text : color::muted;
        for (const auto& [text, y, shade] :
             {std::tuple(tabs[i].first, px(7), isOpen ? color::accent : ink),
              {tabs[i].second, px(26), ink}}) {
            list.AddText(
                {std::floor(corner.x + (size.x - ImGui::CalcTextSize(text).x) / 2), corner.y + y},
                shade, text);
        }
        if (isOpen) {
            list.AddRectFilled({corner.x + px(6), rect.max.y - px(2)},
                               {corner.x + size.x - px(6), rect.max.y}, color::accent);
        }
        ImGui::SameLine(0, 0);
    }
}

} // namespace

void drawInspector(Ui& ui, const Rect& rect) {
    Rect rest = rect;
    drawTabs(ui, rest.takeTop(px(50)));
    const Panel panel(fmt::format("inspector {}", static_cast<int>(ui.inspectorTab)).c_str(), rest,
                      {12, 10});
    ui.lab.attempt([&] {
        switch (ui.inspectorTab) {
        case InspectorTab::Shading:
            drawShaderSettings(ui);
            drawMaterialSettings(ui);
            break;
        case InspectorTab::Lights: drawLightSettings(ui); break;
        case InspectorTab::Object: drawObjectSettings(ui); break;
        case InspectorTab::Camera: drawCameraSettings(ui); break;
        case InspectorTab::Scene: drawSceneSettings(ui); break;
        }
    });
}

} // namespace shaderlab
