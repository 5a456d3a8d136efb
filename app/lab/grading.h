#pragma once

#include "lab/comparison.h"
#include "lab/studio.h"

namespace shaderlab {

struct GradeSpec {
    fs::path submissions;
    std::string reference;
    Names scenes; // Empty for the built-in views.
    std::string pattern;
    std::string dialect;
    fs::path output;
    glm::ivec2 size{256, 256};
    double timeoutSeconds = 10;
    double tolerance = usualTolerance;
    double minMatch = usualMinMatch;
};

struct Grade {
    std::string submission;
    std::string status; // pass, fail, error or timeout
    double match = 0;   // Of its worst view.
    std::vector<double> views;
    std::string shader;
    std::string dialect;
    std::string messages;
};

/// Draws the reference here, and each submission in a child process, on all cores. Writes the
/// pictures, results.csv and index.html.
std::vector<Grade> gradeClass(const GradeSpec& spec, Studio& studio, Progress& progress);

/// The child's part. `job` is the file that gradeClass wrote; the result is JSON for it to read.
std::string gradeSubmission(const fs::path& job, const fs::path& submission, int index,
                            Studio& studio);

/// Relative to the output folder. The reference has the index -1.
std::string gradePictureName(int index, std::size_t view, bool difference);

} // namespace shaderlab
