// GLFW's names for keys, without the OpenGL header that it would bring along.
#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace shaderlab {

/// Command counts as Ctrl, for macOS.
inline bool hasCtrl(int modifiers) {
    return (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0 &&
           (modifiers & GLFW_MOD_ALT) == 0;
}

inline bool hasShift(int modifiers) {
    return (modifiers & GLFW_MOD_SHIFT) != 0;
}

} // namespace shaderlab
