#include "raster/painter.h"

namespace shaderlab {

bool isMirrored(const DrawItem& item) {
    return glm::determinant(glm::mat3(item.worldFromObject)) < 0;
}

void Painter::begin(const Frame& frame, const Viewpoint& viewpoint, GLuint shadowAtlas) {
    frame_ = &frame;
    viewpoint_ = &viewpoint;
    shadowAtlas_ = shadowAtlas;
    program_ = nullptr;
    state_.reset();
    glBindVertexArray(vertexArray_.id());
    glViewport(-viewpoint.origin.x, -viewpoint.origin.y, viewpoint.size.x, viewpoint.size.y);
}

void Painter::paint(const Draw& draw, const std::function<void(GLuint)>& prepare) {
    std::optional<BoundProgram>& program =
        programs_.get(*draw.effect, draw.pass, draw.features).program;
    if (!program) {
        return;
    }
    const DrawItem& item = *draw.item;
    const Material& material = frame_->materials[item.material];
    if (&*program != program_ || draw.settings != settings_) {
        program_ = &*program;
        settings_ = draw.settings;
        meshAndMaterial_ = {};
        program->use(*frame_, *viewpoint_, *draw.settings, item, assets_);
    }
    if (const std::pair wanted(item.mesh.get(), item.material); wanted != meshAndMaterial_) {
        meshAndMaterial_ = wanted;
        program->bindMesh(item, material, gpu_);
        program->bindTextures(*frame_, material, gpu_, shadowAtlas_);
        if (draw.features.patternSize > 0) {
            blocks_.setPattern(*frame_, item.material);
        }
    }
    program->setObject(*frame_, *viewpoint_, item, assets_);
    if (state_ != draw.state) {
        state_ = draw.state;
        gl::apply(draw.state);
    }
    if (prepare) {
        prepare(program->id());
    }
    switch (draw.primitive) {
    case Primitive::Screen: return glDrawArrays(GL_TRIANGLES, 0, 3);
    case Primitive::Axes: return glDrawArrays(GL_LINES, 0, 6);
    case Primitive::Vertices:
        return glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(item.mesh->positions.size()));
    default:
        return glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(item.part.count), GL_UNSIGNED_INT,
                              reinterpret_cast<const void*>(item.part.first * sizeof(Index)));
    }
}

void Painter::collect() {
    programs_.collect();
    gpu_.collect();
}

} // namespace shaderlab
