#pragma once

#include "core/image.h"
#include "core/text.h"

#include <deque>

struct GLFWwindow;

namespace shaderlab {

using GlFunctionFinder = void (*(*)(const char*))();

/// Keys, buttons and modifiers are GLFW's.
struct InputEvent {
    enum class Kind { Move, Button, Scroll, Key, Character, Drop, Close, Refresh };
    Kind kind = Kind::Refresh;
    int code = 0;
    bool down = false;
    bool repeat = false;
    int modifiers = 0;
    glm::vec2 position{0}; // Of the pointer, or how far the wheel turned.
    Names paths;
};

/// A window with a current core-profile context.
class Window {
public:
    /// No display, or too old an OpenGL, is an error that says so.
    Window(glm::ivec2 size, const std::string& title, bool visible);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    static GlFunctionFinder functionFinder();
    /// Ends waitForEvents(), from any thread.
    static void wake();

    GLFWwindow* handle() const { return window_; }
    /// A negative time waits for as long as nothing happens.
    void waitForEvents(double seconds);
    std::deque<InputEvent>& events() { return events_; }
    void show();
    void present();

    glm::ivec2 size() const;
    /// In pixels, and empty while the window is minimised.
    glm::ivec2 framebufferSize() const;
    /// How much larger than on a plain screen things should be drawn.
    float contentScale() const;
    void resize(glm::ivec2 size);
    void setTitle(const std::string& title);
    void setIcon(const Image& rgba);

private:
    void listen();

    GLFWwindow* window_ = nullptr;
    std::deque<InputEvent> events_;
    std::string title_;
};

} // namespace shaderlab
