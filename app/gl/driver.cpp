#include "gl/driver.h"

#include "core/error.h"

#include <cstdio>
#include <cstdlib>

namespace shaderlab::gl {
namespace {

void abortOnError(GLenum source, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                  GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    if (source == GL_DEBUG_SOURCE_API && type == GL_DEBUG_TYPE_ERROR) {
        fmt::print(stderr, "shaderlab: OpenGL error: {}\n", message);
        std::abort();
    }
}

} // namespace

void load(GlFunction (*findFunction)(const char*)) {
    if (!loadOpenGl(findFunction) || GLAD_GL_VERSION_3_3 == 0) {
        throw Error("the lab needs OpenGL 3.3 core, which this driver does not offer");
    }
    if (std::getenv("SHADERLAB_GL_DEBUG") != nullptr && glDebugMessageCallback != nullptr) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(abortOnError, nullptr);
    }
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

int integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

int glslVersion() {
    return 100 * integer(GL_MAJOR_VERSION) + 10 * integer(GL_MINOR_VERSION);
}

bool isSoftware() {
    return rendererName().starts_with("llvmpipe") || rendererName().starts_with("softpipe");
}

std::string rendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

} // namespace shaderlab::gl
