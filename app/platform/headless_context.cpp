#include "platform/headless_context.h"

#include "core/error.h"
#include "platform/gl_versions.h"

#ifdef SHADERLAB_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#endif

#include <array>

namespace shaderlab {
namespace {

#ifdef SHADERLAB_EGL
/// What releases the context again, or nothing where this display has none to give.
std::function<void()> makeCurrent(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
        return {};
    }
    eglBindAPI(EGL_OPENGL_API);
    EGLContext context = EGL_NO_CONTEXT;
    for (const auto& [major, minor] : glVersions) {
        const std::array<EGLint, 7> attributes{EGL_CONTEXT_MAJOR_VERSION,
                                               major,
                                               EGL_CONTEXT_MINOR_VERSION,
                                               minor,
                                               EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                               EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                               EGL_NONE};
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
        if (context != EGL_NO_CONTEXT) {
            break;
        }
    }
    if (context == EGL_NO_CONTEXT ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE) {
        eglTerminate(display);
        return {};
    }
    return [display, context] {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    };
}

std::function<void()> makeEglContext() {
    auto release =
        makeCurrent(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    const auto queryDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (!release && queryDevices != nullptr) {
        queryDevices(devices.size(), devices.data(), &count);
    }
    for (EGLint i = 0; i < count && !release; ++i) {
        release = makeCurrent(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    return release;
}
#endif

} // namespace

HeadlessContext::HeadlessContext() {
#ifdef SHADERLAB_EGL
    release_ = makeEglContext();
    finder_ = eglGetProcAddress;
#endif
    if (!release_) {
        try {
            window_ = std::make_unique<Window>(glm::ivec2(16), "shaderlab", false);
        } catch (const Error&) {
            throw Error("the lab needs OpenGL 3.3 core, and found no driver that offers it. "
                        "Install your GPU's driver, or "
                        "Mesa for software rendering; 'shaderlab trace' needs neither");
        }
        finder_ = Window::functionFinder();
    }
}

HeadlessContext::~HeadlessContext() {
    if (release_) {
        release_();
    }
}

} // namespace shaderlab
