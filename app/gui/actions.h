// Every action once. Menus, shortcuts and the help are drawn from this table.
#pragma once

#include "gui/ui.h"

namespace shaderlab {

struct Shortcut {
    int key = 0;
    int modifiers = 0;
    char32_t character = 0; // For a symbol, whose key differs between keyboards.
};

struct Action {
    std::string menu;
    std::string name;
    Shortcut shortcut;
    std::function<void(Ui&)> run;
    std::function<bool(Ui&)> isOn;
    std::function<bool(Ui&)> isEnabled;
    bool repeats = false;
    bool startsGroup = false;

    std::string keys() const;
    /// Its name with its keys, for a tooltip.
    std::string hint() const {
        return keys().empty() ? name : fmt::format("{} ({})", name, keys());
    }
};

const std::vector<Action>& actions();
const Action& action(std::string_view name);
void run(Ui& ui, const Action& action);
void runShortcuts(Ui& ui);

/// A button for an action, lit while that is on.
void actionButton(Ui& ui, const std::string& label, std::string_view name);

} // namespace shaderlab
