#pragma once

#include "gl/handle.h"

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
    void reset() { names_.clear(); }
    /// Ends the pass before it, unless that has the same name.
    void start(const std::string& name);
    void stop();
    /// Waits for the GPU. Passes of one name are added up.
    std::vector<PassTime> results() const;

private:
    std::vector<gl::Query> queries_;
    std::vector<std::string> names_;
    bool running_ = false;
};

} // namespace shaderlab
