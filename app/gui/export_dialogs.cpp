#include "core/image_file.h"
#include "core/limits.h"
#include "gui/dialogs.h"
#include "gui/field_widgets.h"
#include "lab/animation.h"
#include "lab/figure.h"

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

/// The numbers that the present material and shader have, with their sliders' ranges.
std::vector<Sweep> sweepsFor(Lab& lab) {
    std::vector<Sweep> sweeps;
    const auto add = [&](const std::string& prefix, const Field& field) {
        const Range& span = field.range;
        if (span.low < span.high &&
            (field.kind == FieldKind::Number || field.kind == FieldKind::Integer)) {
            const int steps = field.kind == FieldKind::Integer
                                  ? std::min(static_cast<int>(span.high - span.low) + 1, 9)
                                  : 6;
            sweeps.push_back({prefix + std::string(field.key), span.low,
                              field.kind == FieldKind::Integer
                                  ? span.low + static_cast<float>(steps) - 1
                                  : span.high,
                              steps, span.logarithmic});
        }
    };
    Material material;
    const Fields fields = fieldsOf(material);
    for (const char* key : {"shininess", "eta", "roughness", "metallic", "opacity"}) {
        add("material.", fields.at(key));
    }
    const SharedEffect effect = lab.studio.lastGood(lab.subjectShader());
    for (const Input& input : effect ? effect->inputs : std::vector<Input>()) {
        if (input.isParameter()) {
            add("shader.", Parameter(input, {}).field());
        }
    }
    return sweeps;
}

class FigureDialog {
public:
    explicit FigureDialog(Ui& ui) : ui_(ui), sweeps_(sweepsFor(ui.lab)) {}

    bool operator()() {
        Names choices{""};
        for (const Sweep& sweep : sweeps_) {
            choices.push_back(sweep.setting);
        }
        rowLabel(ui_, "Shows", "Every built-in shader, or one number swept over a range");
        if (const auto chosen = combo("figure", sweep_.setting, choices, "all shaders")) {
            sweep_ =
                chosen->empty() ? Sweep() : *std::ranges::find(sweeps_, *chosen, &Sweep::setting);
            isStale_ = true;
        }
        if (!sweep_.setting.empty()) {
            glm::vec2 ends(sweep_.from, sweep_.to);
            Fields fields;
            fields.vector("from_and_to", ends, "The first and the last value");
            fields.integer("steps", sweep_.steps, strictRange(2, 16), "Pictures in the figure");
            fields.flag("logarithmic", sweep_.logarithmic, "Space the steps by a constant factor");
            isStale_ |= editFields(ui_, fields, "from_and_to steps logarithmic");
            sweep_.from = ends.x;
            sweep_.to = ends.y;
        }
        if (isStale_ && !ImGui::IsAnyItemActive()) {
            isStale_ = false;
            ui_.lab.attempt([&] {
                preview_->set(render({static_cast<int>(px(200)), static_cast<int>(px(150))}));
            });
        }
        const glm::vec2 room(ImGui::GetContentRegionAvail().x,
                             std::min(px(400), ImGui::GetIO().DisplaySize.y - px(290)));
        const glm::vec2 size = preview_->size() * std::min({room.x / preview_->size().x,
                                                            room.y / preview_->size().y, 1.0F});
        const glm::vec2 corner =
            glm::floor(toGlm(ImGui::GetCursorScreenPos()) + (room - size) / 2.0F);
        preview_->draw({corner, corner + size});
        ImGui::Dummy(toIm(room));
        const int pressed = dialogButtons(ui_, {"Export\u2026", "Close"});
        if (pressed == 0) {
            pickFile(ui_, {"Export the figure", PickMode::Save, "figure.png"},
                     [self = *this](const fs::path& path) {
                         writeImage(path, self.render({640, 480}));
                         self.ui_.lab.notify("Saved " + path.string());
                     });
        }
        return pressed == 1;
    }

private:
    Image render(glm::ivec2 cell) const {
        Lab& lab = ui_.lab;
        ShaderLibrary& shaders = lab.workshop.shaders;
        const auto cells = sweep_.setting.empty() ? shaderCells(lab.scene(), shaders.builtInNames())
                                                  : settingCells(lab.scene(), sweep_.setting,
                                                                 sweepValues(sweep_), shaders);
        Image figure;
        lab.guarded(lab.frame(), [&] {
            figure =
                renderFigure(cells, lab.playback, {cell}, cells.size() > 9 ? 5 : 0, lab.studio);
        });
        return figure;
    }

    Ui& ui_;
    std::vector<Sweep> sweeps_;
    Sweep sweep_;
    bool isStale_ = true;
    std::shared_ptr<ShownImage> preview_ = std::make_shared<ShownImage>();
};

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
             if (button(replaceAll(fitted(withIcon(icon::folder, screenshotFolder(ui).string()),
                                          width - px(16)),
                                   "##", "# #"),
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
    ui.showDialog(
        {"Export an animation", 520, [&ui, choices = start]() mutable {
             const bool hasOwnLength = choices.motion == AnimationChoices::Motion::DollyZoom;
             editFields(ui, fieldsOf(choices),
                        hasOwnLength ? "motion frame_rate format ray_traced"
                                     : "motion seconds frame_rate format ray_traced");
             editSize(ui, choices.size);
             const int pressed = dialogButtons(ui, {"Export\u2026", "Cancel"});
             if (pressed == 0) {
                 const char* name = std::array{"animation.mp4", "animation.gif",
                                               "frame%04d.png"}[static_cast<int>(choices.format)];
                 pickFile(ui, {"Export the animation", PickMode::Save, name},
                          [&ui, choices](const fs::path& path) {
                              const auto run = [&ui, choices, path] {
                                  runAnimation(ui, choices, path);
                              };
                              isVideoFile(path) || !isFile(numberedPath(path, 0))
                                  ? run()
                                  : ask(ui, "Replace these images?",
                                        numberedPath(path, 0).string() + " exists already.",
                                        {{"Cancel"}, {"Replace", run}});
                          });
             }
             return pressed >= 0;
         }});
}

void showFigureDialog(Ui& ui) {
    ui.showDialog({"Grid figure", 860, FigureDialog(ui)});
}

} // namespace shaderlab
