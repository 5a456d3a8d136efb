#include "cli/command.h"

#include "core/limits.h"
#include "gl/driver.h"

#include <csignal>

namespace shaderlab {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void onInterrupt(int signal) {
    interrupted = 1;
    std::signal(signal, SIG_DFL); // A second one ends work that does not listen.
}

} // namespace

void SceneOptions::declare(std::vector<Option>& options) {
    options.insert(
        options.end(),
        {
            {"FILE", &request.files,
             "Meshes, images, a shader (a file, a folder, or a.vert,b.frag), a JSON or MIT 6.837 "
             "scene"},
            {"--scene", &request.scene, "An example or a scene file", "NAME|PATH"},
            {"--mesh", &request.mesh, "A built-in mesh or a file", "NAME|PATH"},
            {"--shader", &request.shader, "For every object", "NAME|PATH"},
            {"--dialect", &request.dialect, "The shader's dialect, where it is not recognised",
             "NAME|PATH"},
            {"--set", &request.settings, "Any of 'shaderlab list settings'; may be repeated",
             "PATH=VALUE"},
            {"--time", &time, "The moment to show (default 0)", "SECONDS", false, 0,
             limits::seconds},
            {"--keys", &keys, "Taps of the arrow keys, such as 0:up,1.5:left", "TIME:KEY,..."},
            {"--size", &size, "In pixels (default 1280x720)", "WxH"},
            {"--samples", &samples, "Anti-aliasing; 1 turns it off (default 4)", "N", false, 1,
             4096},
        });
}

Scene SceneOptions::build(Workshop& workshop) const {
    parseKeyTaps(keys);
    ProgressReport report("loading");
    Scene scene = buildScene(request, workshop.assets, workshop.shaders, report.progress);
    print(workshop.assets.takeWarnings());
    return scene;
}

PictureSpec SceneOptions::picture(glm::ivec2 usualSize) const {
    const PictureSpec spec{size.empty() ? usualSize
                                        : parsePair(lowerCase(size), 'x',
                                                    "--size takes WIDTHxHEIGHT, such as 1280x720"),
                           samples};
    checkImageSize(spec.size);
    return spec;
}

HeadlessStudio::HeadlessStudio(Workshop& workshop) {
    gl::load(context.functionFinder());
    studio.emplace(workshop);
}

glm::ivec2 parsePair(const std::string& text, char separator, const std::string& expected) {
    const auto numbers = parseNumbers(replaceAll(text, {&separator, 1}, ","));
    if (!numbers || numbers->size() != 2 || !std::ranges::all_of(*numbers, [](double x) {
            return x == std::floor(x) && std::abs(x) < 2e9;
        })) {
        throw Error(fmt::format("{}, not {}", expected, quote(text)));
    }
    return {numbers->front(), numbers->back()};
}

void print(const Diagnostics& diagnostics) {
    const std::string here = (fs::current_path() / "").string(); // Editors want paths from here.
    for (Diagnostic diagnostic : diagnostics) {
        diagnostic.place.file.erase(
            0, diagnostic.place.file.starts_with(here) && here.size() > 1 ? here.size() : 0);
        fmt::print(stderr, "{}\n", diagnostic.text());
    }
}

ProgressReport::ProgressReport(const std::string& what) {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, onInterrupt);
    }
    reporter_ = std::async(std::launch::async, [this, what, finished = finished_.get_future()] {
        const bool inPlace = errorOutputIsTerminal();
        int ticks = 0;
        while (finished.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
            if (interrupted != 0) {
                progress.cancel();
            }
            if (++ticks >= 10 && (inPlace || ticks % 50 == 10)) {
                fmt::print(stderr, "{}: {:.0f}%{}", what, 100 * progress.fraction(),
                           inPlace ? "\r" : "\n");
            }
        }
        fmt::print(stderr, "{}", inPlace && ticks >= 10 ? "\x1B[K" : "");
    });
}

ProgressReport::~ProgressReport() {
    finished_.set_value();
    reporter_.wait();
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, SIG_DFL);
    }
    if (interrupted != 0 &&
        std::uncaught_exceptions() == 0) { // Too late to cancel, but still meant.
        std::raise(SIGINT);
    }
}

int exitStatusOf(const std::function<int()>& work) {
    constexpr int interruptedStatus = 130;
    try {
        const int status = work();
        if (std::fflush(stdout) != 0) {
            throw Error("cannot write to standard output");
        }
        return status;
    } catch (const ShaderFailure& failure) {
        print(failure.diagnostics);
        return Failed;
    } catch (const std::exception& error) {
        print({interrupted != 0 ? diagnosticOf(Cancelled()) : diagnosticOf(error)});
        return interrupted != 0 ? interruptedStatus : BadInput;
    }
}

} // namespace shaderlab
