// Why a pixel has its colour. Everything here is measured on the real driver.
#pragma once

#include "effect/probe_source.h"
#include "lab/studio.h"

namespace shaderlab {

struct ProbeResult {
    struct Entry {
        std::string name;
        std::string type;
        int rows = 1;
        std::vector<float> numbers; // A matrix goes column by column.
    };

    Place line;
    bool covered = false; // Whether the shader draws this pixel at all.
    bool reached = false;
    int timesReached = 0;
    std::vector<Entry> values; // Expressions first, then variables from the innermost out.

    /// Why there are no values, in words.
    std::string reason() const;
};

/// The vectors of the lighting at a point, in world space. L and H are of the first light.
struct ShadingVectors {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 toEye;
    std::optional<glm::vec3> toLight;
};

struct VariablePicture {
    Image image;
    glm::vec2 range{0}; // Of its finite values.
    int components = 0; // One is shown on the heat scale; more as red, green and blue.
};

struct BadValues {
    Image marks; // Transparent but for the bad pixels.
    int nan = 0;
    int infinite = 0;
    int negative = 0;

    static constexpr glm::vec3 nanColor{1, 0, 1};
    static constexpr glm::vec3 infiniteColor{1, 1, 0};
    static constexpr glm::vec3 negativeColor{0, 1, 1};
};

/// One picture under examination. Pixels count from the top left.
struct Examination {
    Studio& studio;
    const Frame& frame;
    const Effects& effects;
    glm::ivec2 size;
    Pointer pointer;

    /// An expression that does not compile is a ShaderFailure.
    ProbeResult probe(glm::ivec2 pixel, const ProbeRequest& request) const;
    /// Of the request's first expression: stretched over its range, or as if it were the colour.
    VariablePicture pictureOf(ProbeRequest request, bool asColor = false) const;
    BadValues badValues() const;
    std::optional<ShadingVectors> vectorsAt(glm::ivec2 pixel) const;
    Renderer::Pick pick(glm::ivec2 pixel) const;
};

/// With the fewest digits that say exactly what the float is.
std::string formatValue(const ProbeResult::Entry& entry);

} // namespace shaderlab
