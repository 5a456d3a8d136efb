#include "lab/animation.h"

#include "core/error.h"
#include "core/image_file.h"
#include "core/parallel.h"

namespace shaderlab {

bool isVideoFile(const fs::path& path) {
    return isOneOf(extensionOf(path), {".mp4", ".gif"});
}

AnimationExport::AnimationExport(Scene scene, AnimationSpec spec, fs::path output)
    : scene_(std::move(scene)), spec_(std::move(spec)), output_(std::move(output)) {
    const double lastFrame = static_cast<double>(spec_.firstFrame) + spec_.frames - 1;
    playbackAt({}, spec_.startTime + lastFrame / spec_.fps); // Refuses what is past the limit.
    playback_ = playbackAt(scene_, spec_.startTime, spec_.taps);
    if (isVideoFile(output_)) {
        video_.emplace(output_);
    } else {
        checkImageExtension(output_);
        numberedPath(output_, 0);
    }
}

/// Reads the pattern itself: a user's text is never a format string.
fs::path numberedPath(const fs::path& pattern, int number) {
    const std::string name = pattern.filename().string();
    for (std::size_t percent = name.find('%'); percent != std::string::npos;
         percent = name.find('%', percent + 1)) {
        const std::size_t end = name.find_first_not_of("0123456789", percent + 1);
        if (end != std::string::npos && name[end] == 'd' && end - percent <= 3) {
            const auto width = static_cast<int>(
                parseNumber(name.substr(percent + 1, end - percent - 1)).value_or(1));
            return pattern.parent_path() / fmt::format("{}{:0{}}{}", name.substr(0, percent),
                                                       number, std::max(width, 1),
                                                       name.substr(end + 1));
        }
    }
    throw Error({pattern.string()}, "several frames need a place for their number, as in "
                                    "f%04d.png, or a name that ends with .mp4 or .gif");
}

void AnimationExport::startEncoder(const Image& first) {
    Names arguments = words(fmt::format(
        "ffmpeg -v error -y -f rawvideo -pixel_format {} -video_size {}x{} -framerate {} -i -",
        first.channels == 4 ? "rgba" : "rgb24", first.size.x, first.size.y, spec_.fps));
    // Players want H.264 in 4:2:0, which needs even sides; at any other size, exactness wins.
    const bool isEven = first.size.x % 2 == 0 && first.size.y % 2 == 0;
    const std::string format =
        extensionOf(output_) == ".gif"
            ? "-filter_complex split[a][b];[a]palettegen[p];[b][p]paletteuse -loop 0 -f gif"
            : fmt::format("-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt {} -preset "
                          "veryfast -crf 17 -movflags +faststart -f mp4",
                          isEven ? "yuv420p" : "yuv444p");
    std::ranges::copy(words(format), std::back_inserter(arguments));
    arguments.push_back("file:" + absolutePath(video_->path()).string());
    try {
        encoder_.emplace(arguments);
    } catch (const Error& error) {
        throw Error(
            fmt::format("{}. A video needs the ffmpeg program: install it with 'sudo apt install "
                        "ffmpeg' or 'brew install ffmpeg', "
                        "or from ffmpeg.org. Numbered images, such as f%04d.png, need nothing",
                        error.what()));
    }
}

void AnimationExport::finishEncoder() {
    const ProcessResult result = encoder_->finish();
    if (result.status != 0 || result.signal != 0 || !isDone()) {
        throw Error({output_.string()}, fmt::format("ffmpeg failed: {}", trim(result.errors)));
    }
    video_->commit();
}

void AnimationExport::step(const Draw& draw) {
    const std::int64_t number = std::int64_t{spec_.firstFrame} + written_;
    playback_ = replayed(playback_, scene_,
                         spec_.startTime + static_cast<double>(number) / spec_.fps, spec_.taps);
    Playback shown = playback_;
    if (spec_.turntableFrames > 0) { // The frame after the last would equal the first.
        shown.spinDegrees =
            360.0 * static_cast<double>(number % spec_.turntableFrames) / spec_.turntableFrames;
    }
    Image image = draw(scene_, shown);
    if (video_ && !encoder_) {
        startEncoder(image);
    }
    const auto drainTo = [&](std::size_t pending) {
        for (; writes_.size() > pending; writes_.pop_front()) {
            if (!writes_.front().get()) {
                finishEncoder();
            }
        }
    };
    drainTo(video_ ? 0 : std::min(coreCount(), 8));
    writes_.push_back(std::async(std::launch::async, [this, number, image = std::move(image)] {
        if (video_) {
            return encoder_->write(
                {reinterpret_cast<const char*>(image.data.data()), image.data.size()});
        }
        writeImage(numberedPath(output_, static_cast<int>(number)), image);
        return true;
    }));
    if (++written_ == spec_.frames) {
        drainTo(0);
        if (video_) {
            finishEncoder();
        }
    }
}

} // namespace shaderlab
