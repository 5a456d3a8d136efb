#pragma once

#include "core/files.h"
#include "core/image.h"
#include "platform/process.h"
#include "world/playback.h"

#include <deque>
#include <future>

namespace shaderlab {

struct AnimationSpec {
    int frames = 1;
    double fps = 30;
    int firstFrame = 0;
    double startTime = 0;
    std::vector<KeyTap> taps;
    int turntableFrames = 0; // Objects turn once in this many, at an even speed. 0 for none.
};

bool isVideoFile(const fs::path& path);
/// A pattern without a place for the number is an error.
fs::path numberedPath(const fs::path& pattern, int number);

/// Writes an animation a frame at a time, as numbered images or through ffmpeg. A video appears
/// only once it is whole.
class AnimationExport {
public:
    /// `output` ends with .mp4 or .gif, or has a number's place in its name, as in f%04d.png.
    AnimationExport(Scene scene, AnimationSpec spec, fs::path output);

    using Draw = std::function<Image(const Scene&, const Playback&)>;
    /// Draws the next frame; it is encoded while the one after it is drawn.
    void step(const Draw& draw);
    bool isDone() const { return written_ == spec_.frames; }
    double fraction() const { return static_cast<double>(written_) / spec_.frames; }
    const fs::path& output() const { return output_; }

private:
    void startEncoder(const Image& first);
    void finishEncoder();

    Scene scene_;
    AnimationSpec spec_;
    fs::path output_;
    Playback playback_;
    int written_ = 0;
    std::optional<PendingFile> video_;
    std::optional<Process> encoder_;
    std::deque<std::future<bool>> writes_;
};

} // namespace shaderlab
