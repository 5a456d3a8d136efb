#include "gui/dialogs.h"

#include "core/image_file.h"
#include "gui/keys.h"
#include "gui/widgets.h"

namespace shaderlab {

void drawDialogs(Ui& ui) {
    const std::shared_ptr<Dialog> dialog = ui.dialogs.empty() ? nullptr : ui.dialogs.back();
    report::state("dialog", dialog ? dialog->title : "");
    if (dialog && !ImGui::IsPopupOpen("dialog")) {
        ImGui::OpenPopup("dialog");
    }
    const glm::vec2 screen = toGlm(ImGui::GetIO().DisplaySize);
    const float width = std::min(px(dialog ? dialog->width : 1), screen.x);
    ImGui::SetNextWindowPos(toIm(glm::floor(screen / 2.0F)), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(px(20), px(18)));
    const bool isOpen = ImGui::BeginPopupModal(
        "dialog", nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!isOpen) {
        return;
    }
    if (dialog) {
        ImGui::PushID(dialog.get());
        heading(ui, dialog->title);
        ImGui::Dummy({0, px(4)});
        const bool isDone = dialog->body();
        ImGui::PopID();
        if (isDone) {
            std::erase(ui.dialogs, dialog);
        }
    } else {
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

int dialogButtons(Ui& ui, const Names& labels) {
    const auto widthOf = [](const std::string& label) {
        return std::max(ImGui::CalcTextSize(label.c_str()).x + px(24), px(84));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string& label : labels) {
        total += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::Dummy({0, px(8)});
    ImGui::Dummy({0, 0});
    alignRight(total);
    const bool inMenu = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    int pressed = (ui.pressed(GLFW_KEY_ENTER) || ui.pressed(GLFW_KEY_KP_ENTER)) && !inMenu ? 0 : -1;
    for (int i = static_cast<int>(labels.size()) - 1; i >= 0; --i) {
        pressed = button(labels[i], i == 0, widthOf(labels[i])) ? i : pressed;
        ImGui::SameLine();
    }
    ImGui::NewLine();
    return pressed;
}

void ask(Ui& ui, const std::string& title, const std::string& text, std::vector<Answer> answers) {
    const float width = answers.size() > 4 ? 720 : 460;
    ui.showDialog({title, width, [&ui, text, answers = std::move(answers)] {
                       wrappedText(text);
                       Names labels;
                       for (const Answer& answer : answers) {
                           labels.push_back(answer.label);
                       }
                       const int pressed = dialogButtons(ui, labels);
                       if (pressed >= 0 && answers[pressed].action) {
                           ui.lab.attempt(answers[pressed].action);
                       }
                       return pressed >= 0;
                   }});
}

void saveScene(Ui& ui, bool underNewName, const std::function<void()>& then) {
    const auto saveAs = [&ui, then](const fs::path& path) {
        ui.lab.save(path);
        if (then) {
            then();
        }
    };
    const fs::path path = ui.lab.document.path();
    if (underNewName || path.empty()) {
        pickFile(ui, {"Save the scene", PickMode::Save, path.empty() ? "scene.json" : path},
                 saveAs);
    } else {
        saveAs(path);
    }
}

void afterAskingToSave(Ui& ui, bool includingShaders, const std::function<void()>& then) {
    Lab& lab = ui.lab;
    Names unsaved = lab.document.hasUnsavedChanges() ? Names{"the scene"} : Names();
    const auto texts = includingShaders ? lab.texts.unsaved() : std::map<fs::path, std::string>();
    for (const auto& entry : texts) {
        unsaved.push_back(entry.first.filename().string());
    }
    if (unsaved.empty()) {
        return then();
    }
    const auto save = [&ui, texts, then] {
        for (const auto& entry : texts) {
            ui.lab.texts.save(entry.first);
        }
        ui.lab.document.hasUnsavedChanges() ? saveScene(ui, false, then) : then();
    };
    ask(ui, "Save your changes?",
        fmt::format("There are unsaved changes to {}.", join(unsaved, " and ")),
        {{"Save", save}, {"Don't save", then}, {"Cancel"}});
}

void openWithQuestions(Ui& ui, const Names& files) {
    if (std::ranges::any_of(
            files, [](const std::string& file) { return fileKindOf(file) == FileKind::Scene; })) {
        return afterAskingToSave(ui, false, [&ui, files] { ui.lab.open(files); });
    }
    if (files.size() > 1 || !isImageFile(files.front()) || extensionOf(files.front()) == ".hdr") {
        return ui.lab.open(files);
    }
    const std::string file = absolutePath(files.front()).string();
    std::vector<Answer> answers;
    for (const auto& [label, use] : {std::pair("Texture", ImageUse::Texture),
                                     {"Normal map", ImageUse::NormalMap},
                                     {"Height map", ImageUse::HeightMap},
                                     {"Environment", ImageUse::Environment}}) {
        answers.insert(use == guessImageUse(file) ? answers.begin() : answers.end(),
                       {label, [&ui, file, how = use] { ui.lab.openImage(file, how); }});
    }
    answers.push_back({"Compare with it", [&ui, file] { ui.secondView.showReference(file); }});
    answers.push_back({"Cancel"});
    ask(ui, "Use this image as\u2026", file, std::move(answers));
}

void offerAbandonedWork(Ui& ui) {
    Lab& lab = ui.lab;
    const std::optional<UnsavedWork>& work = lab.abandonedWork();
    if (!work) {
        return;
    }
    Names parts = work->scene ? Names{work->scenePath.empty()
                                          ? "an unsaved scene"
                                          : "changes to " + work->scenePath.filename().string()}
                              : Names();
    for (const auto& entry : work->texts) {
        parts.push_back("edits to " + entry.first.filename().string());
    }
    ask(ui, "Recover unsaved work?",
        fmt::format("The lab did not close properly, and left {}.", join(parts, " and ")),
        {{"Recover", [&lab] { lab.recoverAbandonedWork(); }},
         {"Discard", [&lab] { lab.dismissAbandonedWork(true); }},
         {"Later", [&lab] { lab.dismissAbandonedWork(false); }}});
}

} // namespace shaderlab
