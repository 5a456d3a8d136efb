#pragma once

#include "effect/lexer.h"
#include "gui/ui.h"

namespace shaderlab {

/// Shows and edits one text, highlighted as GLSL. Only the lines in view cost anything per frame.
class CodeView {
public:
    struct Marks {
        std::map<int, Diagnostic> problems; // By line, from 1.
        int probedLine = 0;
    };
    struct Outcome {
        int clickedLine = 0; // From 1; 0 for none.
        bool hasFocus = false;
    };

    /// Fills the rest of the present window.
    Outcome draw(Ui& ui, TextBuffer& buffer, const Marks& marks);
    /// Scrolls to the cursor on the next draw.
    void reveal(bool takeFocus) {
        revealsCursor_ = true;
        takesFocus_ |= takeFocus;
    }

private:
    void drawLine(const TextBuffer& buffer, int index, glm::vec2 corner, glm::vec2 cell) const;
    int followPointer(TextBuffer& buffer, glm::vec2 origin, glm::vec2 cell);

    const TextBuffer* lexed_ = nullptr;
    int lexedRevision_ = -1;
    Tokens tokens_;
    int widestLine_ = 0;
    bool revealsCursor_ = false;
    bool takesFocus_ = false;
};

/// Whether an event would change a text.
bool isEditingKey(const InputEvent& event);
/// True if the event was for the editor.
bool applyKey(TextBuffer& buffer, const InputEvent& event, int linesPerPage);

} // namespace shaderlab
