#include "raster/pass_timer.h"

#include <algorithm>

namespace shaderlab {

void PassTimer::start(const std::string& name) {
    constexpr std::size_t mostQueries = 64; // Blended objects may alternate passes without end.
    if (running_ && (passes_.back().name == name || passes_.size() == mostQueries)) {
        return;
    }
    stop();
    if (!usesClock_) {
        queries_.resize(std::max(queries_.size(), passes_.size() + 1));
        glBeginQuery(GL_TIME_ELAPSED, queries_[passes_.size()].id());
    }
    passes_.push_back({name});
    startedAt_ = std::chrono::steady_clock::now();
    running_ = true;
}

void PassTimer::stop() {
    if (!std::exchange(running_, false)) {
        return;
    }
    usesClock_ ? glFinish() : glEndQuery(GL_TIME_ELAPSED);
    passes_.back().milliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - startedAt_)
            .count();
}

std::vector<PassTime> PassTimer::results() const {
    std::vector<PassTime> times;
    for (std::size_t i = 0; i < passes_.size(); ++i) {
        GLuint64 nanoseconds = 0;
        if (!usesClock_) {
            glGetQueryObjectui64v(queries_[i].id(), GL_QUERY_RESULT, &nanoseconds);
        }
        auto time = std::ranges::find(times, passes_[i].name, &PassTime::name);
        time = time == times.end() ? times.insert(time, {passes_[i].name}) : time;
        time->milliseconds +=
            usesClock_ ? passes_[i].milliseconds : static_cast<double>(nanoseconds) / 1e6;
    }
    return times;
}

} // namespace shaderlab
