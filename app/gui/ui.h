// What the panels share.
#pragma once

#include "gui/application.h"
#include "gui/theme.h"
#include "lab/inspection.h"
#include "lab/second_view.h"
#include "platform/window.h"

#include <chrono>

namespace shaderlab {

struct Rect {
    glm::vec2 min{0};
    glm::vec2 max{0};

    glm::vec2 size() const { return max - min; }
    /// These cut a strip off this one, and return it.
    Rect takeTop(float height) {
        return {{min.x, std::exchange(min.y, min.y + height)}, {max.x, min.y}};
    }
    Rect takeBottom(float height) {
        return {{min.x, max.y - height}, {max.x, std::exchange(max.y, max.y - height)}};
    }
    Rect takeLeft(float width) {
        return {{std::exchange(min.x, min.x + width), min.y}, {min.x, max.y}};
    }
    Rect takeRight(float width) {
        return {{max.x - width, min.y}, {std::exchange(max.x, max.x - width), max.y}};
    }
};

struct Dialog {
    std::string title;
    float width = 420;
    std::function<bool()> body; // True when it is done.
};

enum class DragMode : std::uint8_t { Camera, Light, Object };
enum class Dock { Closed, Editor, Plots };
enum class InspectorTab { Shading, Lights, Object, Camera, Scene };

struct Ui {
    Lab& lab;
    Window& window;
    const Launch& launch;
    SecondView secondView{Window::wake};
    Inspection inspection;
    Fonts fonts;

    std::vector<InputEvent> events;               // This frame's, other than the pointer's.
    std::vector<std::shared_ptr<Dialog>> dialogs; // The last is shown.
    PictureSpec viewport;
    DragMode dragMode = DragMode::Camera;
    Dock dock = Dock::Closed;
    InspectorTab inspectorTab = InspectorTab::Shading;
    std::size_t selectedLight = 0;
    bool showsLightHandles = true;
    bool isProbing = false;
    bool editorHasFocus = false;
    fs::path editorFile;
    std::optional<Place> editorJump;
    Progress courseProgress;
    std::future<Names> courseImages; // Being written for `raytracer -gui`.
    bool hasUnsavedWork = false;     // As of the last finished gesture.
    double gestureEndsAt = 0;
    bool quits = false;

    /// The window sleeps unless something asks for another frame.
    double secondsToNextFrame = -1;
    void wakeIn(double seconds) {
        secondsToNextFrame = secondsToNextFrame < 0 ? std::max(seconds, 0.0)
                                                    : std::clamp(seconds, 0.0, secondsToNextFrame);
    }

    void showDialog(Dialog dialog) {
        dialogs.push_back(std::make_shared<Dialog>(std::move(dialog)));
    }
    bool pressed(int key) const {
        return std::ranges::any_of(events, [&](const InputEvent& e) {
            return e.kind == InputEvent::Kind::Key && e.down && e.code == key;
        });
    }
};

inline double secondsNow() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

} // namespace shaderlab
