#pragma once

#include "gui/ui.h"

namespace shaderlab {

/// What the lab has to say, on cards over the viewport: a shader's error, a load's progress, and
/// messages that go again by themselves.
class Notices {
public:
    void draw(Ui& ui, const Rect& viewport);

private:
    struct Toast {
        Diagnostic notice;
        double expiresAt;
    };

    std::vector<Toast> toasts_;
    std::string lastError_;
};

/// With the file's name alone, for where there is little room.
std::string shortText(const Diagnostic& diagnostic);

} // namespace shaderlab
