#pragma once

#include "core/fields.h"

namespace shaderlab {

enum class Cull : std::uint8_t { None, Back, Front };
enum class Blend : std::uint8_t { Off, Alpha, Add, Opacity };
enum class Fill : std::uint8_t { Solid, Lines, Points, BackLines };
enum class StencilTest : std::uint8_t { Always, Equal, NotEqual };
enum class StencilWrite : std::uint8_t { Keep, Replace, Zero, Increment, Invert };

/// How something is drawn. A shader's pass has one, and so has a node.
struct DrawState {
    int order = 0;
    Cull cull = Cull::None;
    bool depthTest = true;
    bool depthWrite = true;
    Blend blend = Blend::Off;
    Fill fill = Fill::Solid;
    bool stipple = false;
    StencilTest stencilTest = StencilTest::Always;
    StencilWrite stencilWrite = StencilWrite::Keep;
    int stencilValue = 1;
    int stencilTestMask = 255;
    int stencilWriteMask = 255;

    bool operator==(const DrawState&) const = default;
    bool usesStencil() const {
        return stencilTest != StencilTest::Always || stencilWrite != StencilWrite::Keep;
    }
};

void describe(Fields& fields, DrawState& state);

/// What the node asks for wins, so that a decal stays one under any shader. Culling is the
/// exception: a pass that culls, such as an outline, makes no sense without it.
DrawState combine(const DrawState& node, const DrawState& pass);

/// One drawing of the mesh. An empty stage is the shader's own file for that stage.
struct Pass {
    std::string name;
    std::string vertex;
    std::string geometry;
    std::string fragment;
    DrawState state;

    bool operator==(const Pass&) const = default;
};

void describe(Fields& fields, Pass& pass);

} // namespace shaderlab
