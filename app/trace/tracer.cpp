#include "trace/tracer.h"

#include "core/parallel.h"
#include "trace/integrator.h"

#include <cstring>

namespace shaderlab {
namespace {

constexpr int tileSide = 32;
constexpr glm::ivec2 packetShape(4, 2);

class TileTracer {
public:
    TileTracer(const Frame& frame, Assets& assets, const TraceOptions& options, Progress& progress)
        : frame_(frame), options_(options), view_(frame.camera, options.size), backdropView_(view_),
          integrator_(frame, assets, options, progress) {
        // Parallel rays would all see one colour of an environment map.
        backdropView_.projection =
            view_.isOrthographic() ? Projection::Perspective : view_.projection;
        if (!frame.showsEnvironment()) {
            plainBackdrop_ = withBackdrop(glm::vec4(0), {});
        }
        findCoveredPixels();
    }

    Image traceTile(glm::ivec2 corner, glm::ivec2 size) const {
        Image tile(size, options_.transparent ? 4 : 3, options_.type);
        const int reach = options_.sampling.reach();
        const glm::ivec2 low = glm::max(corner - reach, 0);
        const glm::ivec2 high = glm::min(corner + size + reach, options_.size);
        const bool isEmpty = glm::any(glm::lessThan(glm::vec2(high), covered_[0])) ||
                             glm::any(glm::greaterThan(glm::vec2(low), covered_[1]));
        if (isEmpty && plainBackdrop_) {
            tile.set(0, 0, finished(*plainBackdrop_));
            for (std::size_t at = tile.pixelBytes(); at < tile.data.size(); at *= 2) {
                std::memcpy(&tile.data[at], tile.data.data(), std::min(at, tile.data.size() - at));
            }
            return tile;
        }
        Sums sums{corner, size};
        for (int y = low.y; y < high.y; y += packetShape.y) {
            for (int x = low.x; x < high.x; x += packetShape.x) {
                for (int sample = 0; sample < options_.sampling.count; ++sample) {
                    tracePacket({x, y}, high, sample, sums);
                }
            }
        }
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) {
                const int at = y * tileSide + x;
                sums.colors[at] =
                    finished(sums.colors[at] * (sums.weights[at] > 0 ? 1 / sums.weights[at] : 0));
            }
            tile.setRun(0, y, std::span(sums.colors).subspan(y * tileSide, size.x));
        }
        return tile;
    }

private:
    struct Sums {
        glm::ivec2 corner;
        glm::ivec2 size;
        std::array<glm::vec4, std::size_t{tileSide} * tileSide> colors{};
        std::array<float, std::size_t{tileSide} * tileSide> weights{};
    };

    /// Outside the picture of the scene's box there is nothing to trace.
    void findCoveredPixels() {
        Bounds seen;
        bool isBounded = view_.projection != Projection::Fisheye &&
                         std::ranges::none_of(frame_.items, [](const DrawItem& item) {
                             return item.shape == Shape::Plane;
                         });
        for (int i = 0; i < 8 && isBounded; ++i) {
            const auto at = view_.project(frame_.bounds.corner(i));
            isBounded = at.has_value();
            seen.add(glm::vec3((at.value_or(glm::vec2(0)) * glm::vec2(0.5F, -0.5F) + 0.5F) *
                                   glm::vec2(options_.size),
                               0));
        }
        covered_ = {isBounded ? glm::vec2(seen.min) - 1.0F : glm::vec2(0),
                    isBounded ? glm::vec2(seen.max) + 1.0F : glm::vec2(options_.size)};
    }

