#include "core/image_file.h"
#include "core/limits.h"
#include "gui/dialogs.h"
#include "gui/field_widgets.h"
#include "lab/animation.h"

namespace shaderlab {
namespace {

fs::path screenshotFolder(const Ui& ui) {
    const std::string& chosen = ui.lab.preferences.screenshotFolder;
    return chosen.empty() ? fs::current_path() : fs::path(chosen);
}

void saveScreenshot(Ui& ui, const Image& picture) {
    const fs::path path = writeNumberedFile(screenshotFolder(ui), "shaderlab", ".png",
                                            encodeImage(picture, "screenshot.png"));
    ui.lab.notify(fmt::format("Saved {} ({}x{})", path.string(), picture.size.x, picture.size.y));
    fmt::print("{}\n", path.string());
    std::fflush(stdout);
}

void editSize(Ui& ui, glm::ivec2& size) {
    rowLabel(ui, "Size", "In pixels; it may be larger than the screen");
    ImGui::InputInt2("##size", &size.x);
    report::markPoint("field", "width", toGlm(ImGui::GetItemRectMin()) + px(12));
    size = glm::clamp(size, 1, limits::imageSide);
    rowLabel(ui, " ", "");
    for (const auto& [label, preset] : {std::pair("View", ui.viewport.size),
                                        {"720p", {1280, 720}},
                                        {"1080p", {1920, 1080}},
                                        {"4K", {3840, 2160}},
                                        {"8K", {7680, 4320}}}) {
        size = toolButton(ui, label, "", size == preset) ? preset : size;
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
}

struct AnimationChoices {
    enum class Motion : std::uint8_t { Turntable, DollyZoom, Time } motion = Motion::Turntable;
    enum class Format : std::uint8_t { Mp4, Gif, Images } format = Format::Mp4;
    float seconds = 4;
    int fps = 30;
    bool traced = false;
    glm::ivec2 size{1280, 720};
};

void describe(Fields& fields, AnimationChoices& choices) {
    fields.choice("motion", choices.motion, {"turntable", "dolly_zoom", "time"},
                  "One turn or one swing, which loop; or the scene from time 0, with its waves and "
                  "your drive so far");
    fields.number("seconds", choices.seconds, range(1, 30).within(0.01F, 3600),
                  "How long it lasts");
    fields.integer("frame_rate", choices.fps, range(5, 60).within(1, 240), "Frames per second");
    fields.choice("format", choices.format, {"MP4", "GIF", "PNGs"},
                  "A video needs the ffmpeg program");
    fields.flag("ray_traced", choices.traced, "Instead of drawn with OpenGL");
}

void runAnimation(Ui& ui, const AnimationChoices& choices, const fs::path& output) {
    using Motion = AnimationChoices::Motion;
    Scene scene = ui.lab.scene();
    scene.camera.dollyZoom |= choices.motion == Motion::DollyZoom;
    const double seconds =
        choices.motion == Motion::DollyZoom ? dollySwingSeconds : choices.seconds;
    AnimationSpec spec{.frames = std::max(static_cast<int>(std::lround(seconds * choices.fps)), 1),
                       .fps = static_cast<double>(choices.fps),
                       .taps = ui.lab.taps()};
    spec.turntableFrames = choices.motion == Motion::Turntable ? spec.frames : 0;
    const auto animation = std::make_shared<AnimationExport>(scene, spec, output);
    ui.showDialog({"Exporting " + output.filename().string(), 460, [&ui, animation, choices] {
                       ImGui::ProgressBar(static_cast<float>(animation->fraction()));
                       ImGui::Dummy({0, px(4)});
                       if (button("Cancel")) {
                           return true;
                       }
                       ui.wakeIn(0);
                       const auto draw = [&](const Scene& shown, const Playback& playback) {
                           return takePicture(ui.lab,
                                              evaluate(shown, playback, ui.lab.workshop.assets),
                                              {choices.size, ui.launch.samples}, choices.traced);
                       };
                       const bool worked = !ui.window.events().empty() ||
                                           ui.lab.attempt([&] { animation->step(draw); });
                       if (worked && animation->isDone()) {
                           ui.lab.notify("Saved " + animation->output().string());
                       }
                       return !worked || animation->isDone();
                   }});
}

} // namespace

void takeScreenshot(Ui& ui) {
    saveScreenshot(ui, ui.inspection.picture
                           ? converted(ui.inspection.picture->image, 3, ChannelType::Byte)
                           : ui.secondView.composed(ui.lab, ui.viewport));
}

void showScreenshotDialog(Ui& ui) {
    ui.showDialog(
        {"Screenshot", 500, [&ui, spec = PictureSpec{ui.viewport.size}, traced = false]() mutable {
             editSize(ui, spec.size);
             Fields fields;
             fields.flag("transparent", spec.transparent, "Leave the background out");
             fields.flag("ray_traced", traced, "Instead of drawn with OpenGL");
             editFields(ui, fields, "transparent ray_traced");
             rowLabel(ui, "Folder", "F12 saves there too. No earlier screenshot is ever replaced");
             const float width = ImGui::GetContentRegionAvail().x;
             if (button(asLabel(fitted(withIcon(icon::folder, screenshotFolder(ui).string()),
                                       width - px(16))),
                        false, width)) {
                 pickFile(ui, {"Where screenshots go", PickMode::Folder, screenshotFolder(ui) / ""},
                          [&ui](const fs::path& folder) {
                              ui.lab.remember(
                                  [&](Preferences& p) { p.screenshotFolder = folder.string(); });
                          });
             }
             const int pressed = dialogButtons(ui, {"Save", "Cancel"});
             if (pressed == 0) {
                 ui.lab.attempt([&] {
                     saveScreenshot(ui, takePicture(ui.lab, ui.lab.frame(), spec, traced));
                 });
             }
             return pressed >= 0;
         }});
}

void showAnimationDialog(Ui& ui) {
    AnimationChoices start;
    start.motion = ui.lab.taps().empty() ? start.motion : AnimationChoices::Motion::Time;
    start.seconds = ui.lab.taps().empty()
                        ? start.seconds
                        : static_cast<float>(std::clamp(ui.lab.playback.time, 1.0, 3600.0));
    ui.showDialog({"Export an animation", 520, [&ui, choices = start]() mutable {
                       const bool hasOwnLength =
                           choices.motion == AnimationChoices::Motion::DollyZoom;
                       editFields(ui, fieldsOf(choices),
                                  hasOwnLength ? "motion frame_rate format ray_traced"
                                               : "motion seconds frame_rate format ray_traced");
                       editSize(ui, choices.size);
                       const int pressed = dialogButtons(ui, {"Export\u2026", "Cancel"});
                       if (pressed == 0) {
                           const char* name =
                               std::array{"animation.mp4", "animation.gif",
                                          "frame%04d.png"}[static_cast<int>(choices.format)];
                           pickFile(ui, {"Export the animation", PickMode::Save, name},
                                    [&ui, choices](const fs::path& path) {
                                        const auto run = [&ui, choices, path] {
                                            runAnimation(ui, choices, path);
                                        };
                                        if (isVideoFile(path) || !isFile(numberedPath(path, 0))) {
                                            return run();
                                        }
                                        ask(ui, "Replace these images?",
                                            numberedPath(path, 0).string() + " exists already.",
                                            {{"Cancel"}, {"Replace", run}});
                                    });
                       }
                       return pressed >= 0;
                   }});
}

} // namespace shaderlab
