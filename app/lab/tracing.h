#pragma once

#include "lab/studio.h"
#include "trace/tracer.h"

#include <future>

namespace shaderlab {

/// Picks the tracer's model for each of the frame's shaders: the user's choice, or the shader's
/// annotation. Where there is neither, `notes` says what is traced instead.
TraceOptions traceOptionsFor(const Frame& frame, const PictureSpec& spec, ShaderLibrary& shaders,
                             Diagnostics& notes);

/// A trace in the background. Destroying it cancels it.
class TraceJob {
public:
    /// `wake` is called from other threads as the picture fills in.
    TraceJob(Frame frame, Assets& assets, TraceOptions options, const std::function<void()>& wake);
    TraceJob(const TraceJob&) = delete;
    TraceJob& operator=(const TraceJob&) = delete;
    ~TraceJob();

    /// Takes in the tiles that have been finished; true if there were any. Throws what the trace
    /// did.
    bool update();
    /// Transparent where it is not traced yet.
    const Image& image() const { return image_; }
    bool isDone() const { return done_; }
    float fraction() const { return progress_.fraction(); }

private:
    Image image_;
    bool done_ = false;
    std::mutex mutex_;
    std::vector<std::pair<Image, glm::ivec2>> tiles_;
    std::atomic<bool> finished_{false};
    Progress progress_;
    std::future<void> work_;
};

} // namespace shaderlab
