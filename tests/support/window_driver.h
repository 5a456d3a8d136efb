// Uses the real window, under Xvfb, with real clicks and keys.
#pragma once

#include "core/json.h"
#include "support/programs.h"

namespace shaderlab {

class Display {
public:
    explicit Display(glm::ivec2 size = {1280, 720});

    const std::string& name() const { return name_; }
    /// Runs xdotool, and returns what it printed.
    std::string send(const Names& command) const;

private:
    Process server_;
    std::string name_;
};

class WindowDriver {
public:
    /// Returns once the first frame is on screen. Anything that does not happen in time is an
    /// error.
    WindowDriver(const Display& display, const ScratchFolder& folder, const Names& arguments = {},
                 Names environment = {}, const std::string& program = "shaderlab");

    /// The window's last report of itself.
    Json report() const;
    double number(const std::string& name) const { return report().at(name).get<double>(); }
    std::string text(const std::string& name) const { return report().value(name, ""); }
    Json waitUntil(const std::string& what, const std::function<bool(const Json&)>& holds) const;
    /// Until it has handled all input, and has nothing left to draw.
    void settle() const;
    /// Until it has handled all input. For a scene that never rests.
    void sync() const;

    /// Waits for the control to appear.
    glm::ivec2 pointOf(const std::string& control) const;
    /// As shares of the viewport, from its top left.
    glm::ivec2 inViewport(glm::vec2 shares) const;
    void click(const std::string& control) const { click(pointOf(control)); }
    void click(glm::ivec2 point, int button = 1) const;
    void drag(glm::ivec2 from, glm::ivec2 by, int button = 1) const;
    /// Key names between spaces, as xdotool has them.
    void press(const std::string& keys) const;
    void type(const std::string& text) const;
    /// Presses F12 once nothing is loading, and returns the file that the window says it saved.
    fs::path screenshot();

    Process& process() { return *process_; }
    const Display& display() const { return display_; }

private:
    const Display& display_;
    std::string reportFile_;
    std::unique_ptr<Process> process_;
};

} // namespace shaderlab
