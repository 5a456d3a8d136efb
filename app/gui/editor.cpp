#include "gui/editor.h"

#include "gui/actions.h"
#include "gui/keys.h"
#include "gui/notices.h"
#include "gui/panels.h"
#include "gui/widgets.h"
#include "scene/scene_edit.h"

namespace shaderlab {
namespace {

constexpr double typingPause = 0.15;

/// What the lab supplies under this shader's own names, as text to put at the cursor.
std::string drawInsertMenu(Ui& ui, const Effect& effect) {
    std::string chosen;
    const Dialects& dialects = ui.lab.workshop.shaders.dialects();
    const Dialect& dialect =
        dialects.named(isListed(effect.dialect, dialects.names()) ? effect.dialect : "common");
    for (const auto& [name, entry] : dialect.inputs) {
        const bool isDeclared = dialect.name == "lab" || !dialect.declarations.empty();
        const auto& table = supplies(entry.kind);
        const auto supply = std::ranges::find(table, entry.source, &SupplyInfo::name);
        if (supply != table.end() &&
            (isDeclared || name.find_first_of(".[") == std::string::npos)) {
            ImGui::PushID(&entry);
            const bool isUniform =
                entry.kind == InputKind::Uniform || entry.kind == InputKind::Sampler;
            if (menuItem(entry.types[0] + " " + name, std::string(supply->help))) {
                chosen = isDeclared ? name
                                    : fmt::format("{} {} {};\n", isUniform ? "uniform" : "in",
                                                  entry.types[0], name);
            }
            ImGui::PopID();
        }
    }
    return chosen;
}

void drawConflict(Ui& ui, const Rect& rect, const fs::path& file) {
    const Panel panel("conflict", rect, {10, 4}, ImGuiWindowFlags_NoScrollbar);
    ImGui::AlignTextToFramePadding();
    plainText(withIcon(icon::warning, "Another program changed this file."), color::warning);
    for (const bool keepMine : {true, false}) {
        ImGui::SameLine();
        if (button(keepMine ? "Keep my edits" : "Take the file's")) {
            ui.lab.attempt([&] {
                ui.lab.notify("The other version is kept as " +
                              ui.lab.texts.resolveConflict(file, keepMine).string());
            });
        }
    }
}

void drawProblems(Ui& ui, const Rect& rect) {
    const Panel panel("problems", rect, {4, 2});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    for (const Diagnostic& problem : ui.lab.problems()) {
        ImGui::PushID(&problem);
        ImGui::SetCursorPosX(px(10));
        ImGui::AlignTextToFramePadding();
        plainText(iconOf(problem.severity), inkOf(problem.severity));
        ImGui::SameLine();
        if (listItem(shortText(problem), false)) {
            ui.editorJump = problem.place;
        }
        report::mark("problem", std::to_string(&problem - ui.lab.problems().data()));
        tooltip(ui, problem.text());
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
}

} // namespace

void Editor::compileWhenIdle(Ui& ui) {
    ShaderTexts& texts = ui.lab.texts;
    if (std::ranges::any_of(ui.events, [](const InputEvent& event) {
            return isEditingKey(event) || (event.down && hasCtrl(event.modifiers));
        })) {
        editedAt_ = secondsNow();
    }
    if (texts.hasUnpublishedEdits()) {
        ui.wakeIn(editedAt_ + typingPause - secondsNow());
        if (secondsNow() >= editedAt_ + typingPause) {
            ui.lab.keepUnsavedWork(); // Before the driver sees it.
            texts.publishEdits();
        }
    }
    for (const auto& [path, text] : texts.all()) {
        if (text.conflict && announced_.insert(path).second) {
            ui.dock = Dock::Editor;
            ui.editorFile = path;
        } else if (!text.conflict) {
            announced_.erase(path);
        }
    }
}

void Editor::chooseFile(Ui& ui, const Effect& effect, const std::vector<fs::path>& files) {
    Inspection::Question& question = ui.inspection.question;
    const auto isListedFile = [&](const fs::path& file) {
        return std::ranges::find(files, file) != files.end();
    };
    const bool isAnotherShader =
        std::exchange(shader_, ui.lab.subjectShader()) != ui.lab.subjectShader();
    if (isAnotherShader || !isListedFile(ui.editorFile)) {
        ui.editorFile = files.front();
    }
    if (ui.isProbing && (question.line.line == 0 || isAnotherShader)) {
        question.line = usualProbeLine(effect);
        question.pictured.clear();
        ui.editorJump = question.line.line > 0 ? std::optional(question.line) : std::nullopt;
    }
    if (const auto jump = std::exchange(ui.editorJump, std::nullopt);
        jump && isListedFile(jump->file)) {
        ui.editorFile = jump->file;
        TextBuffer& buffer = ui.lab.texts.open(ui.editorFile).buffer;
        buffer.moveTo(buffer.positionAt(jump->line - 1, 0), false);
        view_.reveal(*jump != question.line);
    }
}

bool Editor::makeEditable(Ui& ui, const Effect& effect) {
    Lab& lab = ui.lab;
    if (!lab.texts.isBuiltIn(ui.editorFile)) {
        return true;
    }
    if (ui.editorFile.parent_path() == lab.workshop.shaders.files().library) {
        lab.notify(
            "The lab's library cannot be changed here. Copy what you need into your own shader");
        return false;
    }
    return lab.attempt([&] {
        const auto copies = lab.texts.copyToUserFolder(
            effect, "my-" + words(replaceAll(shaderTitle(shader_), ".", " ")).front());
        const std::string copy = copies.at(effect.stageFiles.fragment).string();
        Scene& scene = lab.scene();
        if (scene.shaders.contains(shader_)) {
            scene.shaders[copy] = scene.shaders[shader_];
        }
        const auto replace = [&](std::string& name) { name = name == shader_ ? copy : name; };
        replace(scene.settings.shader);
        forEachNode(scene.nodes, [&](Node& node) { replace(node.shader); });
        const TextBuffer& original = lab.texts.open(ui.editorFile).buffer;
        ui.editorFile = copies.at(ui.editorFile);
        lab.texts.open(ui.editorFile).buffer.selectLike(original);
        ui.inspection.question.line.file = ui.isProbing ? copy : "";
        shader_ = copy;
        view_.reveal(true);
        lab.notify("This is now your own copy: " + ui.editorFile.string());
    });
}

void Editor::drawTabs(Ui& ui, const Rect& rect, const std::vector<fs::path>& files) {
    const fs::path& library = ui.lab.workshop.shaders.files().library;
    const Panel panel("editor tabs", rect, {8, 5}, ImGuiWindowFlags_NoScrollbar);
    Names libraryFiles;
    for (const fs::path& file : files) {
        if (file.parent_path() == library) {
            libraryFiles.push_back(file.string());
            continue;
        }
        ImGui::PushID(file.string().c_str());
        const std::string label =
            asLabel(file.filename().string()) + (ui.lab.texts.open(file).isUnsaved() ? " *" : "");
        ui.editorFile =
            toolButton(ui, label, file.string(), file == ui.editorFile) ? file : ui.editorFile;
        ImGui::PopID();
        ImGui::SameLine(0, px(2));
    }
    if (!libraryFiles.empty()) {
        ImGui::SetNextItemWidth(px(ui.editorFile.parent_path() == library ? 160 : 96));
        ui.editorFile =
            combo("library", ui.editorFile.parent_path() == library ? ui.editorFile.string() : "",
                  libraryFiles, "library")
                .value_or(ui.editorFile.string());
        tooltip(ui, "The parts of the lab's library that this shader includes");
        ImGui::SameLine();
    }
    ImGui::Dummy({0, 0});
    alignRight(px(206));
    if (toolButton(ui, withIcon(icon::plus, "Insert"), "One of the inputs that the lab supplies")) {
        ImGui::OpenPopup("insert");
    }
    ImGui::SetNextWindowSizeConstraints({0, 0}, {px(900), px(380)});
    if (ImGui::BeginPopup("insert")) {
        inserted_ = drawInsertMenu(
            ui, *ui.lab.workshop.shaders.load(shader_, settingsOf(ui.lab.scene(), shader_)));
        ImGui::EndPopup();
    }
    ImGui::SameLine(0, 0);
    focusesFind_ |= toolButton(ui, icon::search, "Find (Ctrl+F)", isFinding_);
    ImGui::SameLine(0, 0);
    if (toolButton(ui, icon::save, "Save this file (Ctrl+S)") &&
        ui.lab.texts.open(ui.editorFile).isUnsaved()) {
        ui.lab.attempt([&] { ui.lab.saveShader(ui.editorFile); });
    }
    ImGui::SameLine(0, 0);
    actionButton(ui, icon::probe, "Probe a pixel");
    ImGui::SameLine(0, 0);
    ui.dock = toolButton(ui, icon::close, "Close the editor (E)") ? Dock::Closed : ui.dock;
}

void Editor::drawFindBar(Ui& ui, const Rect& rect, TextBuffer& buffer) {
    const Panel panel("find", rect, {8, 3}, ImGuiWindowFlags_NoScrollbar);
    if (std::exchange(focusesFind_, false)) {
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(px(260));
    const std::string before = wanted_;
    const bool entered =
        inputText("##find", "Find", wanted_,
                  ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    if (entered) {
        ImGui::SetKeyboardFocusHere(-1);
    }
    ImGui::SameLine();
    const bool backwards =
        toolButton(ui, icon::up, "Previous (Shift+Enter)") || (entered && ImGui::GetIO().KeyShift);
    ImGui::SameLine(0, 0);
    if (toolButton(ui, icon::down, "Next (Enter)") || entered || backwards || wanted_ != before) {
        buffer.moveTo(wanted_ != before || backwards ? buffer.selectionBegin()
                                                     : buffer.selectionEnd(),
                      false);
        isMissing_ = !buffer.find(wanted_, backwards) && !wanted_.empty();
        view_.reveal(false);
    }
    ImGui::SameLine();
    plainText(isMissing_ ? "Not found" : "", color::warning);
}

void Editor::draw(Ui& ui, Rect rect) {
    Lab& lab = ui.lab;
    const SharedEffect effect = lab.workshop.shaders.load(
        lab.subjectShader(), settingsOf(lab.scene(), lab.subjectShader()));
    std::vector<fs::path> files = filesOf(*effect, lab.workshop.shaders.files().library);
    for (const auto& entry : lab.texts.all()) { // Unsaved work stays in sight.
        if (entry.second.isUnsaved() && std::ranges::find(files, entry.first) == files.end()) {
            files.push_back(entry.first);
        }
    }
    if (files.empty()) {
        const Panel panel("editor", rect, {14, 14});
        return wrappedText("This shader's files cannot be found.");
    }
    chooseFile(ui, *effect, files);
    drawTabs(ui, rect.takeTop(px(34)), files);
    if (ui.isProbing) {
        drawProbePanel(ui, rect.takeRight(std::min(px(380), std::floor(rect.size().x * 0.45F))));
    }
    const bool wantsToEdit =
        !inserted_.empty() || (ui.editorHasFocus && std::ranges::any_of(ui.events, isEditingKey));
    if (wantsToEdit && !makeEditable(ui, *effect)) {
        ui.events.clear();
        inserted_.clear();
    }
    ShaderTexts::Text& text = lab.texts.open(ui.editorFile);
    if (!inserted_.empty()) {
        text.buffer.insert(std::exchange(inserted_, ""));
        view_.reveal(true);
    }
    if (text.conflict) {
        drawConflict(ui, rect.takeTop(px(32)), ui.editorFile);
    }
    focusesFind_ |= ui.editorHasFocus && ui.pressed(GLFW_KEY_F) && ImGui::GetIO().KeyCtrl;
    const bool wasFinding = isFinding_ |= focusesFind_;
    if (isFinding_ && ui.pressed(GLFW_KEY_ESCAPE)) { // The field would undo its text at this key.
        isFinding_ = false;
        view_.reveal(true);
    } else if (isFinding_) {
        drawFindBar(ui, rect.takeTop(px(32)), text.buffer);
    }
    if (!lab.problems().empty()) {
        drawProblems(ui,
                     rect.takeBottom(ImGui::GetFrameHeight() *
                                         std::min(static_cast<float>(lab.problems().size()), 2.5F) +
                                     px(4)));
    }
    Place& probed = ui.inspection.question.line;
    CodeView::Marks marks{.probedLine =
                              ui.isProbing && probed.file == ui.editorFile ? probed.line : 0};
    for (const Diagnostic& problem : lab.problems()) {
        if (problem.place.file == ui.editorFile) {
            marks.problems.emplace(problem.place.line, problem);
        }
    }
    const Panel panel("editor", rect, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    const CodeView::Outcome outcome = view_.draw(ui, text.buffer, marks);
    ui.editorHasFocus = outcome.hasFocus;
    if (outcome.hasFocus && !wasFinding &&
        ui.pressed(GLFW_KEY_ESCAPE)) { // Back to the scene's keys.
        ImGui::SetWindowFocus("viewport");
    }
    if (ui.isProbing && outcome.clickedLine > 0) {
        probed = {ui.editorFile.string(), outcome.clickedLine};
    }
    report::state("editor file", ui.editorFile.string());
}

} // namespace shaderlab
