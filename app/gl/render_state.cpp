#include "gl/render_state.h"

#include <opengl_api.h>

#include <array>

namespace shaderlab::gl {
namespace {

void enableIf(GLenum capability, bool on) {
    (on ? glEnable : glDisable)(capability);
}

void applyBlend(const RenderState& state) {
    // For the source's colour, the destination's colour, and the background's share.
    constexpr std::array<std::array<GLenum, 3>, 4> factors{
        {{GL_ONE, GL_ZERO, GL_ZERO},
         {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
         {GL_ONE, GL_ONE, GL_ZERO},
         {GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA}}};
    const auto& chosen = factors[static_cast<int>(state.draw.blend)];
    enableIf(GL_BLEND, state.draw.blend != Blend::Off || state.tracksBackground);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(chosen[0], chosen[1], GL_ZERO, chosen[2]);
    glBlendColor(0, 0, 0, state.opacity);
}

} // namespace

void apply(const RenderState& state) {
    constexpr std::array<GLenum, 4> fills{GL_FILL, GL_LINE, GL_POINT, GL_FILL};
    constexpr std::array<GLenum, 3> tests{GL_ALWAYS, GL_EQUAL, GL_NOTEQUAL};
    constexpr std::array<GLenum, 5> writes{GL_KEEP, GL_REPLACE, GL_ZERO, GL_INCR, GL_INVERT};
    const DrawState& draw = state.draw;
    enableIf(GL_CULL_FACE, draw.cull != Cull::None);
    glCullFace(draw.cull == Cull::Front ? GL_FRONT : GL_BACK);
    glFrontFace(state.mirrored ? GL_CW : GL_CCW);
    glPolygonMode(GL_FRONT_AND_BACK, fills[static_cast<int>(draw.fill)]);

    enableIf(GL_DEPTH_TEST, draw.depthTest || draw.depthWrite);
    glDepthFunc(draw.depthTest ? GL_LEQUAL : GL_ALWAYS);
    glDepthMask(draw.depthWrite ? GL_TRUE : GL_FALSE);
    glEnable(GL_DEPTH_CLAMP); // However far a shader moves a vertex, no clip plane cuts it.
    enableIf(GL_POLYGON_OFFSET_FILL, state.depthBias != 0);
    enableIf(GL_POLYGON_OFFSET_LINE, state.depthBias != 0);
    glPolygonOffset(state.depthBias, state.depthBias * 2);

    enableIf(GL_STENCIL_TEST, draw.usesStencil());
    glStencilFunc(tests[static_cast<int>(draw.stencilTest)], draw.stencilValue,
                  draw.stencilTestMask);
    glStencilOp(GL_KEEP, GL_KEEP, writes[static_cast<int>(draw.stencilWrite)]);
    glStencilMask(draw.stencilWriteMask);

    const GLboolean color = state.writesColor ? GL_TRUE : GL_FALSE;
    glColorMask(color, color, color, color);
    applyBlend(state);
}

} // namespace shaderlab::gl
