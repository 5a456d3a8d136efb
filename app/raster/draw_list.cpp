#include "raster/draw_list.h"

namespace shaderlab {
namespace {

/// Back faces of a solid are hidden by its front faces, if those are all drawn, whole and opaque,
/// and the eye is outside.
bool hidesItsBackFaces(const DrawItem& item, const EffectPass& pass, const DrawState& state,
                       const Viewpoint& viewpoint) {
    const DrawState usual{.order = state.order};
    return item.mesh->solid && item.mesh->parts.size() == 1 && !pass.movesVertices &&
           !pass.decidesCoverage && state == usual &&
           (viewpoint.eye.w == 0 || item.bounds.distanceTo(viewpoint.eye) > viewpoint.clip.x);
}

/// Some states take a draw for each side of the faces.
void addSides(std::vector<Draw>& draws, Draw draw) {
    DrawState& state = draw.state.draw;
    const bool backLines = state.fill == Fill::BackLines;
    if (state.cull == Cull::None && (backLines || state.blend == Blend::Opacity)) {
        state.cull = Cull::Front;
        state.fill = backLines ? Fill::Lines : state.fill;
        draws.push_back(draw);
        state.cull = Cull::Back;
        state.fill = backLines ? Fill::Solid : state.fill;
    } else if (backLines) {
        state.fill = state.cull == Cull::Front ? Fill::Lines : Fill::Solid;
    }
    draws.push_back(draw);
}

} // namespace

std::vector<Draw> listDraws(const Frame& frame, const Effects& effects, const Viewpoint& viewpoint,
                            glm::ivec2 low, glm::ivec2 high) {
    const Features shared = frameFeatures(frame);
    const glm::mat4 clipFromWorld = viewpoint.clipFromEye * viewpoint.eyeFromWorld;
    const auto toClip = [&](glm::ivec2 pixel) {
        return glm::vec2(pixel) / glm::vec2(viewpoint.size) * 2.0F - 1.0F;
    };
    std::vector<Draw> draws;
    std::vector<bool> screenFilled(effects.size());
    for (const DrawItem& item : frame.items) {
        const SharedEffect& effect = effects[item.shader];
        if (effect->fullscreen && screenFilled[item.shader]) {
            continue;
        }
        screenFilled[item.shader] = true;
        const bool inView = mayShow(item.bounds, clipFromWorld, toClip(low - 1), toClip(high + 1));
        for (std::size_t index = 0; index < effect->passes.size(); ++index) {
            const EffectPass& pass = effect->passes[index];
            Draw draw{&item, &effect, &frame.shaders[item.shader].settings, index};
            DrawState& state = draw.state.draw =
                effect->fullscreen ? pass.state : combine(item.state, pass.state);
            draw.features = itemFeatures(shared, frame, item, *effect, state.stipple);
            draw.state.opacity = frame.materials[item.material].opacity;
            if (effect->fullscreen) { // Behind whatever other shaders draw.
                draw.primitive = Primitive::Screen;
                state.depthTest = state.depthWrite = false;
                state.order = std::numeric_limits<int>::min();
                draws.push_back(draw);
            } else if (inView || pass.movesVertices) {
                draw.state.mirrored = isMirrored(item);
                state.cull =
                    hidesItsBackFaces(item, pass, state, viewpoint) ? Cull::Back : state.cull;
                addSides(draws, draw);
            }
        }
    }
    // What blends comes after what is solid, from the back. Within that, passes stay together.
    std::ranges::stable_sort(draws, {}, [&](const Draw& draw) {
        const bool blends = draw.state.draw.blend != Blend::Off;
        const float depth =
            blends ? (viewpoint.eyeFromWorld * glm::vec4(draw.item->bounds.centre(), 1)).z : 0;
        return std::tuple(draw.state.draw.order, blends, depth, draw.item->shader, draw.pass);
    });
    return draws;
}

Draw plainDraw(const Frame& frame, const Effects& effects, const DrawItem& item) {
    const SharedEffect& effect = effects[item.shader];
    const auto& passes = effect->passes;
    const auto surface = std::ranges::find_if(
        passes, [](const EffectPass& pass) { return pass.state.cull != Cull::Front; });
    Draw draw{&item, &effect, &frame.shaders[item.shader].settings,
              surface == passes.end() ? 0 : static_cast<std::size_t>(surface - passes.begin())};
    draw.features = {.lightCount = 0, .plain = true};
    draw.state.mirrored = isMirrored(item);
    return draw;
}

} // namespace shaderlab
