#pragma once

#include "gui/icons.h"
#include "gui/ui.h"
#include "gui/ui_report.h"

namespace shaderlab {

/// A window that is fixed in the layout, for as long as this lives. It has no background of its
/// own: the application clears one, which costs a software renderer next to nothing.
class Panel {
public:
    Panel(const char* name, const Rect& rect, glm::vec2 padding, ImGuiWindowFlags flags = 0);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel() { ImGui::End(); }
};

/// For the last widget, once the pointer has rested on it.
void tooltip(Ui& ui, std::string_view text);
/// Text from a file or a user, which must not be read as a format or as a widget's id.
void plainText(std::string_view text, ImU32 ink = color::text);
void wrappedText(std::string_view text, ImU32 ink = color::muted);
/// Cut short with dots where it is wider than `width`.
std::string fitted(std::string text, float width);
void heading(Ui& ui, std::string_view text);
/// A heading that folds what is under it. True while it is open.
bool section(Ui& ui, const char* title, bool startsOpen = true);

bool button(const std::string& label, bool isPrimary = false, float width = 0);
/// Flat until it is hovered or on.
bool toolButton(Ui& ui, const std::string& label, std::string_view help, bool isOn = false,
                float width = 0);
/// One of a few, side by side. With no width, each is as wide as its label.
bool segmented(Ui& ui, const Names& labels, int& chosen, float width = 0, const Names& helps = {});
bool checkbox(const std::string& id, bool& value);
void drawChevron(ImDrawList& list, glm::vec2 centre, bool pointsDown, ImU32 ink);
bool listItem(const std::string& label, bool isSelected, float height = 0);
bool menuItem(const std::string& label, const std::string& shortcut = {}, bool isChecked = false,
              bool isEnabled = true);
bool beginMenu(const char* label);
/// Returns what was chosen. An empty name is shown as `none`.
std::optional<std::string> combo(const std::string& id, const std::string& present,
                                 const Names& choices, const std::string& none = "none");

/// A filled bar. Ctrl and a click lets the user type.
bool slider(const std::string& id, float& value, const Range& range, const char* format);
/// Puts the label of the next widget in the left column.
void rowLabel(Ui& ui, std::string_view label, std::string_view help);
/// So that what comes next, of this width, ends at the right edge.
void alignRight(float width);
/// A user's text as a widget's label, where "##" would start an id.
std::string asLabel(std::string_view text);
std::string withIcon(const char* glyph, std::string_view label);
ImU32 inkOf(Severity severity);
const char* iconOf(Severity severity);

} // namespace shaderlab
