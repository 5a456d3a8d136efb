#include "raster/renderer.h"

#include "raster/draw_list.h"

#include <glm/gtc/matrix_transform.hpp>

namespace shaderlab {
namespace {

void clear(const glm::vec4& color) {
    gl::apply({});
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

/// For draws that use no mesh, in a scene that may have none.
DrawItem standIn(const glm::mat4& worldFromObject) {
    static const SharedMesh nothing = std::make_shared<const Mesh>();
    return {.mesh = nothing, .worldFromObject = worldFromObject};
}

} // namespace

Diagnostics Renderer::compile(const Frame& frame, int index, const SharedEffect& effect) {
    const Features shared = frameFeatures(frame);
    Diagnostics all;
    for (std::size_t pass = 0; pass < effect->passes.size(); ++pass) {
        std::set<Features> needed;
        for (const DrawItem& item : frame.items) {
            if (item.shader == index) {
                needed.insert(
                    itemFeatures(shared, frame, item, *effect,
                                 combine(item.state, effect->passes[pass].state).stipple));
            }
        }
        if (needed.empty()) {
            needed.insert(effect->usesLibrary ? shared : Features());
        }
        for (const Features& features : needed) {
            for (const Diagnostic& diagnostic :
                 painter_.programs().get(effect, pass, features).diagnostics) {
                if (std::ranges::find(all, diagnostic) == all.end()) {
                    all.push_back(diagnostic);
                }
            }
        }
    }
    return all;
}

Viewpoint Renderer::begin(const Frame& frame, const Effects& effects, const gl::Target& target,
                          const Region& region) {
    painter_.blocks().setLights(frame);
    shadows_.update(frame, effects, painter_);
    target.bind();
    Viewpoint viewpoint = viewpointOf(frame, region.size);
    viewpoint.origin = region.origin;
    viewpoint.pointer = region.pointer;
    return viewpoint;
}

void Renderer::draw(const Frame& frame, const Effects& effects, const gl::Target& target,
                    const Region& region, const DrawOptions& options) {
    PassTimer* timer = options.timer;
    const auto time = [&](const std::string& name) {
        if (timer != nullptr) {
            timer->start(name);
        }
    };
    if (std::ranges::any_of(frame.lights, &FrameLight::hasShadowMap)) {
        time("shadows");
    }
    const Viewpoint viewpoint = begin(frame, effects, target, region);
    if (options.clears) {
        clear({options.tracksBackground ? glm::vec3(0) : frame.settings.background, 1});
    }
    if (frame.showsEnvironment() && !options.tracksBackground) {
        time("background");
        drawBackground(frame, viewpoint);
    }
    painter_.begin(frame, viewpoint, shadows_.texture());
    for (Draw& draw : listDraws(frame, effects, viewpoint, region.origin,
                                region.origin + target.format().size)) {
        time((*draw.effect)->passes[draw.pass].name);
        draw.state.tracksBackground = options.tracksBackground;
        painter_.paint(draw);
    }
    if (frame.settings.wireframe || frame.settings.normalLines || frame.settings.axes) {
        time("guides");
        drawGuides(frame, effects, options);
    }
    if (timer != nullptr) {
        timer->stop();
    }
    gl::apply({});
    target.resolve();
}

Draw Renderer::helperDraw(const std::string& name, const DrawItem& item, Primitive primitive) {
    SharedEffect& effect = helpers_[name];
    if (!effect) {
        effect = loadHelper_(name, {});
    }
    return {.item = &item, .effect = &effect, .settings = &noSettings_, .primitive = primitive};
}

/// Where the shader passes its vertices through the library, the lines show what it made of them.
Draw Renderer::normalLinesDraw(const Draw& surface) {
    Draw lines = helperDraw("normal_lines", *surface.item, Primitive::Vertices);
    const SharedEffect& effect = *surface.effect;
    if (effect->usesLibrary && effect->passes.size() == 1 && effect->passes[0].movesVertices) {
        std::erase_if(movedNormalLines_, [](const auto& entry) { return entry.first.expired(); });
        SharedEffect& moved = movedNormalLines_[effect];
        moved = moved ? moved : loadHelper_("normal_lines", effect->stageFiles.vertex);
        if (!moved->passes.empty() && painter_.programs().get(moved, 0, lines.features).program) {
            lines.effect = &moved;
            lines.settings = surface.settings;
        }
    }
    return lines;
}

void Renderer::drawBackground(const Frame& frame, Viewpoint viewpoint) {
    Camera camera = frame.camera;
    camera.projection = Projection::Perspective; // Parallel rays would all see one colour.
    viewpoint.clipFromEye = View(camera, viewpoint.size).clipFromEye(1, 2);
    const DrawItem item = standIn(glm::mat4(1));
    Draw draw = helperDraw("background", item, Primitive::Screen);
    draw.state.draw.depthTest = draw.state.draw.depthWrite = false;
    painter_.begin(frame, viewpoint, 0);
    painter_.paint(draw);
}

void Renderer::drawGuides(const Frame& frame, const Effects& effects, const DrawOptions& options) {
    const auto paint = [&](Draw draw) {
        draw.state.tracksBackground = options.tracksBackground;
        painter_.paint(draw);
    };
    for (const DrawItem& item : frame.items) {
        if (item.node < 0 || effects[item.shader]->fullscreen) {
            continue;
        }
        if (frame.settings.wireframe) {
            Draw wires = plainDraw(frame, effects, item);
            wires.state.draw = {.depthWrite = false, .blend = Blend::Alpha, .fill = Fill::Lines};
            wires.state.depthBias = -1;
            paint(wires);
        }
        if (frame.settings.normalLines && item.part.first == 0) {
            paint(normalLinesDraw(plainDraw(frame, effects, item)));
        }
    }
    if (frame.settings.axes) {
        const float reach = std::exp2(
            std::ceil(std::log2(glm::length(frame.subject.centre()) + frame.subject.radius())));
        const DrawItem item = standIn(glm::scale(glm::mat4(1), glm::vec3(reach)));
        paint(helperDraw("axes", item, Primitive::Axes));
    }
}

void Renderer::drawProbe(const Frame& frame, const Effects& effects, const gl::Target& target,
                         const Region& region, int index, std::size_t pass,
                         const std::function<void(GLuint)>& prepare) {
    const Viewpoint viewpoint = begin(frame, effects, target, region);
    clear(glm::vec4(0));
    painter_.begin(frame, viewpoint, shadows_.texture());
    std::vector<Draw> draws =
        listDraws(frame, effects, viewpoint, region.origin, region.origin + target.format().size);
    for (const bool probed : {false, true}) { // Last, so that nothing covers it without a trace.
        for (Draw& draw : draws) {
            if (probed == (draw.item->shader == index && draw.pass == pass)) {
                draw.state.writesColor = probed;
                draw.state.draw.blend = Blend::Off;
                painter_.paint(draw, probed ? prepare : nullptr);
            }
        }
    }
    gl::apply({});
}

Renderer::Pick Renderer::pick(const Frame& frame, const Effects& effects, const Region& region) {
    const gl::Target target({});
    const Viewpoint viewpoint = begin(frame, effects, target, region);
    clear(glm::vec4(0));
    painter_.begin(frame, viewpoint, shadows_.texture());
    const std::vector<Draw> draws =
        listDraws(frame, effects, viewpoint, region.origin, region.origin + 1);
    const std::vector<gl::Query> queries(draws.size());
    for (std::size_t i = 0; i < draws.size(); ++i) {
        glBeginQuery(GL_ANY_SAMPLES_PASSED, queries[i].id());
        painter_.paint(draws[i]);
        glEndQuery(GL_ANY_SAMPLES_PASSED);
    }
    gl::apply({});
    Pick picked;
    for (std::size_t i = draws.size(); i-- > 0 && picked.item == nullptr;) {
        GLuint drewSomething = 0;
        glGetQueryObjectuiv(queries[i].id(), GL_QUERY_RESULT, &drewSomething);
        picked.item = drewSomething != 0 ? draws[i].item : nullptr;
    }
    picked.position =
        glm::unProject(glm::dvec3(glm::dvec2(region.origin) + 0.5, target.readDepth({0, 0})),
                       glm::dmat4(viewpoint.eyeFromWorld), glm::dmat4(viewpoint.clipFromEye),
                       glm::dvec4(0, 0, region.size));
    return picked;
}

} // namespace shaderlab
