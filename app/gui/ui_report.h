// With SHADERLAB_UI_REPORT naming a file, the window writes there, after each frame, where its
// controls are and what it has done. Tests and the benchmark use that to click as a user would.
#pragma once

#include "core/fields.h"

namespace shaderlab::report {

/// Notes the middle of the last widget, or another point, under a name.
void mark(std::string_view kind, std::string_view name);
void markPoint(std::string_view kind, std::string_view name, glm::vec2 point);
void state(const std::string& name, Value value);
void beginFrame();
void write();

} // namespace shaderlab::report
