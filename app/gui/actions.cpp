#include "gui/actions.h"

#include "gui/dialogs.h"
#include "gui/file_questions.h"
#include "gui/keys.h"
#include "gui/operations.h"
#include "gui/widgets.h"

namespace shaderlab {
namespace {

Shortcut ctrl(int key, int more = 0) {
    return {key, GLFW_MOD_CONTROL | more};
}

Shortcut symbol(char32_t character) {
    return {0, 0, character};
}

Action group(Action action) {
    action.startsGroup = true;
    return action;
}

Action repeating(Action action) {
    action.repeats = true;
    return action;
}

/// It works on what a load brings, so it must not overtake one.
Action inTurn(Action action) {
    action.run = [run = std::move(action.run)](Ui& ui) {
        ui.lab.whenLoaded([&ui, run] { run(ui); });
    };
    return action;
}

/// `flag` finds a bool in the ui.
template <typename Flag>
Action toggle(const char* menu, const char* name, Shortcut shortcut, Flag flag,
              bool startsTime = false) {
    const auto flip = [=](Ui& ui) {
        flag(ui) = !flag(ui);
        ui.lab.playing |= startsTime && flag(ui);
    };
    return {menu, name, shortcut, flip, [=](Ui& ui) { return flag(ui); }};
}

auto setting(bool Settings::*member) {
    return [member](Ui& ui) -> bool& { return ui.lab.scene().settings.*member; };
}

Action projection(const char* name, int key, Projection kind) {
    const auto choose = [kind](Ui& ui) {
        Camera& camera = ui.lab.scene().camera;
        camera.projection = kind;
        camera.fovDegrees =
            kind == Projection::Fisheye ? camera.fovDegrees : std::min(camera.fovDegrees, 170.0F);
    };
    return {"View", name, {key}, choose, [kind](Ui& ui) {
                return ui.lab.scene().camera.projection == kind;
            }};
}

Action dock(const char* name, int key, Dock which) {
    return {"Tools",
            name,
            {key},
            [which](Ui& ui) { ui.dock = ui.dock == which ? Dock::Closed : which; },
            [which](Ui& ui) { return ui.dock == which; }};
}

Action drive(const char* name, int key, DriveKey which) {
    return repeating({"Drive", name, {key}, [which](Ui& ui) { ui.lab.tap(which); }});
}

auto picker(const char* title, PickMode mode) {
    return [=](Ui& ui) {
        pickFile(ui, {title, mode},
                 [&ui](const fs::path& path) { openWithQuestions(ui, {path.string()}); });
    };
}

std::vector<Action> fileActions() {
    const auto startAnew = [](Ui& ui) {
        ui.lab.loadDocument("Starting", [](Scene&, Progress&) {}, {});
    };
    return {
        {"File", "New scene", ctrl(GLFW_KEY_N),
         [=](Ui& ui) { afterAskingToSave(ui, false, [=, &ui] { startAnew(ui); }); }},
        {"File", "Open\u2026", ctrl(GLFW_KEY_O),
         picker("Open a mesh, a shader, an image or a scene", PickMode::Any)},
        {"File", "Open mesh\u2026", {}, picker("Open a mesh", PickMode::Mesh)},
        {"File", "Open texture\u2026", {}, picker("Open an image", PickMode::Image)},
        group({"File", "Save", ctrl(GLFW_KEY_S), saveWork}),
        {"File", "Save as\u2026", ctrl(GLFW_KEY_S, GLFW_MOD_SHIFT),
         [](Ui& ui) { saveScene(ui, true); }},
        {"File",
         "Save with its files\u2026",
         {},
         [](Ui& ui) {
             pickFile(ui, {"Save into a folder that can be moved", PickMode::Save, "scene.json"},
                      [&ui](const fs::path& path) { ui.lab.save(path, true); });
         }},
        group({"File", "Screenshot", {GLFW_KEY_F12}, takeScreenshot}),
        {"File",
         "Screenshot at any size\u2026",
         {GLFW_KEY_F12, GLFW_MOD_SHIFT},
         showScreenshotDialog},
        {"File", "Export animation\u2026", {}, showAnimationDialog},
        {"File", "Export grid figure\u2026", {}, showFigureDialog},
        group({"File",
               "Quit",
               {GLFW_KEY_Q},
               [](Ui& ui) { afterAskingToSave(ui, true, [&ui] { ui.quits = true; }); }}),
        repeating({"Edit",
                   "Undo",
                   ctrl(GLFW_KEY_Z),
                   [](Ui& ui) { ui.lab.document.undo(); },
                   {},
                   [](Ui& ui) { return ui.lab.document.canUndo(); }}),
        repeating({"Edit",
                   "Redo",
                   ctrl(GLFW_KEY_Y),
                   [](Ui& ui) { ui.lab.document.redo(); },
                   {},
                   [](Ui& ui) { return ui.lab.document.canRedo(); }}),
        repeating({"", "Redo too", ctrl(GLFW_KEY_Z, GLFW_MOD_SHIFT),
                   [](Ui& ui) { ui.lab.document.redo(); }}),
        group(inTurn({"Edit", "Previous mesh", symbol(','), [](Ui& ui) { stepMesh(ui, -1); }})),
        inTurn({"Edit", "Next mesh", symbol('.'), [](Ui& ui) { stepMesh(ui, 1); }}),
        inTurn({"Edit", "Fewer facets", symbol('['), [](Ui& ui) { changeFacets(ui, -1); }}),
        inTurn({"Edit", "More facets", symbol(']'), [](Ui& ui) { changeFacets(ui, 1); }}),
        group({"Edit",
               "Drag camera, light or object",
               {GLFW_KEY_SPACE},
               [](Ui& ui) {
                   ui.dragMode = static_cast<DragMode>((static_cast<int>(ui.dragMode) + 1) % 3);
               }}),
    };
}

std::vector<Action> viewActions() {
    const auto dolly = [](float factor) {
        return [factor](Ui& ui) { ui.lab.scene().camera = dollied(ui.lab.scene().camera, factor); };
    };
    return {
        projection("Perspective", GLFW_KEY_P, Projection::Perspective),
        projection("Orthographic", GLFW_KEY_O, Projection::Orthographic),
        projection("Fisheye", 0, Projection::Fisheye),
        group({"View", "Frame the object", {GLFW_KEY_F}, frameSubject}),
        {"View", "Move closer", symbol('+'), dolly(1 / 1.15F)},
        {"", "Move closer too", symbol('='), dolly(1 / 1.15F)},
        {"View", "Move away", symbol('-'), dolly(1.15F)},
        group(toggle("View", "Play", {GLFW_KEY_T}, [](Ui& ui) -> bool& { return ui.lab.playing; })),
        toggle("View", "Spin", {GLFW_KEY_S}, setting(&Settings::spin), true),
        toggle(
            "View", "Dolly zoom", {GLFW_KEY_D},
            [](Ui& ui) -> bool& { return ui.lab.scene().camera.dollyZoom; }, true),
        {"View", "Reset time", {GLFW_KEY_HOME}, [](Ui& ui) { ui.lab.resetTime(); }},
        group(toggle("View", "Checkerboard floor", {GLFW_KEY_C}, setting(&Settings::floor))),
        toggle("View", "Shadows", {GLFW_KEY_H}, setting(&Settings::shadows)),
        toggle("View", "Wireframe", {GLFW_KEY_W}, setting(&Settings::wireframe)),
        toggle("View", "Normals as lines", {GLFW_KEY_N}, setting(&Settings::normalLines)),
        toggle("View", "Axes", {GLFW_KEY_A}, setting(&Settings::axes)),
        toggle("View", "Light handles", {GLFW_KEY_L},
               [](Ui& ui) -> bool& { return ui.showsLightHandles; }),
    };
}

std::vector<Action> toolActions() {
    const auto shows = [](SecondView::Source source) {
        return [source](Ui& ui) { return ui.secondView.source() == source; };
    };
    return {
        {"Shaders", "New shader\u2026", {}, showNewShaderDialog},
        {"Shaders", "Open shader\u2026", {}, picker("Open a shader", PickMode::Shader)},
        {"Shaders",
         "Open folder of shaders\u2026",
         {},
         picker("Open a folder of shaders", PickMode::Folder)},
        {"Shaders", "Previous shader", {GLFW_KEY_PAGE_UP}, [](Ui& ui) { stepShader(ui, -1); }},
        {"Shaders", "Next shader", {GLFW_KEY_PAGE_DOWN}, [](Ui& ui) { stepShader(ui, 1); }},
        dock("Editor", GLFW_KEY_E, Dock::Editor),
        {"Tools", "Probe a pixel", {GLFW_KEY_I}, toggleProbe, [](Ui& ui) { return ui.isProbing; }},
        dock("Plots", GLFW_KEY_G, Dock::Plots),
        toggle("Tools", "Mark bad values", {GLFW_KEY_B},
               [](Ui& ui) -> bool& { return ui.inspection.question.marksBadValues; }),
        group({"Tools",
               "Ray-trace this view",
               {GLFW_KEY_R},
               traceView,
               shows(SecondView::Source::Trace)}),
        {"Tools", "Compare two looks", {GLFW_KEY_V}, toggleLook, shows(SecondView::Source::Look)},
        {"Tools",
         "Compare with an image\u2026",
         {},
         [](Ui& ui) {
             pickFile(ui, {"Compare with an image", PickMode::Image},
                      [&ui](const fs::path& path) { ui.secondView.showReference(path); });
         }},
        group({"Tools", "Cancel or close", {GLFW_KEY_ESCAPE}, cancelOrClose}),
        {"Help", "Keys and mouse", {GLFW_KEY_F1}, showHelp},
        {"Help", "About", {}, showAbout},
        drive("Faster", GLFW_KEY_UP, DriveKey::Up),
        drive("Slower", GLFW_KEY_DOWN, DriveKey::Down),
        drive("Steer left", GLFW_KEY_LEFT, DriveKey::Left),
        drive("Steer right", GLFW_KEY_RIGHT, DriveKey::Right),
    };
}

} // namespace

const std::vector<Action>& actions() {
    static const std::vector<Action> all = [] {
        std::vector<Action> table;
        for (const auto& part : {fileActions(), viewActions(), toolActions()}) {
            table.insert(table.end(), part.begin(), part.end());
        }
        return table;
    }();
    return all;
}

const Action& action(std::string_view name) {
    return actions().at(std::ranges::find(actions(), name, &Action::name) - actions().begin());
}

void run(Ui& ui, const Action& action) {
    ui.lab.attempt([&] { action.run(ui); });
}

void actionButton(Ui& ui, const std::string& label, std::string_view name) {
    const Action& found = action(name);
    if (toolButton(ui, label, found.hint(), found.isOn && found.isOn(ui))) {
        run(ui, found);
    }
}

} // namespace shaderlab
