#include "gl/driver.h"
#include "gui/actions.h"
#include "gui/dialogs.h"
#include "gui/widgets.h"

namespace shaderlab {
namespace {

void keyRow(const std::string& keys, const std::string& what) {
    const float left = ImGui::GetCursorPosX();
    plainText(keys, color::accent);
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + px(104));
    plainText(replaceAll(what, "\u2026", ""));
}

void drawKeysOf(Ui& ui, const char* menu) {
    heading(ui, menu);
    for (const Action& entry : actions()) {
        if (entry.menu == menu && !entry.keys().empty()) {
            keyRow(entry.keys(), entry.name);
        }
    }
    ImGui::Dummy({0, px(8)});
}

} // namespace

void showHelp(Ui& ui) {
    ui.showDialog({"Keys and mouse", 980, [&ui] {
                       ImGui::Columns(3, nullptr, false);
                       heading(ui, "Mouse");
                       for (const auto& [input, effect] :
                            {std::pair("Left drag", "Orbit"),
                             {"Middle drag", "Truck; so does Shift + left"},
                             {"Right drag", "Dolly; so does the wheel"},
                             {"Click", "Select an object"},
                             {"Right click", "Turn lights on and off"},
                             {"Ctrl + click", "Type into a slider"}}) {
                           keyRow(input, effect);
                       }
                       ImGui::Dummy({0, px(8)});
                       for (const char* menu :
                            {"File", "Drive", "", "View", "Shaders", "", "Edit", "Tools", "Help"}) {
                           *menu == '\0' ? ImGui::NextColumn() : drawKeysOf(ui, menu);
                       }
                       ImGui::Columns(1);
                       return dialogButtons(ui, {"Close"}) == 0;
                   }});
}

void showAbout(Ui& ui) {
    ui.showDialog(
        {"shaderlab " SHADERLAB_VERSION, 480, [&ui] {
             wrappedText("A lab for learning, teaching and writing real-time shading. MIT licence.",
                         color::text);
             wrappedText("The teapot is Martin Newell's, the bunny the Stanford Computer Graphics "
                         "Laboratory's, and the environments Greg Zaal's.");
             wrappedText(fmt::format(
                 "Drawing with {}, GLSL {}.\nYour settings and shaders are in {}.",
                 gl::rendererName(), gl::glslVersion(), ui.lab.workshop.configPath.string()));
             return dialogButtons(ui, {"Close"}) == 0;
         }});
}

} // namespace shaderlab
