#include "gui/application.h"

#include "core/image_file.h"
#include "core/parallel.h"
#include "core/scope_exit.h"
#include "gl/driver.h"
#include "gl/render_state.h"
#include "gui/actions.h"
#include "gui/dialogs.h"
#include "gui/file_questions.h"
#include "gui/interface.h"
#include "gui/keys.h"
#include "gui/layout.h"

namespace shaderlab {
namespace {

class Application {
public:
    Application(Window& window, Lab& lab, const Launch& launch)
        : window_(window), lab_(lab),
          interface_(window, lab.workshop.dataPath / "fonts"), ui_{lab, window, launch} {
        ui_.viewport.samples = launch.samples;
        offerAbandonedWork(ui_);
    }

    void run() {
        for (double last = secondsNow(); !ui_.quits;) {
            const bool wasAnimating = lab_.isAnimating();
            const double now = secondsNow();
            // After a stall, or a sleep, time goes on from where it was.
            lab_.update(wasAnimating ? std::min(now - last, 0.25) : 0);
            last = now;
            ui_.secondsToNextFrame = -1;
            if (const glm::ivec2 size = window_.framebufferSize(); size.x > 0 && size.y > 0) {
                frame();
            } else {
                ui_.events.assign(window_.events().begin(), window_.events().end());
                window_.events().clear();
                handleWindowEvents();
            }
            if (!ui_.quits) {
                window_.waitForEvents(ui_.secondsToNextFrame);
                last = lab_.isAnimating() && wasAnimating ? last : secondsNow();
            }
        }
        ui_.courseProgress.cancel();
        lab_.discardUnsavedWork();
        lab_.remember([layout = lab_.preferences, size = glm::vec2(window_.framebufferSize()) /
                                                         window_.contentScale()](Preferences& p) {
            p.windowSize = size.y > 0 ? size : p.windowSize;
            p.browserWidth = layout.browserWidth;
            p.inspectorWidth = layout.inspectorWidth;
            p.dockHeight = layout.dockHeight;
        });
    }

private:
    /// Widgets are cheap and pixels are not: all waiting input goes through the widgets, and they
    /// settle, before anything is drawn once.
    void frame() {
        do {
            layOut();
        } while (!window_.events().empty());
        layOut();
        bool changed = layout_.viewport.render(ui_);
        changed |= ui_.dock == Dock::Plots && layout_.plots.measure(ui_);
        const bool isIdle = !changed && layout_.viewport.isRefined() && !ImGui::IsAnyMouseDown();
        if ((isIdle || (lab_.isAnimating() && presented_ % 8 == 7)) && presented_ > 0) {
            lab_.attempt([&] { changed |= layout_.browser.refreshThumbnail(ui_); });
        }
        const std::size_t look = layOut();
        if (changed || look != shownLook_ || mustPresent_) {
            present();
            mustPresent_ = false;
            shownLook_ = look;
            ui_.wakeIn(0); // Some widgets take a frame more to find their size.
        }
        if (lab_.isAnimating() || (layout_.browser.hasStaleThumbnails() &&
                                   layout_.viewport.isRefined() && !ImGui::IsAnyMouseDown())) {
            ui_.wakeIn(0);
        }
        writeReport();
    }

    std::size_t layOut() {
        ui_.events = interface_.beginFrame();
        ui_.fonts = interface_.fonts();
        pauseKeys_ += ui_.pressed(GLFW_KEY_PAUSE) ? 1 : 0;
        report::beginFrame();
        if (std::exchange(shownDocument_, lab_.documentsOpened()) != lab_.documentsOpened()) {
            ui_.dragMode = DragMode::Camera;
            ui_.selectedLight = 0;
        }
        handleWindowEvents();
        runShortcuts(ui_);
        layout_.editor.compileWhenIdle(ui_);
        layout_.draw(ui_);
        drawDialogs(ui_);
        const std::size_t look = interface_.endFrame();
        lab_.evaluateEdits();
        endGestureAtRest();
        return look;
    }

    void handleWindowEvents() {
        for (const InputEvent& event : ui_.events) {
            mustPresent_ |= event.kind == InputEvent::Kind::Refresh;
            if (event.kind == InputEvent::Kind::Close) {
                ui_.dialogs.clear();
                shaderlab::run(ui_, action("Quit"));
            } else if (event.kind == InputEvent::Kind::Drop && !event.paths.empty()) {
                lab_.attempt([&] { openWithQuestions(ui_, event.paths); });
            }
        }
        if (std::future<Names>& images = ui_.courseImages; images.valid()) {
            ui_.wakeIn(0.1);
            if (images.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
                lab_.attempt([&] { lab_.notify("Wrote " + join(images.get(), ", ")); });
            }
        }
    }

