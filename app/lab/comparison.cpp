#include "lab/comparison.h"

#include "core/error.h"
#include "core/parallel.h"

#include <array>

namespace shaderlab {
namespace {

struct Totals {
    double pixels = 0;
    double matches = 0;
    double worst = 0;
    double sum = 0;
    double squares = 0;
};

/// Weighted by alpha, since the colour of what is transparent does not show.
glm::vec4 shown(const Image& image, int x, int y) {
    glm::vec4 color = image.at(x, y);
    color = glm::clamp(glm::mix(color, glm::vec4(0), glm::isnan(color)), 0.0F, 1.0F);
    return {glm::vec3(color) * color.a, color.a};
}

} // namespace

glm::vec3 heatColor(float value) {
    static constexpr std::array<glm::vec3, 5> stops{{{0.1F, 0.05F, 0.3F},
                                                     {0.48F, 0.11F, 0.5F},
                                                     {0.85F, 0.27F, 0.33F},
                                                     {0.99F, 0.62F, 0.15F},
                                                     {0.99F, 0.98F, 0.7F}}};
    const float scaled = (value > 0 ? std::min(value, 0.9999F) : 0) * (stops.size() - 1);
    return glm::mix(stops[static_cast<int>(scaled)], stops[static_cast<int>(scaled) + 1],
                    glm::fract(scaled));
}

Comparison compareImages(const Image& a, const Image& b, double tolerance, Compared which,
                         std::optional<glm::vec3> background) {
    if (a.size != b.size) {
        throw Error(fmt::format("the pictures differ in size: {}x{} and {}x{}", a.size.x, a.size.y,
                                b.size.x, b.size.y));
    }
    const bool areBytes = a.type == ChannelType::Byte && b.type == ChannelType::Byte;
    Comparison result{.heatMap = Image(a.size, 3)};
    const auto isCovered = [&](const glm::vec4& color) {
        return color.a > 0 &&
               (!background || glm::distance(glm::vec3(color), *background) > 1.0F / 255);
    };
    std::vector<Totals> rows(a.size.y);
    forEachIndex(rows.size(), 64, [&](int y) {
        for (int x = 0; x < a.size.x; ++x) {
            const glm::vec4 first = shown(a, x, y);
            const glm::vec4 second = shown(b, x, y);
            const glm::vec4 exact = glm::abs(first - second) * 255.0F;
            const glm::dvec4 errors = areBytes ? glm::floor(exact + 0.5F) : exact;
            const double error = std::max({errors.r, errors.g, errors.b, errors.a});
            const float grey = 0.06F + 0.07F * (first.r + first.g + first.b);
            result.heatMap.set(
                x, y,
                glm::vec4(
                    error <= tolerance
                        ? glm::vec3(grey)
                        : heatColor(0.25F + 0.75F * std::sqrt(static_cast<float>(error) / 255)),
                    1));
            if (which == Compared::AllPixels || isCovered(first) || isCovered(second)) {
                Totals& row = rows[y];
                row = {row.pixels + 1, row.matches + (error <= tolerance ? 1 : 0),
                       std::max(row.worst, error), row.sum + errors.r + errors.g + errors.b,
                       row.squares + glm::dot(glm::dvec3(errors), glm::dvec3(errors))};
            }
        }
    });
    Totals all;
    for (const Totals& row : rows) {
        all = {all.pixels + row.pixels, all.matches + row.matches, std::max(all.worst, row.worst),
               all.sum + row.sum, all.squares + row.squares};
    }
    const double channels = 3 * std::max(all.pixels, 1.0);
    result.match = all.pixels > 0 ? all.matches / all.pixels : background ? 1 : 0;
    result.maxError = all.worst;
    result.meanError = all.sum / channels;
    result.psnr = all.squares > 0 ? 10 * std::log10(255.0 * 255 * channels / all.squares)
                                  : std::numeric_limits<double>::infinity();
    return result;
}

} // namespace shaderlab
