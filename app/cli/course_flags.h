#pragma once

#include "core/text.h"
#include "trace/sampling.h"

namespace shaderlab {

/// A command line of MIT 6.837's ray tracer.
struct CourseFlags {
    std::string input;
    glm::ivec2 size{100, 100};
    std::string output;
    std::string depthOutput;
    glm::vec2 depthRange{0};
    std::string normalsOutput;
    bool shadeBack = false;
    bool shadows = false;
    bool transparentShadows = false;
    bool specularFix = false;
    int bounces = 0;
    float weight = 0;
    Sampling sampling;
    bool gui = false;
    bool gouraud = false;
    glm::ivec2 tessellation{0};
    bool help = false;
};

CourseFlags parseCourseFlags(const Names& arguments);
std::string courseFlagsHelp();

} // namespace shaderlab
