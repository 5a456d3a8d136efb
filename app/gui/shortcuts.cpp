#include "gui/actions.h"
#include "gui/keys.h"

namespace shaderlab {
namespace {

bool triggers(const InputEvent& event, const Action& action) {
    const Shortcut& shortcut = action.shortcut;
    if (event.kind == InputEvent::Kind::Character) {
        return shortcut.character == static_cast<char32_t>(event.code);
    }
    const bool isLetter =
        shortcut.key >= GLFW_KEY_A && shortcut.key <= GLFW_KEY_Z && shortcut.modifiers == 0;
    return event.kind == InputEvent::Kind::Key && event.down && (!event.repeat || action.repeats) &&
           event.code == shortcut.key && hasCtrl(event.modifiers) == hasCtrl(shortcut.modifiers) &&
           (isLetter || hasShift(event.modifiers) == hasShift(shortcut.modifiers)) &&
           (event.modifiers & GLFW_MOD_ALT) == 0;
}

} // namespace

std::string Action::keys() const {
    static const std::map<int, std::string> names{{0, ""},
                                                  {GLFW_KEY_SPACE, "Space"},
                                                  {GLFW_KEY_ESCAPE, "Esc"},
                                                  {GLFW_KEY_F1, "F1"},
                                                  {GLFW_KEY_F12, "F12"},
                                                  {GLFW_KEY_PAGE_UP, "PgUp"},
                                                  {GLFW_KEY_PAGE_DOWN, "PgDn"},
                                                  {GLFW_KEY_HOME, "Home"},
                                                  {GLFW_KEY_UP, "Up"},
                                                  {GLFW_KEY_DOWN, "Down"},
                                                  {GLFW_KEY_LEFT, "Left"},
                                                  {GLFW_KEY_RIGHT, "Right"}};
    const int code = shortcut.character != 0 ? static_cast<int>(shortcut.character) : shortcut.key;
    return fmt::format("{}{}{}", hasCtrl(shortcut.modifiers) ? "Ctrl+" : "",
                       hasShift(shortcut.modifiers) ? "Shift+" : "",
                       names.contains(code) ? names.at(code)
                                            : std::string(1, static_cast<char>(code)));
}

void runShortcuts(Ui& ui) {
    const bool isTyping = ImGui::GetIO().WantTextInput || ui.editorHasFocus;
    if (ui.pressed(GLFW_KEY_ESCAPE) && closeMenus()) {
        return;
    }
    if (!ui.dialogs.empty()) {
        if (ui.pressed(GLFW_KEY_ESCAPE) ||
            (ui.pressed(GLFW_KEY_F1) && ui.dialogs.back()->title == "Keys and mouse")) {
            ui.dialogs.pop_back();
        }
        return;
    }
    for (const InputEvent& event : ui.events) {
        for (const Action& action : actions()) {
            const bool worksWhileTyping =
                isOneOf(action.name, {"Save", "Screenshot", "Keys and mouse"});
            if ((!isTyping || worksWhileTyping) && triggers(event, action)) {
                run(ui, action);
            }
        }
    }
}

} // namespace shaderlab
