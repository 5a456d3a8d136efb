#include "gui/code_view.h"
#include "gui/keys.h"

namespace shaderlab {
namespace {

bool applyCommand(TextBuffer& buffer, int key, bool shift) {
    switch (key) {
    case GLFW_KEY_A:
        buffer.moveTo(0, false);
        buffer.moveTo(buffer.text().size(), true);
        break;
    case GLFW_KEY_C:
    case GLFW_KEY_X:
        if (!buffer.selection().empty()) {
            ImGui::SetClipboardText(buffer.selection().c_str());
            if (key == GLFW_KEY_X) {
                buffer.insert("");
            }
        }
        break;
    case GLFW_KEY_V:
        if (const char* pasted = ImGui::GetClipboardText()) {
            buffer.insert(cleanText(pasted));
        }
        break;
    case GLFW_KEY_Z: shift ? buffer.redo() : buffer.undo(); break;
    case GLFW_KEY_Y: buffer.redo(); break;
    default: return false;
    }
    return true;
}

} // namespace

bool isEditingKey(const InputEvent& event) {
    const int key = event.kind == InputEvent::Kind::Key && event.down ? event.code : 0;
    return event.kind == InputEvent::Kind::Character || key == GLFW_KEY_ENTER ||
           key == GLFW_KEY_KP_ENTER || key == GLFW_KEY_TAB || key == GLFW_KEY_BACKSPACE ||
           key == GLFW_KEY_DELETE ||
           (hasCtrl(event.modifiers) && (key == GLFW_KEY_X || key == GLFW_KEY_V));
}

bool applyKey(TextBuffer& buffer, const InputEvent& event, int linesPerPage) {
    if (event.kind == InputEvent::Kind::Character) {
        const std::u8string encoded = fs::path(std::u32string(1, event.code)).u8string();
        buffer.type(std::string(encoded.begin(), encoded.end()));
        return true;
    }
    if (event.kind != InputEvent::Kind::Key || !event.down) {
        return false;
    }
    const bool ctrl = hasCtrl(event.modifiers);
    const bool shift = hasShift(event.modifiers);
    const bool collapses = !shift && !ctrl && buffer.selectionBegin() != buffer.selectionEnd();
    const int line = buffer.lineOf(buffer.cursor());
    switch (event.code) {
    case GLFW_KEY_LEFT:
        buffer.moveTo(collapses ? buffer.selectionBegin() : buffer.neighbour(-1, ctrl), shift);
        break;
    case GLFW_KEY_RIGHT:
        buffer.moveTo(collapses ? buffer.selectionEnd() : buffer.neighbour(1, ctrl), shift);
        break;
    case GLFW_KEY_UP: buffer.moveByLines(-1, shift); break;
    case GLFW_KEY_DOWN: buffer.moveByLines(1, shift); break;
    case GLFW_KEY_PAGE_UP: buffer.moveByLines(-linesPerPage, shift); break;
    case GLFW_KEY_PAGE_DOWN: buffer.moveByLines(linesPerPage, shift); break;
    case GLFW_KEY_HOME: buffer.moveTo(ctrl ? 0 : buffer.home(), shift); break;
    case GLFW_KEY_END:
        buffer.moveTo(
            ctrl ? buffer.text().size() : buffer.lineStart(line) + buffer.line(line).size(), shift);
        break;
    case GLFW_KEY_BACKSPACE: buffer.erase(-1, ctrl); break;
    case GLFW_KEY_DELETE: buffer.erase(1, ctrl); break;
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: buffer.type("\n"); break;
    case GLFW_KEY_TAB: buffer.indent(shift ? -1 : 1); break;
    default: return ctrl && applyCommand(buffer, event.code, shift);
    }
    return true;
}

} // namespace shaderlab
