#pragma once

#include "core/image_file.h"
#include "core/json.h"
#include "lab/comparison.h"
#include "lab/studio.h"
#include "support/programs.h"

#include <glm/gtc/constants.hpp>
#include <gmock/gmock.h>

namespace shaderlab {

using testing::HasSubstr;
using testing::Not;

/// The message of the error that `work` throws, or "" if it throws none.
std::string errorOf(const std::function<void()>& work);
std::string everyday(const std::string& name);
/// Empty where SHADERLAB_CONFORMANCE_DIR is not set.
fs::path conformanceFolder();

testing::AssertionResult isNear(const glm::vec3& actual, const glm::vec3& expected,
                                float tolerance);
/// The share of pixels for which `test` holds.
double shareOf(const Image& image, const std::function<bool(glm::vec4)>& test);
glm::vec3 middleOf(const Image& image);
/// Of the pixels that either picture covers. Both must be transparent around their objects.
double coveredMatch(const Image& a, const Image& b, double tolerance = 2);

/// Runs the shipped programs in a folder of its own.
class ProgramTest : public testing::Test {
protected:
    ProcessResult lab(std::string_view flags, const Names& more = {}) const;
    /// These fail the test unless the program succeeds.
    Image render(std::string_view flags, const Names& more = {},
                 const std::string& command = "render") const;
    Image traced(std::string_view flags, const Names& more = {}) const {
        return render(flags, more, "trace");
    }
    Json json(std::string_view flags, const Names& more = {}) const;

    ScratchFolder folder_;
};

/// Draws and traces in this process, in floating point.
class RenderTest : public ProgramTest {
protected:
    static Studio& studio();
    static Image draw(const Scene& scene, glm::ivec2 size, double time = 0,
                      bool transparent = false);
    static Image trace(const Scene& scene, glm::ivec2 size, bool previewOnly = false,
                       bool transparent = false);
};

/// A square that more than fills the view, facing a camera 4 units away, in a black world.
Scene wallScene(const std::string& shader = "blinn-phong");
/// The point of that square that a pixel's centre sees, by similar triangles.
glm::dvec3 wallPoint(glm::ivec2 pixel, glm::ivec2 size);

} // namespace shaderlab
