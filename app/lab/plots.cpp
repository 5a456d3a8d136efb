#include "lab/plots.h"

namespace shaderlab {
namespace {

constexpr int steepest = 89;

glm::vec3 towards(float degrees) {
    return {std::sin(glm::radians(degrees)), 0, std::cos(glm::radians(degrees))};
}

/// Each angle is a whole picture of one pixel, so every dialect gets its own matrices and light.
Curve measure(Studio& studio, const PlotSubject& subject, int firstDegrees,
              const std::function<float(float)>& lightDegreesFor) {
    Material material = subject.material;
    material.texture = material.normalMap = material.heightMap = "";
    material.pattern = Pattern::None;
    material.emission = glm::vec3(0);
    material.opacity = 1;
    const Scene scene{
        .settings = {.shader = subject.shader.name,
                     .ambientLight = glm::vec3(0),
                     .view = subject.specularOnly ? ViewMode::Specular : ViewMode::Shaded,
                     .specularFix = subject.specularFix},
        .camera = {.fovDegrees = 0.1F},
        .lights = {{}},
        .materials = {material},
        .nodes = {{.mesh = "plane", .facets = 2, .materials = {material.name}}},
        .shaders = {{subject.shader.name, subject.shader.settings}}};
    Frame frame = evaluate(scene, {}, studio.workshop().assets);
    const int count = steepest - firstDegrees + 1;
    const gl::Target target({{count, 1}, 1, ChannelType::Float});
    Curve curve;
    for (int i = 0; i < count; ++i) {
        const auto degrees = static_cast<float>(firstDegrees + i);
        frame.camera.position = towards(degrees) * 4.0F;
        frame.lights[0].direction = -towards(-lightDegreesFor(degrees));
        studio.renderer().draw(frame, {subject.effect}, target, {{1, 1}, {-i, 0}},
                               {.clears = i == 0});
        curve.emplace_back(degrees, 0);
    }
    const Image row = target.read({count, 1});
    for (int i = 0; i < count; ++i) {
        const float mean = glm::dot(glm::vec3(row.at(i, 0)), glm::vec3(1 / 3.0F));
        curve[i].y = std::isfinite(mean) ? mean : 0;
    }
    return curve;
}

} // namespace

Curve measureLobe(Studio& studio, const PlotSubject& subject, float lightDegrees) {
    return measure(studio, subject, -steepest, [&](float) { return lightDegrees; });
}

Curve measureMirrorReflectance(Studio& studio, const PlotSubject& subject) {
    return measure(studio, subject, 0, [](float eyeDegrees) { return eyeDegrees; });
}

} // namespace shaderlab
