#include "gui/actions.h"
#include "gui/dialogs.h"
#include "gui/file_questions.h"
#include "gui/panels.h"
#include "gui/widgets.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

void drawOpenMenus(Ui& ui) {
    if (beginMenu("Recent")) {
        const Names recent = ui.lab.preferences.recentFiles;
        for (const std::string& file : recent) {
            ImGui::PushID(file.c_str());
            if (menuItem(fs::path(file).filename().string(),
                         fitted(fs::path(file).parent_path().string(), px(320)))) {
                ui.lab.attempt([&] { openWithQuestions(ui, {file}); });
            }
            ImGui::PopID();
        }
        if (recent.empty()) {
            menuItem("Nothing yet", "", false, false);
        }
        ImGui::EndMenu();
    }
    if (beginMenu("Examples")) {
        for (const std::string& name : exampleNames(ui.lab.workshop.assets)) {
            if (menuItem(name)) {
                afterAskingToSave(ui, false, [&ui, name] { ui.lab.openExample(name); });
            }
        }
        ImGui::EndMenu();
    }
}

void drawShaderItems(Ui& ui) {
    ImGui::Separator();
    const std::string present = ui.lab.subjectShader();
    for (const auto& entry : ui.lab.workshop.shaders.menu()) {
        ImGui::PushID(entry.shader.c_str());
        const fs::path folder = entry.isBuiltIn ? "" : fs::path(entry.shader).parent_path();
        if (menuItem(entry.title, folder.filename().string(), entry.shader == present)) {
            ui.lab.useShader(entry.shader);
        }
        ImGui::PopID();
    }
}

void drawWindowSizes(Ui& ui) {
    for (const glm::ivec2 size :
         {glm::ivec2(1280, 720), {1440, 900}, {1600, 900}, {1920, 1080}, {2560, 1440}}) {
        if (menuItem(fmt::format("{} x {}", size.x, size.y), "", ui.window.size() == size)) {
            ui.window.resize(size);
        }
    }
    ImGui::Separator();
    if (menuItem("Reset the panels")) {
        ui.lab.preferences.browserWidth = Preferences().browserWidth;
        ui.lab.preferences.inspectorWidth = Preferences().inspectorWidth;
        ui.lab.preferences.dockHeight = Preferences().dockHeight;
    }
}

void drawMenu(Ui& ui, const std::string& menu) {
    for (const Action& entry : actions()) {
        if (entry.menu != menu) {
            continue;
        }
        if (entry.name == "Save") {
            drawOpenMenus(ui);
        }
        if (entry.startsGroup) {
            ImGui::Separator();
        }
        if (menuItem(entry.name, entry.keys(), entry.isOn && entry.isOn(ui),
                     !entry.isEnabled || entry.isEnabled(ui))) {
            run(ui, entry);
        }
    }
    if (menu == "Shaders") {
        drawShaderItems(ui);
    } else if (menu == "Window") {
        drawWindowSizes(ui);
    }
}

} // namespace

void drawMenuBar(Ui& ui, const Rect& rect) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        ImVec2(px(8), std::floor((rect.size().y - ImGui::GetFontSize()) / 2)));
    const Panel panel("menu bar", rect, {8, 0},
                      ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
    const bool isShown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (!isShown) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(px(10), px(7)));
    ImGui::SetCursorPosX(px(14));
    pushFont(ui.fonts.heading);
    plainText("shader");
    ImGui::SameLine(0, 0);
    plainText("lab", color::second);
    ImGui::PopFont();
    ImGui::Dummy({px(6), 0});
    for (const char* menu : {"File", "Edit", "View", "Shaders", "Tools", "Window", "Help"}) {
        if (beginMenu(menu)) {
            drawMenu(ui, menu);
            ImGui::EndMenu();
        }
    }
    const std::string name = ui.lab.document.title() + (ui.hasUnsavedWork ? " *" : "");
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(),
                                  rect.size().x - ImGui::CalcTextSize(name.c_str()).x - px(14)));
    plainText(name, color::muted);
    ui.window.setTitle(name + " - shaderlab");
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

void drawLightMenuItems(Ui& ui) {
    Scene& scene = ui.lab.scene();
    for (const std::string& name : lightNames(scene)) {
        const bool isOn = std::ranges::any_of(
            scene.lights, [&](const Light& light) { return light.name == name && light.enabled; });
        if (menuItem(fmt::format("Turn {} {}", isOn ? "off" : "on", name))) {
            switchLights(scene, name, !isOn);
        }
    }
    if (scene.lights.empty()) {
        menuItem("There are no lights", "", false, false);
    }
}

Names objectChoices(Ui& ui) {
    Names objects{""};
    forEachNode(ui.lab.scene().nodes, [&](const Node& node) { objects.push_back(node.name); });
    return objects;
}

Names shaderChoices(Ui& ui) {
    Names shaders{""};
    for (const auto& entry : ui.lab.workshop.shaders.menu()) {
        shaders.push_back(entry.shader);
    }
    return shaders;
}

} // namespace shaderlab
