#include "support/window_driver.h"

#include "core/error.h"

#include <random>
#include <thread>

namespace shaderlab {
namespace {

void waitFor(const std::string& what, const std::function<bool()>& isDone) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(120);
    while (!isDone()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Error("waited in vain for " + what);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

} // namespace

Display::Display(glm::ivec2 size)
    : server_(words(
          fmt::format("Xvfb -displayfd 1 -nolisten tcp -nolock -noreset -r -screen 0 {}x{}x24",
                      size.x, size.y))) {
    waitFor("Xvfb", [&] { return server_.output().ends_with('\n'); });
    name_ = fmt::format(":{}", trim(server_.output()));
}

std::string Display::send(const Names& command) const {
    return Process(arguments("xdotool", command), {.environment = {"DISPLAY=" + name_}})
        .finish(120)
        .output;
}

WindowDriver::WindowDriver(const Display& display, const ScratchFolder& folder,
                           const Names& arguments, Names environment, const std::string& program)
    : display_(display),
      reportFile_(folder / fmt::format(".config/report-{:08x}.json", std::random_device()())) {
    makeFolder(folder / ".config");
    environment.insert(environment.end(), {"DISPLAY=" + display.name(), "WAYLAND_DISPLAY=",
                                           "XDG_CONFIG_HOME=" + folder / ".config",
                                           "SHADERLAB_UI_REPORT=" + reportFile_});
    Names command{programPath(program)};
    command.insert(command.end(), arguments.begin(), arguments.end());
    process_ =
        std::make_unique<Process>(command, Process::Options{folder.path().string(), environment});
    waitFor("the first frame", [&] { return isFile(reportFile_) || !process_->isRunning(); });
    if (!process_->isRunning()) {
        throw Error("the window did not open: " + process_->finish().errors);
    }
}

Json WindowDriver::report() const {
    return Json::parse(std::ifstream(reportFile_));
}

Json WindowDriver::waitUntil(const std::string& what,
                             const std::function<bool(const Json&)>& holds) const {
    Json latest;
    waitFor(what, [&] {
        if (!process_->isRunning()) {
            throw Error(
                fmt::format("the window closed before {}: {}", what, process_->finish().errors));
        }
        return holds(latest = report());
    });
    return latest;
}

/// Events arrive in order, so once the window has seen this key it has seen all before it.
void WindowDriver::sync() const {
    const double before = report().at("pause keys");
    display_.send({"key", "--delay", "0", "Pause"});
    waitUntil("input to be handled",
              [&](const Json& state) { return state.at("pause keys") > before; });
}

void WindowDriver::settle() const {
    sync();
    waitUntil("rest", [](const Json& state) { return state.at("settled") == true; });
}

glm::ivec2 WindowDriver::pointOf(const std::string& control) const {
    const Json point =
        waitUntil(control, [&](const Json& state) { return state.contains(control); }).at(control);
    return {point[0].get<double>(), point[1].get<double>()};
}

glm::ivec2 WindowDriver::inViewport(glm::vec2 shares) const {
    return glm::mix(glm::vec2(pointOf("viewport:min")), glm::vec2(pointOf("viewport:max")), shares);
}

void WindowDriver::click(glm::ivec2 point, int button) const {
    display_.send(words(
        fmt::format("mousemove {0} {1} mousedown {2} mouseup {2}", point.x, point.y, button)));
    sync();
}

void WindowDriver::drag(glm::ivec2 from, glm::ivec2 by, int button) const {
    const glm::ivec2 half = from + by / 2;
    display_.send(words(fmt::format("mousemove {} {} mousedown {} mousemove {} {}", from.x, from.y,
                                    button, half.x, half.y)));
    sync();
    display_.send(
        words(fmt::format("mousemove {} {} mouseup {}", from.x + by.x, from.y + by.y, button)));
    sync();
}

void WindowDriver::press(const std::string& keys) const {
    display_.send(arguments("key --delay 1 " + keys));
    sync();
}

void WindowDriver::type(const std::string& text) const {
    display_.send(
        {"type", "--delay", "1", "--", replaceAll(text, "\n", "\r")}); // Return, not Linefeed.
    sync();
}

fs::path WindowDriver::screenshot() {
    waitUntil("the load", [](const Json& state) { return state.at("loading") == false; });
    const std::size_t before = process_->output().size();
    press("F12");
    waitFor("the screenshot", [&] {
        return process_->output().size() > before && process_->output().ends_with('\n');
    });
    return trim(process_->output().substr(before));
}

} // namespace shaderlab
