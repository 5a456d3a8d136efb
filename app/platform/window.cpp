#include "platform/window.h"

#include "core/error.h"
#include "platform/gl_versions.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <cstdlib>

#ifdef __SANITIZE_ADDRESS__
// With the driver unloaded, the leak checker could not tell its leaks from the lab's.
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif

namespace shaderlab {
namespace {

using Kind = InputEvent::Kind;

std::string lastError() {
    const char* description = nullptr;
    glfwGetError(&description);
    return description != nullptr ? description : "no reason given";
}

void push(GLFWwindow* window, InputEvent event) {
    static_cast<Window*>(glfwGetWindowUserPointer(window))->events().push_back(std::move(event));
}

/// GLFW names keys by their place on a US keyboard, but Ctrl+Z belongs where the Z is printed.
int keyByLabel(int key, int scancode) {
    const char* label = key >= GLFW_KEY_KP_0 ? nullptr : glfwGetKeyName(key, scancode);
    return label != nullptr && label[0] >= 'a' && label[0] <= 'z' && label[1] == '\0'
               ? GLFW_KEY_A + label[0] - 'a'
               : key;
}

} // namespace

Window::Window(glm::ivec2 size, const std::string& title, bool visible) {
#if defined(__linux__) && defined(GLFW_PLATFORM_X11)
    // Looking for a Wayland that is not there prints an error of its own.
    if (const char* wayland = std::getenv("WAYLAND_DISPLAY");
        wayland == nullptr || *wayland == '\0') {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
    }
#endif
    if (glfwInit() == 0) {
        throw Error(fmt::format("cannot open a window, since there is no display ({}). 'shaderlab "
                                "render -o picture.png' needs none",
                                lastError()));
    }
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0); // The scene has a target of its own.
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, visible ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "shaderlab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "shaderlab");
    for (const auto& [major, minor] : glVersions) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        window_ = glfwCreateWindow(size.x, size.y, title.c_str(), nullptr, nullptr);
        if (window_ != nullptr) {
            break;
        }
    }
    if (window_ == nullptr) {
        const std::string reason = lastError();
        glfwTerminate();
        throw Error(fmt::format(
            "the lab needs OpenGL 3.3 core, which this driver does not offer ({})", reason));
    }
    glfwMakeContextCurrent(window_);
    glfwSwapInterval(1);
    listen();
}

Window::~Window() {
    glfwTerminate();
}

void Window::listen() {
    glfwSetWindowUserPointer(window_, this);
    glfwSetCursorPosCallback(window_, [](GLFWwindow* w, double x, double y) {
        push(w, {.kind = Kind::Move, .position = {x, y}});
    });
    glfwSetMouseButtonCallback(window_, [](GLFWwindow* w, int button, int action, int modifiers) {
        push(w, {Kind::Button, button, action == GLFW_PRESS, false, modifiers});
    });
    glfwSetScrollCallback(window_, [](GLFWwindow* w, double x, double y) {
        push(w, {.kind = Kind::Scroll, .position = {x, y}});
    });
    glfwSetKeyCallback(window_,
                       [](GLFWwindow* w, int key, int scancode, int action, int modifiers) {
                           push(w, {Kind::Key, keyByLabel(key, scancode), action != GLFW_RELEASE,
                                    action == GLFW_REPEAT, modifiers});
                       });
    glfwSetCharCallback(window_, [](GLFWwindow* w, unsigned character) {
        push(w, {Kind::Character, static_cast<int>(character)});
    });
    glfwSetDropCallback(window_, [](GLFWwindow* w, int count, const char** paths) {
        push(w, {.kind = Kind::Drop, .paths = Names(paths, paths + count)});
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* w) { push(w, {Kind::Close}); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* w) { push(w, {}); });
    glfwSetFramebufferSizeCallback(window_, [](GLFWwindow* w, int, int) { push(w, {}); });
    glfwSetWindowIconifyCallback(window_, [](GLFWwindow* w, int) { push(w, {}); });
    glfwSetWindowContentScaleCallback(window_, [](GLFWwindow* w, float, float) { push(w, {}); });
}

GlFunctionFinder Window::functionFinder() {
    return glfwGetProcAddress;
}

void Window::wake() {
    glfwPostEmptyEvent();
}

void Window::waitForEvents(double seconds) {
    if (seconds == 0 || !events_.empty()) {
        glfwPollEvents();
    } else if (seconds < 0) {
        glfwWaitEvents();
    } else {
        glfwWaitEventsTimeout(seconds);
    }
}

void Window::show() {
    glfwShowWindow(window_);
}

void Window::present() {
    glfwSwapBuffers(window_);
}

glm::ivec2 Window::size() const {
    glm::ivec2 size(0);
    glfwGetWindowSize(window_, &size.x, &size.y);
    return size;
}

glm::ivec2 Window::framebufferSize() const {
    glm::ivec2 size(0);
    if (glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == 0) {
        glfwGetFramebufferSize(window_, &size.x, &size.y);
    }
    return size;
}

float Window::contentScale() const {
    float scale = 1;
    glfwGetWindowContentScale(window_, &scale, nullptr);
    const char* chosen = std::getenv("SHADERLAB_SCALE");
    scale = static_cast<float>(parseNumber(chosen != nullptr ? chosen : "").value_or(scale));
    return std::clamp(std::round(scale * 4) / 4, 1.0F, 4.0F);
}

void Window::resize(glm::ivec2 size) {
    glfwRestoreWindow(window_);
    glfwSetWindowSize(window_, size.x, size.y);
}

void Window::setTitle(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(window_, title.c_str());
    }
}

void Window::setIcon(const Image& rgba) {
    const GLFWimage icon{rgba.size.x, rgba.size.y, const_cast<unsigned char*>(rgba.data.data())};
    glfwSetWindowIcon(window_, 1, &icon);
}

} // namespace shaderlab
