#pragma once

#include "support/testing.h"
#include "support/window_driver.h"

namespace shaderlab {

class WindowTest : public ProgramTest {
protected:
    /// Ends any window that is open, as a crash would, and opens another.
    WindowDriver& open(const std::string& flags = "", const std::string& program = "shaderlab") {
        window_.reset();
        display_.send({"mousemove", "640", "708"});
        window_.emplace(display_, folder_, words(flags), Names(), program);
        window_->waitUntil("the scene",
                           [](const Json& state) { return state["loading"] == false; });
        window_->sync();
        return *window_;
    }
    Image picture() { return readImage(window_->screenshot()); }
    /// What `shaderlab render` draws at the viewport's size.
    Image renderLike(const Image& shot, const std::string& flags) const {
        return render(fmt::format("--size {}x{} {}", shot.size.x, shot.size.y, flags));
    }
    void waitForColor(const glm::vec3& color) {
        window_->waitUntil("a colour", [&](const Json&) {
            return static_cast<bool>(isNear(middleOf(picture()), color, 0.01F));
        });
    }
    void waitForError(const std::string& part) {
        window_->waitUntil(part, [&](const Json& state) {
            return contains(state["shader error"].get<std::string>(), part);
        });
    }
    static std::string shaderOf(const std::string& color, const std::string& head = "") {
        return fmt::format("#version 330\n{}\nout vec4 c;\nvoid main() {{ c = vec4({}, 1); }}\n",
                           head, color);
    }

    Display display_;
    std::optional<WindowDriver> window_;
};

} // namespace shaderlab
