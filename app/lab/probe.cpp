#include "lab/probe.h"

#include "lab/comparison.h"
#include "trace/lighting.h"

#include <fmt/ranges.h>

namespace shaderlab {
namespace {

/// An effect with a probe in it, in the place of the one that has the line.
struct Instrumented {
    Effects effects;
    int shader = 0;
    ProbedEffect probed;

    Instrumented(const Examination& examined, const ProbeRequest& request, int preferred)
        : effects(examined.effects), shader(preferred) {
        for (std::size_t tried = 1;;
             ++tried, shader = (shader + 1) % static_cast<int>(effects.size())) {
            try {
                probed = instrument(*effects[shader], request);
                break;
            } catch (const Error&) {
                if (tried == effects.size() || request.line.file.empty()) {
                    throw;
                }
            }
        }
        effects[shader] = probed.effect;
        Diagnostics found =
            examined.studio.renderer().compile(examined.frame, shader, probed.effect);
        if (hasErrors(found)) { // The first complaint that is not about the probe's own code.
            std::erase_if(found, [](const Diagnostic& d) {
                return d.severity != Severity::Error || contains(d.cause, "labProbe") ||
                       contains(d.cause, "candidate");
            });
            found.resize(1, {Severity::Error, probed.line,
                             "an expression must be a scalar, a vector or a matrix"});
            throw ShaderFailure(found);
        }
    }

    void draw(const Examination& examined, const gl::Target& target, const Region& region,
              int firstSlot, bool keepDiscarded) const {
        examined.studio.renderer().drawProbe(
            examined.frame, effects, target, region, shader, probed.pass, [&](GLuint program) {
                glUniform1i(glGetUniformLocation(program, "labProbeFirst"), firstSlot);
                glUniform1i(glGetUniformLocation(program, "labProbeKeep"), keepDiscarded ? 1 : 0);
            });
    }
};

std::string typeName(const GlslType& type) {
    const char* letter = type.base == GlslType::Int    ? "i"
                         : type.base == GlslType::Uint ? "u"
                         : type.base == GlslType::Bool ? "b"
                                                       : "";
    if (type.count() == 1) {
        return type.base == GlslType::Int    ? "int"
               : type.base == GlslType::Uint ? "uint"
               : type.base == GlslType::Bool ? "bool"
                                             : "float";
    }
    return type.columns == 1           ? fmt::format("{}vec{}", letter, type.rows)
           : type.columns == type.rows ? fmt::format("mat{}", type.rows)
                                       : fmt::format("mat{}x{}", type.columns, type.rows);
}

Region regionAt(const Examination& examined, glm::ivec2 pixel) {
    if (pixel != glm::clamp(pixel, glm::ivec2(0), examined.size - 1)) {
        throw Error(fmt::format("the pixel {},{} is outside the picture of {}x{}", pixel.x, pixel.y,
                                examined.size.x, examined.size.y));
    }
    return {examined.size, {pixel.x, examined.size.y - 1 - pixel.y}, examined.pointer};
}

} // namespace

std::string ProbeResult::reason() const {
    return !covered            ? "this shader does not draw that pixel"
           : timesReached == 0 ? "the pixel never reached this line"
                               : fmt::format("the pixel reached this line only {} time{}",
                                             timesReached, timesReached == 1 ? "" : "s");
}

Renderer::Pick Examination::pick(glm::ivec2 pixel) const {
    return studio.renderer().pick(frame, effects, regionAt(*this, pixel));
}

ProbeResult Examination::probe(glm::ivec2 pixel, const ProbeRequest& request) const {
    Region region = regionAt(*this, pixel);
    const DrawItem* item = effects.size() > 1 ? pick(pixel).item : nullptr;
    const Instrumented instrumented(*this, request, item != nullptr ? item->shader : 0);
    // Derivatives are taken in blocks of two by two, which must lie as in the whole picture.
    const glm::ivec2 inBlock = region.origin % 2;
    region.origin -= inBlock;
    const gl::Target target({{2, 2}, 1, ChannelType::Float, probeOutputs});
    std::vector<glm::vec4> slots;
    for (const bool keepDiscarded : {false, true}) {
        if (slots.empty() || slots[0].z == 0) {
            slots.clear();
            for (int first = 0;
                 first < instrumented.probed.slotCount && (first == 0 || slots[0].x != 0);
                 first += probeOutputs) {
                instrumented.draw(*this, target, region, first, keepDiscarded);
                for (int output = 0; output < probeOutputs; ++output) {
                    slots.push_back(target.read({2, 2}, output).at(inBlock.x, 1 - inBlock.y));
                }
            }
        }
    }
    ProbeResult result{instrumented.probed.line, slots[0].z != 0, slots[0].x != 0,
                       static_cast<int>(slots[0].y)};
    for (const ProbedEffect::Reading& reading :
         result.reached ? instrumented.probed.readings : std::vector<ProbedEffect::Reading>()) {
        GlslType type = reading.type;
        int slot = reading.slot;
        if (type.base == GlslType::Unknown) {
            const glm::ivec3 header(slots[slot++]);
            type = {static_cast<GlslType::Base>(header.z), std::clamp(header.x, 1, 4),
                    std::clamp(header.y, 1, 4)};
        }
        ProbeResult::Entry& entry =
            result.values.emplace_back(ProbeResult::Entry{reading.name, typeName(type), type.rows});
        for (int i = 0; i < type.count(); ++i) {
            entry.numbers.push_back(slots[slot + i / type.rows][i % type.rows]);
        }
    }
    return result;
}

VariablePicture Examination::pictureOf(ProbeRequest request, bool asColor) const {
    request.allVariables = false;
    request.expressions.resize(1);
    const Instrumented instrumented(*this, request, 0);
    const gl::Target target({size, 1, ChannelType::Float, 3});
    instrumented.draw(*this, target, {size, {0, 0}, pointer}, 0, false);
    const Image status = target.read(size, 0);
    const Image header = target.read(size, 1);
    const Image values = target.read(size, 2);

    VariablePicture picture{Image(size), {largestNumber, -largestNumber}};
    const glm::vec3 background = asColor ? frame.settings.background : glm::vec3(0.06F);
    const auto forEachReached = [&](auto visit) {
        for (int i = 0; i < size.x * size.y; ++i) {
            const glm::ivec2 at(i % size.x, i / size.x);
            const glm::vec4 state = status.at(at.x, at.y);
            if (state.x != 0) {
                visit(at, values.at(at.x, at.y));
            } else {
                picture.image.set(at.x, at.y, {state.z != 0 ? glm::vec3(0.2F) : background, 1});
            }
        }
    };
    forEachReached([&](glm::ivec2 at, const glm::vec4& value) {
        picture.components = std::min(static_cast<int>(header.at(at.x, at.y).x), 3);
        for (int c = 0; c < picture.components; ++c) {
            picture.range = std::isfinite(value[c]) ? glm::vec2(std::min(picture.range.x, value[c]),
                                                                std::max(picture.range.y, value[c]))
                                                    : picture.range;
        }
    });
    picture.range = picture.range.x <= picture.range.y ? picture.range : glm::vec2(0);
    forEachReached([&](glm::ivec2 at, const glm::vec4& value) {
        const glm::vec3 scaled =
            asColor ? glm::vec3(value)
            : picture.range.x < picture.range.y
                ? (glm::vec3(value) - picture.range.x) / (picture.range.y - picture.range.x)
                : glm::vec3(0.5F);
        const glm::vec3 color = picture.components == 1
                                    ? asColor ? glm::vec3(scaled.x) : heatColor(scaled.x)
                                    : scaled * glm::vec3(1, 1, picture.components == 3 ? 1 : 0);
        picture.image.set(at.x, at.y,
                          {glm::any(glm::isnan(value)) ? BadValues::nanColor : color, 1});
    });
    return picture;
}

BadValues Examination::badValues() const {
    const Image exact =
        studio.render(frame, effects,
                      {.size = size, .samples = 1, .type = ChannelType::Float, .pointer = pointer});
    BadValues bad{Image(size)};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec3 color = exact.at(x, y);
            const auto mark = [&](int& count, const glm::vec3& as) {
                ++count;
                bad.marks.set(x, y, {as, 1});
            };
            if (glm::any(glm::isnan(color))) {
                mark(bad.nan, BadValues::nanColor);
            } else if (glm::any(glm::isinf(color))) {
                mark(bad.infinite, BadValues::infiniteColor);
            } else if (std::min({color.r, color.g, color.b}) < 0) {
                mark(bad.negative, BadValues::negativeColor);
            }
        }
    }
    return bad;
}

