#pragma once

#include "core/image.h"
#include "gl/handle.h"

#include <optional>

namespace shaderlab::gl {

struct TargetFormat {
    glm::ivec2 size{1};
    int samples = 1; // As many as the driver has, at most.
    ChannelType type = ChannelType::Byte;
    int outputs = 1;

    bool operator==(const TargetFormat&) const = default;
};

/// Colour, depth and stencil to draw into.
class Target {
public:
    /// A target that the driver cannot make is an error.
    explicit Target(const TargetFormat& format);

    const TargetFormat& format() const { return format_; }
    void bind() const;
    /// Averages the samples. What follows needs that done.
    void resolve() const;
    /// The `size` pixels at the bottom left, with the top row first.
    Image read(glm::ivec2 size, int output = 0) const;
    float readDepth(glm::ivec2 pixel) const;
    /// To the window, with its bottom left corner at `corner`, stretched to `size`.
    void blit(glm::ivec2 corner, glm::ivec2 size) const;
    GLuint texture() const { return colors_.front().id(); }

private:
    TargetFormat format_;
    Framebuffer resolved_;
    std::vector<Texture> colors_;
    Renderbuffer depth_;
    std::optional<Framebuffer> multisampled_;
    std::optional<Renderbuffer> samples_;
};

/// Makes `target` anew unless it has this format already.
Target& reuse(std::optional<Target>& target, TargetFormat format);

} // namespace shaderlab::gl