    void tracePacket(glm::ivec2 first, glm::ivec2 end, int sample, Sums& sums) const {
        RayPacket packet;
        std::array<glm::vec2, packetSize> offsets;
        std::array<glm::vec2, packetSize> places;
        const auto pixelOf = [&](int lane) {
            return first + glm::ivec2(lane % packetShape.x, lane / packetShape.x);
        };
        const Sampling& sampling = options_.sampling;
        const glm::vec2 scale = glm::vec2(2, -2) / glm::vec2(options_.size);
        for (int lane = 0; lane < packetSize; ++lane) {
            offsets[lane] = lane > 0 && sampling.layout < Sampling::Layout::Jittered
                                ? offsets[0]
                                : sampling.offset(pixelOf(lane), sample);
            places[lane] =
                (glm::vec2(pixelOf(lane)) + offsets[lane] - glm::vec2(options_.size) / 2.0F) *
                scale;
            if (const auto ray = view_.rayThrough(places[lane])) {
                packet.set(lane, *ray, view_.isOrthographic() ? -noHit : 0);
            }
        }
        const Integrator::Colors colors = integrator_.cameraRays(packet);
        const int reach = sampling.reach();
        for (int lane = 0; lane < packetSize; ++lane) {
            const glm::ivec2 pixel = pixelOf(lane) - sums.corner;
            if (pixelOf(lane).x >= end.x || pixelOf(lane).y >= end.y) {
                continue;
            }
            const glm::vec4 color = colors[lane].a == 0 && plainBackdrop_
                                        ? *plainBackdrop_
                                        : withBackdrop(colors[lane], places[lane]);
            if (sampling.filter == Sampling::Filter::Pixel) {
                sums.colors[pixel.y * tileSide + pixel.x] += color;
                ++sums.weights[pixel.y * tileSide + pixel.x];
                continue;
            }
            for (int y = std::max(pixel.y - reach, 0);
                 y <= std::min(pixel.y + reach, sums.size.y - 1); ++y) {
                for (int x = std::max(pixel.x - reach, 0);
                     x <= std::min(pixel.x + reach, sums.size.x - 1); ++x) {
                    const float weight =
                        sampling.weight(glm::vec2(pixel.x - x, pixel.y - y) + offsets[lane] - 0.5F);
                    sums.colors[y * tileSide + x] += color * weight;
                    sums.weights[y * tileSide + x] += weight;
                }
            }
        }
    }

    glm::vec4 withBackdrop(const glm::vec4& seen, glm::vec2 place) const {
        glm::vec4 color = seen;
        if (color.a < 1 && !options_.transparent) {
            color +=
                (frame_.showsEnvironment() ? environmentAt(place) : background_) * (1 - color.a);
        }
        // A GPU clamps each sample, which keeps a bright highlight's edge smooth.
        return options_.type == ChannelType::Byte && !options_.courseConventions
                   ? glm::clamp(color, 0.0F, 1.0F)
                   : color;
    }

    glm::vec4 environmentAt(glm::vec2 place) const {
        const auto ray = backdropView_.rayThrough(place);
        return ray ? glm::vec4(integrator_.backdrop(ray->direction), 1) : background_;
    }

    glm::vec4 finished(glm::vec4 color) const {
        if (options_.transparent && color.a > 0) {
            color = {glm::vec3(color) / color.a, color.a};
        }
        return options_.courseConventions ? glm::floor(color * 255.0F) / 255.0F : color;
    }

    const Frame& frame_;
    const TraceOptions& options_;
    glm::vec4 background_{frame_.settings.background, 1};
    std::optional<glm::vec4> plainBackdrop_; // Where it is the same for every pixel.
    View view_;
    View backdropView_;
    Integrator integrator_;
    std::array<glm::vec2, 2> covered_{};
};

} // namespace

Image trace(const Frame& frame, Assets& assets, const TraceOptions& options, Progress& progress) {
    Image image(options.size, options.transparent ? 4 : 3, options.type);
    const TileTracer tracer(frame, assets, options, progress);
    const glm::ivec2 tiles = (options.size + tileSide - 1) / tileSide;
    const int count = tiles.x * tiles.y;
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    // Tiles are taken in turn, so that the picture fills in from the top and no core runs dry.
    forEachIndex(coreCount(), 1, [&](std::size_t) {
        for (int index = next++; index < count; index = next++) {
            const glm::ivec2 corner = glm::ivec2(index % tiles.x, index / tiles.x) * tileSide;
            const Image tile = tracer.traceTile(corner, glm::min(options.size - corner, tileSide));
            paste(image, tile, corner);
            if (options.onTile) {
                options.onTile(tile, corner);
            }
            progress.report(static_cast<double>(++done) / count);
        }
    });
    return image;
}

} // namespace shaderlab
