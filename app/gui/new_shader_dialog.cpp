#include "gui/dialogs.h"
#include "gui/widgets.h"

namespace shaderlab {

void showNewShaderDialog(Ui& ui) {
    const auto templates = scanShaders(ui.lab.workshop.shaders.folder() / "templates", {});
    ui.showDialog(
        {"New shader", 520,
         [&ui, templates, chosen = std::size_t{0}, name = std::string("my-shader")]() mutable {
             Lab& lab = ui.lab;
             for (std::size_t i = 0; i < templates.size(); ++i) {
                 chosen = listItem(templates[i].name, i == chosen) ? i : chosen;
             }
             const SharedEffect effect =
                 lab.workshop.shaders.load(templates.at(chosen).path.string(), {});
             wrappedText(effect->description);
             ImGui::Dummy({0, px(6)});
             rowLabel(ui, "Name", "It is saved under " + lab.texts.userFolder().string());
             inputText("##name", "", name);
             const int pressed = dialogButtons(ui, {"Create", "Cancel"});
             return pressed == 1 || (pressed == 0 && lab.attempt([&] {
                        const fs::path file = lab.texts.copyToUserFolder(*effect, name)
                                                  .at(effect->stageFiles.fragment);
                        lab.useShader(file.string());
                        lab.notify("Made " + file.string());
                        ui.dock = Dock::Editor;
                    }));
         }});
}

} // namespace shaderlab
