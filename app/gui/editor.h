#pragma once

#include "gui/code_view.h"

namespace shaderlab {

/// The editor panel: a tab for each file of the subject's shader, and its problems.
class Editor {
public:
    void draw(Ui& ui, Rect rect);
    /// Hands edits to the compiler once typing pauses. Call every frame, shown or not.
    void compileWhenIdle(Ui& ui);

private:
    void chooseFile(Ui& ui, const Effect& effect, const std::vector<fs::path>& files);
    void drawTabs(Ui& ui, const Rect& rect, const std::vector<fs::path>& files);
    void drawFindBar(Ui& ui, const Rect& rect, TextBuffer& buffer);
    /// Makes the file one that may be changed. False for the library's.
    bool makeEditable(Ui& ui, const Effect& effect);

    CodeView view_;
    std::string shader_;
    bool isFinding_ = false;
    bool focusesFind_ = false;
    bool isMissing_ = false;
    std::string wanted_;
    std::string inserted_;
    std::set<fs::path> announced_; // Files whose conflict has opened the editor.
    double editedAt_ = 0;
};

} // namespace shaderlab
