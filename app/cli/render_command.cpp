#include "cli/command.h"
#include "core/image_file.h"
#include "core/parallel.h"
#include "lab/animation.h"
#include "lab/tracing.h"

namespace shaderlab {
namespace {

class RenderCommand : public Command {
public:
    explicit RenderCommand(bool traces) : traces_(traces) {
        name = traces ? "trace" : "render";
        help = traces ? "Ray-trace a picture or an animation; needs no OpenGL"
                      : "Draw a picture or an animation with OpenGL; needs no display";
        scene_.declare(options);
        options.insert(
            options.end(),
            {
                {"-o,--output", &output_,
                 ".png, .jpg, .tga or .hdr; with --frames, a pattern such as f%04d.png, or .mp4 or "
                 ".gif",
                 "OUT", true},
                {"--transparent", &transparent_, "Keep the background's alpha"},
                {"--frames", &frames_, "Write an animation of this many frames", "N", false, 1,
                 1e7},
                {"--fps", &animation_.fps, "Frames per second (default 30)", "RATE", false, 0.01,
                 1000},
                {"--first-frame", &animation_.firstFrame,
                 "Start at this frame, to split the work (default 0)", "K"},
                {"--turntable", &turntable_,
                 "Turn the objects once in the whole animation, so that it loops"},
                {"--loop-frames", &animation_.turntableFrames,
                 "The frames of one turn, where --frames is only a part of it", "N", false, 1},
            });
        if (traces) {
            options.push_back({"--preview-only", &previewOnly_,
                               "Trace only what the preview draws too, to compare the two"});
        }
    }

    ExitStatus run() override {
        spec_ = scene_.picture();
        spec_.transparent = transparent_;
        spec_.type = extensionOf(output_) == ".hdr" ? ChannelType::Float : ChannelType::Byte;
        checkUsage();
        startWorkers();
        // Loading and making a context take about as long as each other.
        auto loading = std::async(traces_ ? std::launch::deferred : std::launch::async, [&] {
            Scene scene = scene_.build(workshop_);
            workshop_.shaders.load(scene.settings.shader, scene.shaders[scene.settings.shader]);
            return scene;
        });
        if (!traces_) {
            gl_.emplace(workshop_);
        }
        const Scene scene = loading.get();
        if (!traces_ && scene.camera.projection == Projection::Fisheye) {
            print({{Severity::Note, {}, "OpenGL cannot draw a fisheye view, so it is traced"}});
            traces_ = true;
        }
        if (frames_ == 0) {
            std::optional<ProgressReport> report;
            Progress unwatched; // OpenGL reports nothing, and may hang where no flag is looked at.
            writeImage(output_, draw(scene, scene_.playbackOf(scene),
                                     traces_ ? report.emplace("tracing").progress : unwatched));
        } else {
            animate(scene);
        }
        print(workshop_.assets.takeWarnings());
        return Done;
    }

private:
    void checkUsage() {
        if (frames_ == 0 && (isVideoFile(output_) || turntable_ || animation_.firstFrame > 0 ||
                             animation_.turntableFrames > 0)) {
            throw Error("an animation needs --frames N");
        }
        if (turntable_ && animation_.turntableFrames == 0 && animation_.firstFrame > 0) {
            throw Error("a part of a turntable needs --loop-frames, the length of the whole");
        }
        if (!isVideoFile(output_)) {
            checkImageExtension(output_);
        }
        if (transparent_ && !isOneOf(extensionOf(output_), {".png", ".tga", ".gif"})) {
            throw Error({output_},
                        "this format has no alpha; --transparent needs .png, .tga or .gif");
        }
        if (const fs::path folder = absolutePath(output_).parent_path(); !isFolder(folder)) {
            throw Error({output_}, "cannot write: there is no folder " + folder.string());
        }
    }

    Image draw(const Scene& scene, const Playback& playback, Progress& progress) {
        const Frame frame = evaluate(scene, playback, workshop_.assets);
        Diagnostics notes;
        const auto sayOnce = [&] { print(std::exchange(isFirst_, false) ? notes : Diagnostics()); };
        if (traces_) {
            TraceOptions traced = traceOptionsFor(frame, spec_, workshop_.shaders, notes);
            traced.previewOnly = previewOnly_;
            sayOnce();
            return trace(frame, workshop_.assets, traced, progress);
        }
        const Effects effects = gl_->studio->strictEffects(frame, &notes);
        if (const std::string shadowNote = describeShadowLimit(scene, frame); !shadowNote.empty()) {
            notes.push_back({Severity::Warning, {}, shadowNote});
        }
        sayOnce();
        return gl_->studio->render(frame, effects, spec_);
    }

    void animate(const Scene& scene) {
        animation_.frames = frames_;
        animation_.startTime = scene_.time;
        animation_.taps = parseKeyTaps(scene_.keys);
        animation_.turntableFrames =
            turntable_ && animation_.turntableFrames == 0 ? frames_ : animation_.turntableFrames;
        ProgressReport report("frames");
        AnimationExport animation(scene, animation_, output_);
        while (!animation.isDone()) {
            report.progress.report(animation.fraction());
            Progress ofFrame;
            animation.step([&](const Scene& shown, const Playback& playback) {
                return draw(shown, playback, ofFrame);
            });
        }
    }

    bool traces_;
    SceneOptions scene_;
    std::string output_;
    bool transparent_ = false;
    bool turntable_ = false;
    bool previewOnly_ = false;
    int frames_ = 0;
    AnimationSpec animation_;
    PictureSpec spec_;
    bool isFirst_ = true;
    Workshop workshop_;
    std::optional<HeadlessStudio> gl_;
};

} // namespace

std::unique_ptr<Command> renderCommand(bool traces) {
    return std::make_unique<RenderCommand>(traces);
}

} // namespace shaderlab
