#include "raster/pass_timer.h"

#include <algorithm>

namespace shaderlab {

void PassTimer::start(const std::string& name) {
    constexpr std::size_t mostQueries = 64; // Blended objects may alternate passes without end.
    if (running_ && (names_.back() == name || names_.size() == mostQueries)) {
        return;
    }
    stop();
    queries_.resize(std::max(queries_.size(), names_.size() + 1));
    glBeginQuery(GL_TIME_ELAPSED, queries_[names_.size()].id());
    names_.push_back(name);
    running_ = true;
}

void PassTimer::stop() {
    if (std::exchange(running_, false)) {
        glEndQuery(GL_TIME_ELAPSED);
    }
}

std::vector<PassTime> PassTimer::results() const {
    std::vector<PassTime> times;
    for (std::size_t i = 0; i < names_.size(); ++i) {
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(queries_[i].id(), GL_QUERY_RESULT, &nanoseconds);
        auto time = std::ranges::find(times, names_[i], &PassTime::name);
        time = time == times.end() ? times.insert(time, {names_[i]}) : time;
        time->milliseconds += static_cast<double>(nanoseconds) / 1e6;
    }
    return times;
}

} // namespace shaderlab
