#pragma once

#include "lab/lab.h"
#include "lab/probe.h"

namespace shaderlab {

/// The window's questions about the picture, and their answers, kept up to date.
class Inspection {
public:
    struct Question {
        std::optional<glm::vec2> pixel; // As shares of the viewport, from the top left.
        Place line;
        int iteration = 1;
        Names expressions;
        std::string pictured; // An expression to show over the whole mesh.
        bool picturesAsColor = false;
        bool marksBadValues = false;

        bool operator==(const Question&) const = default;
    };

    Question question;

    std::optional<ProbeResult> result;
    std::optional<ShadingVectors> vectors;
    std::optional<VariablePicture> picture;
    std::optional<BadValues> badValues;
    std::string error;

    /// True if any answer has changed.
    bool update(Lab& lab, const PictureSpec& viewport);
    glm::ivec2 pixelIn(glm::ivec2 size) const;

private:
    void probe(const Examination& examined, ProbeRequest request);

    std::optional<std::tuple<int, glm::ivec2, Question>> answered_;
};

/// The last statement of main(), which is where a new probe starts.
Place usualProbeLine(const Effect& effect);

} // namespace shaderlab
