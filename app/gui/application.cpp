#include "gui/application.h"

#include "core/image_file.h"
#include "core/scope_exit.h"
#include "gl/driver.h"
#include "gl/render_state.h"
#include "gui/actions.h"
#include "gui/browser.h"
#include "gui/dialogs.h"
#include "gui/editor.h"
#include "gui/interface.h"
#include "gui/keys.h"
#include "gui/notices.h"
#include "gui/panels.h"
#include "gui/plots_panel.h"
#include "gui/viewport.h"

namespace shaderlab {
namespace {

/// A panel's edge that the user can drag. `sign` says which way makes the panel larger.
void splitter(const char* name, const Rect& rect, int axis, float sign, float& size, float least) {
    const Panel panel(name, rect, {0, 0}, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("edge", toIm(glm::max(rect.size(), 1.0F)));
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(toIm(rect.min), toIm(rect.max), color::selected);
    }
    if (ImGui::IsItemActive()) {
        const float most = 0.6F * toGlm(ImGui::GetIO().DisplaySize)[axis] * 100 / px(100);
        size = std::max(
            std::min(size + sign * toGlm(ImGui::GetIO().MouseDelta)[axis] * 100 / px(100), most),
            least);
    }
}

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
        bool changed = viewport_.render(ui_);
        changed |= ui_.dock == Dock::Plots && plots_.measure(ui_);
        const bool isIdle = !changed && viewport_.isRefined() && !ImGui::IsAnyMouseDown();
        if ((isIdle || (lab_.isAnimating() && presented_ % 8 == 7)) && presented_ > 0) {
            lab_.attempt([&] { changed |= browser_.refreshThumbnail(ui_); });
        }
        const std::size_t look = layOut();
        if (changed || look != shownLook_ || mustPresent_) {
            present();
            mustPresent_ = false;
            shownLook_ = look;
            ui_.wakeIn(0); // Some widgets take a frame more to find their size.
        }
        if (lab_.isAnimating() ||
            (browser_.hasStaleThumbnails() && viewport_.isRefined() && !ImGui::IsAnyMouseDown())) {
            ui_.wakeIn(0);
        }
        writeReport();
    }

    std::size_t layOut() {
        ui_.events = interface_.beginFrame();
        ui_.fonts = interface_.fonts();
        pauseKeys_ += ui_.pressed(GLFW_KEY_PAUSE) ? 1 : 0;
        report::beginFrame();
        handleWindowEvents();
        runShortcuts(ui_);
        editor_.compileWhenIdle(ui_);
        drawPanels();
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

    void drawPanels() {
        Preferences& sizes = lab_.preferences;
        Rect rest{{0, 0}, toGlm(ImGui::GetIO().DisplaySize)};
        const glm::vec2 most = glm::floor(rest.size() * 0.6F);
        backgrounds_.clear();
        const auto filled = [&](const Rect& rect, ImU32 fill = color::panel) {
            return backgrounds_.emplace_back(rect, fill).first;
        };
        const float edge = px(3);
        drawMenuBar(ui_, filled(rest.takeTop(px(32)), color::bar));
        drawStatusBar(ui_, filled(rest.takeBottom(px(24)), color::bar), viewport_.passTimes());
        drawInspector(ui_, filled(rest.takeRight(std::min(px(sizes.inspectorWidth), most.x))));
        splitter("inspector edge", filled(rest.takeRight(edge), color::bar), 0, -1,
                 sizes.inspectorWidth, 280);
        if (ui_.dock != Dock::Editor) {
            ui_.editorHasFocus = false;
        }
        if (ui_.dock != Dock::Closed) {
            const Rect dock = filled(rest.takeBottom(std::min(px(sizes.dockHeight), most.y)));
            ui_.dock == Dock::Editor ? editor_.draw(ui_, dock) : plots_.draw(ui_, dock);
            splitter("dock edge", filled(rest.takeBottom(edge), color::bar), 1, -1,
                     sizes.dockHeight, 150);
        }
        browser_.draw(ui_, filled(rest.takeLeft(
                               std::min(px(sizes.browserWidth), std::floor(rest.size().x / 2)))));
        splitter("browser edge", filled(rest.takeLeft(edge), color::bar), 0, 1, sizes.browserWidth,
                 150);
        drawToolbar(ui_, filled(rest.takeTop(px(36))));
        // In the timeline's place, so that the picture keeps its size.
        (ui_.secondView.source() != SecondView::Source::None ? drawCompareBar : drawTimeline)(
            ui_, filled(rest.takeBottom(px(36))));
        viewport_.interact(ui_, rest);
        notices_.draw(ui_, rest);
    }

    void present() {
        const glm::vec2 size = window_.framebufferSize();
        gl::apply({});
        viewport_.blit(size.y);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glEnable(GL_SCISSOR_TEST);
        for (const auto& [rect, fill] : backgrounds_) {
            const glm::ivec4 box(rect.min.x, size.y - rect.max.y, glm::max(rect.size(), 0.0F));
            const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(fill);
            glScissor(box.x, box.y, box.z, box.w);
            glClearColor(channels.x, channels.y, channels.z, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        glDisable(GL_SCISSOR_TEST);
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
             {std::pair<const char*, double>("pictures", viewport_.picturesDrawn()),
              {"presented", presented_},
              {"wakes", ++wakes_},
              {"pause keys", pauseKeys_},
              {"gl objects", gl::liveObjects()},
              {"time", lab_.playback.time}}) {
            report::state(name, Numbers{number});
        }
        report::state("settled",
                      !isBusy && (viewport_.isRefined() ||
                                  lab_.frame().camera.projection == Projection::Fisheye));
        report::state("loading", lab_.job() != nullptr);
        report::state("shader", lab_.scene().settings.shader);
        report::state("selected", lab_.selected);
        report::write();
    }

    Window& window_;
    Lab& lab_;
    Interface interface_;
    Ui ui_;
    Viewport viewport_;
    Browser browser_;
    Editor editor_;
    PlotsPanel plots_;
    Notices notices_;

    std::vector<std::pair<Rect, ImU32>> backgrounds_;
    std::size_t shownLook_ = 0;
    bool mustPresent_ = true;
    bool wasUnderWay_ = false;
    int settledRevision_ = -1;
    int presented_ = 0;
    int wakes_ = 0;
    int pauseKeys_ =
        0; // They do nothing, so a driver sends one to learn that all before it is handled.
};

} // namespace

void runWindow(const Launch& launch) {
    Workshop workshop;
    Progress progress;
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
            shown.cancelled() ? progress.cancel() : shown.report(progress.fraction());
        }
        scene = built.get();
    };
    lab.start(take, launch.scenePath, [&] {
        lab.replay(launch.taps, launch.time);
        lab.addRecent(launch.files);
    });
    Application(window, lab, launch).run();
}

} // namespace shaderlab
