// What the user is asked on the way to opening, saving or quitting.
#pragma once

#include "gui/ui.h"

namespace shaderlab {

/// Asks first where there are unsaved changes.
void afterAskingToSave(Ui& ui, bool includingShaders, const std::function<void()>& then);
/// Asks for a name where the scene has none.
void saveScene(Ui& ui, bool underNewName, const std::function<void()>& then = {});
/// Asks what an image is for, and about unsaved changes before a scene.
void openWithQuestions(Ui& ui, const Names& files);
void offerAbandonedWork(Ui& ui);

} // namespace shaderlab
