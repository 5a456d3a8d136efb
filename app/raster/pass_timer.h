#pragma once

#include "gl/driver.h"
#include "gl/handle.h"

#include <chrono>
#include <string>
#include <vector>

namespace shaderlab {

struct PassTime {
    std::string name;
    double milliseconds = 0;
};

/// Measures on the GPU how long each pass of a picture takes.
class PassTimer {
public:
    void reset() { passes_.clear(); }
    /// Ends the pass before it, unless that has the same name.
    void start(const std::string& name);
    void stop();
    /// Waits for the GPU. Passes of one name are added up.
    std::vector<PassTime> results() const;

private:
    // A software renderer's queries tell only of its last tile, so there the clock is used.
    bool usesClock_ = gl::isSoftware();
    std::chrono::steady_clock::time_point startedAt_;
    std::vector<gl::Query> queries_;
    std::vector<PassTime> passes_;
    bool running_ = false;
};

} // namespace shaderlab