    void endGestureAtRest() {
        const bool isUnderWay = interface_.isAnyButtonDown() || ImGui::IsAnyItemActive() ||
                                lab_.texts.hasUnpublishedEdits();
        const bool mayHaveEdited =
            !ui_.events.empty() || lab_.editRevision() != settledRevision_ || wasUnderWay_;
        wasUnderWay_ = isUnderWay;
        if (secondsNow() < ui_.gestureEndsAt) {
            ui_.wakeIn(ui_.gestureEndsAt - secondsNow());
        } else if (!isUnderWay && mayHaveEdited) {
            settledRevision_ = lab_.editRevision();
            lab_.endGesture();
            ui_.hasUnsavedWork = lab_.hasUnsavedWork();
        }
    }

    void present() {
        const glm::vec2 size = window_.framebufferSize();
        gl::apply({});
        layout_.viewport.blit(size.y);
        layout_.clearBackgrounds(size.y);
        interface_.draw();
        window_.present();
        if (presented_++ == 0) {
            lab_.attempt([&] {
                window_.setIcon(converted(readImage(lab_.workshop.assets.folder() / "icon.png"), 4,
                                          ChannelType::Byte));
            });
        }
    }

    void writeReport() {
        const bool isBusy = ui_.secondsToNextFrame == 0 || lab_.job() != nullptr ||
                            lab_.texts.hasUnpublishedEdits() || ui_.secondView.traceProgress();
        for (const auto& [name, number] :
             {std::pair<const char*, double>("pictures", layout_.viewport.picturesDrawn()),
              {"fisheye pictures", ui_.secondView.fisheyePictures()},
              {"presented", presented_},
              {"wakes", ++wakes_},
              {"pause keys", pauseKeys_},
              {"gl objects", gl::liveObjects()},
              {"time", lab_.playback.time}}) {
            report::state(name, Numbers{number});
        }
        report::state("settled", !isBusy && layout_.viewport.isRefined());
        report::state("loading", lab_.job() != nullptr);
        report::state("shader", lab_.scene().settings.shader);
        report::state("title", lab_.document.title());
        report::state("selected", lab_.selected);
        report::write();
    }

    Window& window_;
    Lab& lab_;
    Interface interface_;
    Ui ui_;
    Layout layout_;

    std::size_t shownLook_ = 0;
    bool mustPresent_ = true;
    bool wasUnderWay_ = false;
    int settledRevision_ = -1;
    int shownDocument_ = 0;
    int presented_ = 0;
    int wakes_ = 0;
    // They do nothing, so a driver sends one to learn that all before it is handled.
    int pauseKeys_ = 0;
};

} // namespace

void runWindow(const Launch& launch) {
    Workshop workshop;
    Progress progress;
    startWorkers();
    std::future<Scene> loading = std::async(std::launch::async, [&] {
        ShaderLibrary shaders(workshop.dataPath / "shaders",
                              workshop.configPath /
                                  "dialects"); // The workshop's is the main thread's.
        return launch.build(workshop.assets, shaders, progress);
    });
    const ScopeExit cancelsOnError([&] { progress.cancel(); });

    Window window(launch.windowSize.x > 0
                      ? launch.windowSize
                      : glm::ivec2(Preferences::load(workshop.configPath).windowSize),
                  "shaderlab", false);
    gl::load(Window::functionFinder());
    if (launch.windowSize.x == 0 &&
        window.framebufferSize() == window.size()) { // Or the system scales it.
        window.resize(glm::vec2(window.size()) * window.contentScale());
    }
    // A mistake on the command line is told there; a big file loads with the window alive.
    const bool isQuick =
        loading.wait_for(std::chrono::milliseconds(600)) == std::future_status::ready;
    const std::shared_future<Scene> built = loading.share();
    if (isQuick) {
        built.get();
    }
    window.show();
    Lab lab(workshop, Window::wake);
    const auto take = [&](Scene& scene, Progress& shown) {
        while (built.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
            if (shown.cancelled()) {
                progress.cancel();
            } else {
                shown.report(progress.fraction());
            }
        }
        scene = built.get();
    };
    lab.start(take, launch.source, [&] {
        lab.replay(launch.taps, launch.time);
        lab.addRecent(launch.files);
    });
    Application(window, lab, launch).run();
}

} // namespace shaderlab
