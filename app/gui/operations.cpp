#include "gui/operations.h"

#include "geometry/shapes.h"
#include "gui/file_questions.h"

namespace shaderlab {
namespace {

std::string neighbourIn(const Names& names, const std::string& present, int direction) {
    const auto count = std::ssize(names);
    const auto at = std::ranges::find(names, present) - names.begin();
    return names[at == count ? 0 : (at + direction + count) % count];
}

} // namespace

bool isSubjectUnclear(const Ui& ui) {
    return ui.lab.selected.empty() && ui.lab.hasSeveralObjects();
}

bool hasSubject(Ui& ui) {
    const bool isUnclear = isSubjectUnclear(ui);
    if (isUnclear) {
        ui.lab.notify("This scene has several objects. First click the one to change");
    }
    return !isUnclear;
}

void stepMesh(Ui& ui, int direction) {
    if (!hasSubject(ui)) {
        return;
    }
    const Node* node = ui.lab.subject();
    ui.lab.openMesh(
        neighbourIn(builtInMeshNames(), node != nullptr ? node->meshName() : "", direction), false);
}

void stepShader(Ui& ui, int direction) {
    Names shaders;
    for (const auto& entry : ui.lab.workshop.shaders.menu()) {
        shaders.push_back(entry.shader);
    }
    ui.lab.useShader(neighbourIn(shaders, ui.lab.subjectShader(), direction));
}

void changeFacets(Ui& ui, int direction) {
    if (!hasSubject(ui)) {
        return;
    }
    Node* node = ui.lab.subject();
    const std::string mesh = node != nullptr ? node->meshName() : "";
    if (defaultFacets(mesh) == 0) {
        return ui.lab.notify("Only built-in shapes other than the bunny have a facet count");
    }
    node->facets = stepFacets(mesh, node->facets, direction);
    node->stacks = 0;
}

void frameSubject(Ui& ui) {
    const Frame& frame = ui.lab.frame();
    const FrameNode* followed = frame.findNode(frame.camera.follow);
    const FrameNode* node = ui.lab.selected.empty() ? followed : frame.findNode(ui.lab.selected);
    const Bounds bounds = node != nullptr && !node->bounds.empty() ? node->bounds : frame.subject;
    const glm::vec3 offset = followed != nullptr ? followed->worldFromObject[3] : glm::vec4(0);
    ui.lab.scene().camera =
        framed(ui.lab.scene().camera, {bounds.min - offset, bounds.max - offset}, ui.viewport.size);
}

void traceView(Ui& ui) {
    ui.inspection.question.pictured.clear(); // It would cover the traced picture.
    ui.secondView.startTrace();
    if (ui.launch.onTrace && !ui.courseImages.valid()) {
        Diagnostics shownInTheView;
        const TraceOptions options =
            traceOptionsFor(ui.lab.frame(), ui.viewport, ui.lab.workshop.shaders, shownInTheView);
        ui.courseImages =
            std::async(std::launch::async, [&ui, scene = ui.lab.scene(), models = options.models] {
                return ui.launch.onTrace(scene, models, ui.lab.workshop.assets, ui.courseProgress);
            });
    }
}

void toggleProbe(Ui& ui) {
    ui.isProbing = !ui.isProbing;
    ui.inspection.question = {.marksBadValues = ui.inspection.question.marksBadValues};
    ui.dock = ui.isProbing ? Dock::Editor : ui.dock;
}

void toggleLook(Ui& ui) {
    SecondView& view = ui.secondView;
    if (view.source() == SecondView::Source::Look) {
        return view.close();
    }
    view.look =
        view.look == SecondView::Look() ? SecondView::Look{.pinned = ui.lab.scene()} : view.look;
    view.showLook();
}

void cancelOrClose(Ui& ui) {
    if (ui.lab.job() != nullptr) {
        ui.lab.cancelJob();
    } else if (!ui.inspection.question.pictured.empty()) {
        ui.inspection.question.pictured.clear();
    } else if (ui.secondView.source() != SecondView::Source::None) {
        ui.secondView.close();
    } else if (ui.isProbing) {
        toggleProbe(ui);
    } else {
        ui.dock = Dock::Closed;
        ui.lab.selected.clear();
    }
}

void saveWork(Ui& ui) {
    const auto texts = ui.lab.texts.unsaved();
    for (const auto& entry : texts) {
        if (!ui.editorHasFocus || entry.first == ui.editorFile) {
            ui.lab.saveShader(entry.first);
        }
    }
    if (!ui.editorHasFocus && (texts.empty() || ui.lab.document.hasUnsavedChanges())) {
        saveScene(ui, false);
    }
}

} // namespace shaderlab