std::optional<ShadingVectors> Examination::vectorsAt(glm::ivec2 pixel) const {
    const Renderer::Pick picked = pick(pixel);
    if (picked.item == nullptr || effects[picked.item->shader]->fullscreen) {
        return std::nullopt;
    }
    Frame normals = frame; // The shader's own normal, where it tells the library of one.
    normals.settings = {.view = ViewMode::Normals};
    Diagnostics ignored;
    const gl::Target target({{1, 1}, 1, ChannelType::Float});
    studio.renderer().draw(normals, studio.lenientEffects(normals, ignored), target,
                           regionAt(*this, pixel));
    const View view(frame.camera, size);
    ShadingVectors vectors{
        picked.position,
        normalizeOr(glm::vec3(target.read({1, 1}).at(0, 0)) * 2.0F - 1.0F, view.back),
        view.isOrthographic() ? view.back
                              : normalizeOr(view.position - picked.position, view.back)};
    if (!frame.lights.empty()) {
        vectors.toLight = incoming(frame.lights.front(), picked.position).direction;
    }
    return vectors;
}

std::string formatValue(const ProbeResult::Entry& entry) {
    if (entry.type == "bool") {
        return entry.numbers[0] != 0 ? "true" : "false";
    }
    Names columns;
    for (auto column = entry.numbers.begin(); column != entry.numbers.end(); column += entry.rows) {
        columns.push_back(fmt::format("{}", fmt::join(column, column + entry.rows, ", ")));
    }
    return entry.numbers.size() == 1 ? columns[0] : "(" + join(columns, ") (") + ")";
}

} // namespace shaderlab
