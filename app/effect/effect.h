#pragma once

#include "effect/inputs.h"
#include "effect/stage_files.h"
#include "effect/translator.h"

namespace shaderlab {

struct EffectPass {
    std::string name;
    DrawState state;
    std::vector<StageCode> stages; // The vertex stage first, the fragment stage last.
    bool movesVertices = false;    // As far as the lab can tell.
    bool decidesCoverage = false;  // It discards fragments, or sets their depth.
};

/// A shader as text, ready for a driver: translated, and with all its inputs accounted for.
struct Effect {
    std::string description;
    std::string dialect;
    std::string model;
    StageFiles stageFiles;
    std::vector<EffectPass> passes; // None where loading failed.
    std::vector<Input> inputs;
    bool fullscreen = false;
    bool usesLibrary = false;
    bool pairingIsAmbiguous = false;
    std::set<fs::path> files; // A change to any of these may change the effect.
    Diagnostics diagnostics;

    bool uses(Quantity quantity) const;
    bool usesTime() const {
        return uses(Quantity::Time) || uses(Quantity::FrameNumber) || uses(Quantity::Date);
    }
    /// By an input of its own, or as `member` of the library's labMaterial.
    bool readsMaterial(Quantity quantity, std::string_view member) const;
    /// Whether it takes its colours from the material, where the lab can turn some of them black.
    bool canShowOneTerm() const {
        return readsMaterial(Quantity::Specular, "specular") ||
               uses(Quantity::LightSpecularProduct) || uses(Quantity::SpecularTexture);
    }
    const Input* findParameter(std::string_view name) const;
};

using SharedEffect = std::shared_ptr<const Effect>;

/// Those that the shader's author declared, without the library's and the unused parts of a host's.
std::vector<Input> listedInputs(const Effect& effect);

/// `shader` is a path or several, as findStageFiles takes them. Failure is in the diagnostics.
/// `usualFragment` serves a vertex shader on its own that is written with the lab's library.
Effect loadEffect(std::string_view shader, const ShaderSettings& settings, const ShaderFiles& files,
                  const Dialects& dialects, const fs::path& usualFragment);

} // namespace shaderlab
