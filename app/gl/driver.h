#pragma once

#include <opengl_api.h>

#include <string>

namespace shaderlab::gl {

/// Makes OpenGL callable for the current context, or says that it is too old. With the variable
/// SHADERLAB_GL_DEBUG set, any OpenGL error ends the program.
void load(GlFunction (*findFunction)(const char*));

int integer(GLenum name);
int glslVersion();
std::string rendererName();
bool isSoftware();

} // namespace shaderlab::gl
