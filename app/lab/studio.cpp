#include "lab/studio.h"

#include "core/parallel.h"

namespace shaderlab {
namespace {

/// The target's alpha is the background's share, and its colour is already weighted by the rest.
void toStraightAlpha(Image& image) {
    forEachIndex(image.size.y, 64, [&](int y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::vec4 pixel = image.at(x, y);
            const float coverage = 1 - pixel.a;
            image.set(x, y,
                      coverage > 0 ? glm::vec4(glm::vec3(pixel) / coverage, coverage)
                                   : glm::vec4(0));
        }
    });
}

/// The normals and depth views are the library's work, so other shaders give way for them.
bool canShow(const Effect& effect, ViewMode view) {
    return (view != ViewMode::Normals && view != ViewMode::Depth) ||
           (effect.passes.size() == 1 &&
            effect.passes[0].stages.back().parsed->mentionsOf("labOutput") > 1);
}

} // namespace

Studio::Studio(Workshop& workshop)
    : workshop_(workshop),
      renderer_(workshop.assets, [&workshop](const std::string& name, const fs::path& vertex) {
          return workshop.shaders.loadHelper(name, vertex);
      }) {}

SharedEffect Studio::usualEffect() {
    const SharedEffect good = lastGood(Settings().shader);
    return good ? good : workshop_.shaders.load(Settings().shader, {});
}

SharedEffect Studio::tryEffect(const Frame& frame, int index, Diagnostics& problems) {
    const FrameShader& shader = frame.shaders[index];
    if (held.contains(shader.name)) {
        return nullptr;
    }
    SharedEffect effect = workshop_.shaders.load(shader.name, shader.settings);
    Diagnostics found = renderer_.compile(frame, index, effect);
    found.insert(found.end(), effect->diagnostics.begin(), effect->diagnostics.end());
    problems.insert(problems.end(), found.begin(), found.end());
    if (hasErrors(found)) {
        return nullptr;
    }
    lastGood_[shader.name] = effect;
    return canShow(*effect, frame.settings.view) ? effect : usualEffect();
}

Effects Studio::lenientEffects(const Frame& frame, Diagnostics& problems) {
    Effects effects;
    for (std::size_t i = 0; i < frame.shaders.size(); ++i) {
        SharedEffect effect = tryEffect(frame, static_cast<int>(i), problems);
        effect = effect ? effect : lastGood(frame.shaders[i].name);
        effects.push_back(effect ? effect : lastDrawn_ ? lastDrawn_ : usualEffect());
    }
    lastDrawn_ = effects.front();
    if (lastDrawn_->passes.empty()) { // Even the lab's own is broken, and has never compiled.
        throw ShaderFailure(problems);
    }
    return effects;
}

Effects Studio::strictEffects(const Frame& frame, Diagnostics* warnings) {
    Diagnostics problems;
    Effects effects;
    for (std::size_t i = 0; i < frame.shaders.size(); ++i) {
        effects.push_back(tryEffect(frame, static_cast<int>(i), problems));
    }
    if (std::ranges::find(effects, nullptr) != effects.end()) {
        throw ShaderFailure(problems);
    }
    if (warnings != nullptr) {
        *warnings = std::move(problems);
    }
    return effects;
}

SharedEffect Studio::lastGood(const std::string& shader) const {
    const auto found = lastGood_.find(shader);
    return found != lastGood_.end() ? found->second : nullptr;
}

Image Studio::render(const Frame& frame, const Effects& effects, const PictureSpec& spec) {
    checkImageSize(spec.size);
    const bool isLarge = std::max(spec.size.x, spec.size.y) > spec.tileSide;
    const glm::ivec2 tileSize = glm::min(spec.size, isLarge ? spec.tileSide / 2 : spec.tileSide);
    const gl::Target& target = gl::reuse(target_, {tileSize, spec.samples, spec.type});
    Image image = isLarge ? Image(spec.size, spec.transparent ? 4 : 3, spec.type) : Image();
    for (int y = 0; y < spec.size.y; y += tileSize.y) {
        for (int x = 0; x < spec.size.x; x += tileSize.x) {
            renderer_.draw(frame, effects, target, {spec.size, {x, y}, spec.pointer},
                           {.tracksBackground = spec.transparent});
            Image tile = target.read(glm::min(tileSize, spec.size - glm::ivec2(x, y)));
            if (spec.transparent) {
                toStraightAlpha(tile);
            } else {
                tile = converted(tile, 3, spec.type);
            }
            if (!isLarge) {
                return tile;
            }
            paste(image, tile, {x, spec.size.y - y - tile.size.y});
        }
    }
    target_.reset();
    return image;
}

} // namespace shaderlab
