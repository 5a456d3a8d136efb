#include "gui/file_questions.h"

#include "core/image_file.h"
#include "gui/dialogs.h"

namespace shaderlab {
namespace {

/// One for each of the first samplers that the present shader leaves to the user.
std::vector<Answer> samplerAnswers(Ui& ui, const std::string& file) {
    constexpr std::size_t most = 3;
    const std::string shader = ui.lab.subjectShader();
    std::vector<Answer> answers;
    if (const SharedEffect effect = ui.lab.studio.lastGood(shader)) {
        for (const Input& input : effect->inputs) {
            if (input.kind == InputKind::Sampler && input.isParameter() && input.isUsed &&
                answers.size() < most) {
                answers.push_back({input.name, [&ui, shader, name = input.name, file] {
                                       ui.lab.useImageAsUniform(file, shader, name);
                                   }});
            }
        }
    }
    return answers;
}

} // namespace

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
        if (ui.lab.document.hasUnsavedChanges()) {
            saveScene(ui, false, then);
        } else {
            then();
        }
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
    const std::vector<Answer> samplers = samplerAnswers(ui, file);
    answers.insert(answers.begin(), samplers.begin(), samplers.end());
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
