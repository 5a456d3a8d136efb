// What the longer entries of the table of actions do.
#pragma once

#include "gui/ui.h"

namespace shaderlab {

/// Whether the user has yet to say which of several objects is meant.
bool isSubjectUnclear(const Ui& ui);
/// False, with a notice, where that is so.
bool hasSubject(Ui& ui);
void stepMesh(Ui& ui, int direction);
void stepShader(Ui& ui, int direction);
void changeFacets(Ui& ui, int direction);
void frameSubject(Ui& ui);
void traceView(Ui& ui);
void toggleProbe(Ui& ui);
void toggleLook(Ui& ui);
/// One thing at a time, the most fleeting first.
void cancelOrClose(Ui& ui);
/// The editor's file while that has the focus, and otherwise every shader and the scene.
void saveWork(Ui& ui);

} // namespace shaderlab
