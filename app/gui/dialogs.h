#pragma once

#include "gui/ui.h"

namespace shaderlab {

/// Shows the last of the ui's dialogs.
void drawDialogs(Ui& ui);

struct Answer {
    std::string label;
    std::function<void()> action; // May be empty.
};
/// The first answer is the usual one, which Enter gives.
void ask(Ui& ui, const std::string& title, const std::string& text, std::vector<Answer> answers);
/// Buttons along a dialog's bottom right. Returns the index of the one pressed, or -1.
int dialogButtons(Ui& ui, const Names& labels);

enum class PickMode { Any, Mesh, Image, Shader, Folder, Save };
struct PickRequest {
    std::string title;
    PickMode mode = PickMode::Any;
    fs::path suggestion; // For saving.
};
void pickFile(Ui& ui, const PickRequest& request, std::function<void(const fs::path&)> then);

void takeScreenshot(Ui& ui);
void showScreenshotDialog(Ui& ui);
void showAnimationDialog(Ui& ui);
void showFigureDialog(Ui& ui);
void showNewShaderDialog(Ui& ui);
void showHelp(Ui& ui);
void showAbout(Ui& ui);

} // namespace shaderlab
