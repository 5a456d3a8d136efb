// The real window under Xvfb, timed from outside: from an input to the report of its frame.
#include "gl/driver.h"
#include "inputs.h"
#include "lab/scene_request.h"
#include "lab/studio.h"
#include "platform/headless_context.h"
#include "support/window_driver.h"

#include <benchmark/benchmark.h>

#include <thread>

namespace shaderlab::bench {
namespace {

const Display& display() {
    static const Display shared({2560, 1440});
    return shared;
}

double secondsOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(int runs, const std::function<double(int)>& measure) {
    std::vector<double> times(runs);
    for (int run = 0; run < runs; ++run) {
        times[run] = measure(run);
    }
    std::ranges::sort(times);
    return times[runs / 2];
}

void add(const std::string& name, const std::function<double(benchmark::State&)>& measure) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [=](benchmark::State& state) {
                                     const double seconds = measure(state);
                                     while (state.KeepRunning()) {
                                         state.SetIterationTime(seconds);
                                     }
                                 })
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

/// In a window that has come to rest. With the usual panels, this size leaves 1920x1080 to draw in.
void addInWindow(const std::string& name, const std::function<Names()>& flags,
                 const std::function<double(WindowDriver&)>& measure) {
    add(name, [=](benchmark::State&) {
        const ScratchFolder home;
        display().send({"mousemove", "640", "16"});
        WindowDriver window(display(), home, flags());
        window.settle();
        return measure(window);
    });
}

const std::string fullHd = "--size 2446x1208 --samples 1 ";

/// From sending the input until the frame that follows it, less what sending nothing takes.
double responseTo(WindowDriver& window, const std::string& input, const char* counter) {
    window.settle();
    const double before = window.number(counter);
    const double sending = secondsOf([&] {
        display().send({"key", "--delay", "0", "Scroll_Lock"});
    });
    const double taken = secondsOf([&] {
        Process sender(arguments("xdotool " + input),
                       {.environment = {"DISPLAY=" + display().name()}});
        window.waitUntil(counter, [&](const Json& state) { return state[counter] > before; });
    });
    return std::max(taken - sending, 1e-4);
}

double secondsPerFrame(WindowDriver& window) {
    const auto waitFor = [&](double pictures) {
        window.waitUntil("frames",
                         [&](const Json& state) { return state["pictures"] >= pictures; });
    };
    constexpr int frames = 60;
    waitFor(window.number("pictures") + 10);
    const double first = window.number("pictures");
    return secondsOf([&] { waitFor(first + frames); }) / frames;
}

/// Reloads a shader that the driver has never seen.
double secondsToReload(WindowDriver& window, const std::string& text) {
    window.settle();
    const double before = window.number("pictures");
    const std::string unique =
        fmt::format("labOutput(color + 0.{:09}",
                    std::chrono::steady_clock::now().time_since_epoch().count() % 99'999'989);
    return secondsOf([&] {
        folder().write("mine/a.frag", replaceAll(text, "labOutput(color", unique));
        window.waitUntil("the picture",
                         [&](const Json& state) { return state["pictures"] > before; });
    });
}

void addWaits() {
    add("window/first frame", [](benchmark::State&) {
        const ScratchFolder home;
        display();
        return medianOf(7, [&](int) {
            std::optional<WindowDriver> window;
            return secondsOf([&] { window.emplace(display(), home); });
        });
    });
    const auto blinn = [] {
        return readText(sourceFolder() / "shaders" / "effects" / "blinn-phong.frag", 1 << 20);
    };
    for (const std::string& size : {fullHd, std::string("--samples 1")}) {
        addInWindow(
            size == fullHd ? "window/reload" : "window/reload, 1280x720",
            [=] { return arguments(size, {folder().write("mine/a.frag", blinn())}); },
            [=](WindowDriver& window) {
                return medianOf(9, [&](int) { return secondsToReload(window, blinn()); });
            });
    }
    addInWindow(
        "window/switch shader", [] { return words(fullHd); },
        [](WindowDriver& window) {
            window.press("Next Prior");
            return medianOf(9, [&](int run) {
                return responseTo(window, run % 2 == 0 ? "key Next" : "key Prior", "pictures");
            });
        });
    for (const std::string& mesh : words("cube 10M")) {
        addInWindow(
            "window/panels over " + mesh, [=] { return arguments(fullHd, {meshFile(mesh)}); },
            [](WindowDriver& window) {
                return medianOf(9, [&](int run) {
                    const glm::ivec2 tab =
                        window.pointOf(run % 2 == 0 ? "tab:Camera" : "tab:Scene");
                    return responseTo(window, fmt::format("mousemove {} {}", tab.x, tab.y),
                                      "presented");
                });
            });
    }
    addInWindow(
        "window/probe", [] { return Names(); },
        [](WindowDriver& window) {
            window.press("i");
            window.click(window.inViewport({0.5F, 0.5F}));
            return medianOf(5, [&](int run) {
                const glm::ivec2 line = window.pointOf(fmt::format("line:{}", 19 + run));
                return secondsOf([&] { window.click(line); });
            });
        });
    for (const int lines : {500, 5000, 50'000}) {
        addInWindow(
            fmt::format("window/type in {} lines", lines),
            [=] { return Names{longShaderFile(lines)}; },
            [](WindowDriver& window) {
                window.press("e");
                window.click("editor:text");
                window.press("ctrl+End");
                return medianOf(5, [&](int) { return responseTo(window, "key x", "presented"); });
            });
    }
    for (const int objects : {1000, 10'000}) {
        addInWindow(
            fmt::format("window/undo among {} objects", objects),
            [=] {
                return Names{"--samples", "1", crowdFile(objects, 0)};
            },
            [](WindowDriver& window) {
                window.press("o p o p o");
                return medianOf(
                    5, [&](int) { return responseTo(window, "key --delay 0 ctrl+z", "pictures"); });
            });
    }
}

void addFrames() {
    addInWindow(
        "window/turning bunny", [] { return words(fullHd + "--mesh bunny"); },
        [](WindowDriver& window) {
            window.press("s");
            return secondsPerFrame(window);
        });
    for (const std::string& shadows : words("off on")) {
        add("window/drive, shadows " + shadows, [=](benchmark::State&) {
            const ScratchFolder home;
            WindowDriver window(
                display(), home,
                words("--scene drive --keys 0:up,0:left,0:left,0:left --set shadows=" + shadows));
            window.waitUntil("the thumbnails",
                             [](const Json& state) { return state["pictures"] > 130; });
            return secondsPerFrame(window);
        });
    }
    add("window/a still second", [](benchmark::State& state) {
        const ScratchFolder home;
        const WindowDriver window(display(), home);
        window.settle();
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        const double before = window.number("wakes");
        std::this_thread::sleep_for(std::chrono::seconds(1));
        state.SetLabel(fmt::format("{} wake-ups", window.number("wakes") - before));
        return 1.0;
    });
    // No command draws without writing, so the turntable's floor is measured in this process.
    add("turntable/drawing alone", [](benchmark::State&) {
        const HeadlessContext context;
        gl::load(context.functionFinder());
        Workshop workshop(dataFolder(), {});
        Studio studio(workshop);
        Progress progress;
        const Scene scene =
            buildScene({.mesh = "bunny"}, workshop.assets, workshop.shaders, progress);
        return secondsOf([&] {
            for (int frame = 0; frame < 120; ++frame) {
                studio.render(evaluate(scene, {.spinDegrees = 3.0 * frame}, workshop.assets),
                              {{1920, 1080}, 1});
            }
        });
    });
}

[[maybe_unused]] const bool registered = (addWaits(), addFrames(), true);

} // namespace
} // namespace shaderlab::bench
