#include "lab/inspection.h"

namespace shaderlab {

Place usualProbeLine(const Effect& effect) {
    const ParsedSource* parsed =
        effect.passes.empty() ? nullptr : effect.passes.back().stages.back().parsed.get();
    Place line;
    for (std::size_t i = 0; parsed != nullptr && i < parsed->functions.size(); ++i) {
        // A host's own main() has no line; the function that it calls comes before it.
        const Place end = parsed->source.placeOf(parsed->at(parsed->functions[i].close - 1).line);
        line = end.line > 0 ? end : line;
    }
    return line;
}

glm::ivec2 Inspection::pixelIn(glm::ivec2 size) const {
    return glm::clamp(glm::ivec2(question.pixel.value_or(glm::vec2(0)) * glm::vec2(size)),
                      glm::ivec2(0), size - 1);
}

bool Inspection::update(Lab& lab, const PictureSpec& viewport) {
    const bool asksAnything =
        question.pixel || !question.pictured.empty() || question.marksBadValues;
    const std::tuple wanted(asksAnything ? lab.revision() : 0, viewport.size, question);
    if (answered_ == wanted) {
        return false;
    }
    answered_ = wanted;
    result.reset();
    vectors.reset();
    picture.reset();
    badValues.reset();
    error.clear();
    const Examination examined{lab.studio, lab.frame(), lab.effects(), viewport.size,
                               viewport.pointer};
    try {
        lab.guarded(lab.frame(), [&] {
            if (question.marksBadValues) {
                badValues = examined.badValues();
            }
            vectors = question.pixel ? examined.vectorsAt(pixelIn(viewport.size)) : std::nullopt;
            if (question.pixel && question.line.line > 0) {
                probe(examined, {question.line, question.iteration, question.expressions});
            }
            if (!question.pictured.empty()) {
                picture =
                    examined.pictureOf({question.line, question.iteration, {question.pictured}},
                                       question.picturesAsColor);
            }
        });
    } catch (const ShaderFailure& failure) {
        error = failure.diagnostics.front().cause;
    } catch (const Error& failure) {
        error = failure.what();
    }
    return true;
}

/// An expression that is out of scope on this line should not take the variables with it.
void Inspection::probe(const Examination& examined, ProbeRequest request) {
    try {
        result = examined.probe(pixelIn(examined.size), request);
    } catch (const ShaderFailure& failure) {
        error = failure.diagnostics.front().cause;
        request.expressions.clear();
        result = examined.probe(pixelIn(examined.size), request);
    }
}

} // namespace shaderlab
