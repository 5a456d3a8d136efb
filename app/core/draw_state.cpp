#include "core/draw_state.h"

namespace shaderlab {

void describe(Fields& fields, DrawState& state) {
    fields.integer("order", state.order, range(-10, 10).within(-1e6F, 1e6F),
                   "Lower numbers are drawn first");
    fields.choice("cull", state.cull, {"none", "back", "front"}, "Which faces are left out");
    fields.flag("depth_test", state.depthTest, "Hidden by what is nearer");
    fields.flag("depth_write", state.depthWrite, "Hides what is drawn later and lies farther");
    fields.choice(
        "blend", state.blend, {"off", "alpha", "add", "opacity"},
        "Mix with what is behind: by the shader's alpha, by adding, or by the material's opacity");
    fields.choice("fill", state.fill, {"solid", "lines", "points", "back_lines"},
                  "back_lines draws front faces solid and back faces as lines");
    fields.flag("stipple", state.stipple, "Draw only every other pixel");
    fields.choice("stencil_test", state.stencilTest, {"always", "equal", "not_equal"},
                  "Draw where the stencil buffer compares so with the stencil value");
    fields.choice("stencil_write", state.stencilWrite,
                  {"keep", "replace", "zero", "increment", "invert"},
                  "What a drawn pixel does to the stencil buffer");
    fields.integer("stencil_value", state.stencilValue, strictRange(0, 255),
                   "The value to test and to write");
    fields.integer("stencil_test_mask", state.stencilTestMask, strictRange(0, 255),
                   "The bits that are tested");
    fields.integer("stencil_write_mask", state.stencilWriteMask, strictRange(0, 255),
                   "The bits that are written");
}

DrawState combine(const DrawState& node, const DrawState& pass) {
    DrawState state = node.usesStencil() ? node : pass;
    state.order = node.order + pass.order;
    state.cull = pass.cull != Cull::None ? pass.cull : node.cull;
    state.depthTest = node.depthTest && pass.depthTest;
    state.depthWrite = node.depthWrite && pass.depthWrite;
    state.blend = node.blend != Blend::Off ? node.blend : pass.blend;
    state.fill = node.fill != Fill::Solid ? node.fill : pass.fill;
    state.stipple = node.stipple || pass.stipple;
    return state;
}

void describe(Fields& fields, Pass& pass) {
    fields.text("name", pass.name, "Shown beside the pass's cost");
    fields.text("vertex", pass.vertex, "Vertex shader", FieldKind::Shader);
    fields.text("geometry", pass.geometry, "Geometry shader", FieldKind::Shader);
    fields.text("fragment", pass.fragment, "Fragment shader", FieldKind::Shader);
    describe(fields, pass.state);
}

} // namespace shaderlab
