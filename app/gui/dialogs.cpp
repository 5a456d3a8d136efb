#include "gui/dialogs.h"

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
    const float width = std::max(460.0F, 120.0F * static_cast<float>(answers.size()));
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

} // namespace shaderlab
