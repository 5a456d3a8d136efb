#include "lab/tracing.h"

#include "core/scope_exit.h"

namespace shaderlab {
namespace {

TraceModel modelFor(const FrameShader& shader, ShaderLibrary& shaders, Diagnostics& notes) {
    shaders.checkExists(shader.name);
    const SharedEffect effect = shaders.load(shader.name, shader.settings);
    const std::string& name = shader.settings.model.empty() ? effect->model : shader.settings.model;
    const auto found = std::ranges::find(traceModelNames(), name);
    if (found == traceModelNames().end()) {
        notes.push_back({Severity::Note,
                         {},
                         fmt::format("the tracer has no model for the shader '{}', so it traced {} "
                                     "on the unchanged mesh",
                                     shaderTitle(shader.name), traceModelNames().front())});
        return {};
    }
    const auto valueOf = [&](const char* uniform, double otherwise) {
        const Input* input = effect->findParameter(uniform);
        return input != nullptr ? Parameter(*input, shader.settings).numbers()[0] : otherwise;
    };
    return {static_cast<TraceModel::Kind>(found - traceModelNames().begin()),
            valueOf("formula", 0) != 0, valueOf("lobe", 0) != 0,
            static_cast<float>(valueOf("strength", 1))};
}

} // namespace

TraceOptions traceOptionsFor(const Frame& frame, const PictureSpec& spec, ShaderLibrary& shaders,
                             Diagnostics& notes) {
    TraceOptions options{.size = spec.size,
                         .sampling = {spec.samples},
                         .type = spec.type,
                         .transparent = spec.transparent};
    for (const FrameShader& shader : frame.shaders) {
        options.models.push_back(modelFor(shader, shaders, notes));
    }
    return options;
}

TraceJob::TraceJob(Frame frame, Assets& assets, TraceOptions options,
                   const std::function<void()>& wake)
    : image_(options.size) {
    using Clock = std::chrono::steady_clock;
    options.onTile = [this, wake, lastWake = Clock::now()](const Image& tile,
                                                           glm::ivec2 corner) mutable {
        Image opaque = converted(tile, 4, ChannelType::Byte);
        const std::lock_guard lock(mutex_);
        tiles_.emplace_back(std::move(opaque), corner);
        if (Clock::now() - lastWake > std::chrono::milliseconds(120)) { // Showing it costs too.
            lastWake = Clock::now();
            wake();
        }
    };
    work_ = std::async(std::launch::async, [this, &assets, wake, frame = std::move(frame),
                                            options = std::move(options)] {
        const ScopeExit whateverHappens([&] {
            finished_ = true;
            wake();
        });
        trace(frame, assets, options, progress_);
    });
}

TraceJob::~TraceJob() {
    progress_.cancel();
}

bool TraceJob::update() {
    const bool justFinished = finished_ && !std::exchange(done_, true);
    if (justFinished) {
        work_.get();
    }
    const std::lock_guard lock(mutex_);
    for (const auto& [tile, corner] : tiles_) {
        paste(image_, tile, corner);
    }
    return !std::exchange(tiles_, {}).empty() || justFinished;
}

} // namespace shaderlab
