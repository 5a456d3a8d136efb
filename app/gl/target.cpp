#include "gl/target.h"

#include "core/error.h"
#include "gl/driver.h"

namespace shaderlab::gl {
namespace {

void checkComplete(glm::ivec2 size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(
            fmt::format("the driver cannot make a picture of {}x{} pixels", size.x, size.y));
    }
}

void attach(GLenum attachment, const Renderbuffer& buffer, GLenum stored, glm::ivec2 size,
            int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? samples : 0, stored, size.x,
                                     size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
}

} // namespace

Target::Target(const TargetFormat& format) : format_(format), colors_(format.outputs) {
    const GLenum stored = format.type == ChannelType::Byte ? GL_RGBA8 : GL_RGBA32F;
    const int samples = std::min(format.samples, integer(GL_MAX_SAMPLES));
    glBindFramebuffer(GL_FRAMEBUFFER, resolved_.id());
    std::vector<GLenum> attachments;
    for (const Texture& color : colors_) {
        glBindTexture(GL_TEXTURE_2D, color.id());
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(stored), format.size.x, format.size.y, 0,
                     GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A,
                        GL_ONE); // A shader's alpha is not shown.
        attachments.push_back(GL_COLOR_ATTACHMENT0 + attachments.size());
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachments.back(), GL_TEXTURE_2D, color.id(), 0);
    }
    glDrawBuffers(format.outputs, attachments.data());
    if (samples > 1) {
        checkComplete(format.size);
        glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.emplace().id());
        attach(GL_COLOR_ATTACHMENT0, samples_.emplace(), stored, format.size, samples);
    }
    attach(GL_DEPTH_STENCIL_ATTACHMENT, depth_, GL_DEPTH24_STENCIL8, format.size, samples);
    checkComplete(format.size);
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, multisampled_ ? multisampled_->id() : resolved_.id());
}

void Target::resolve() const {
    if (multisampled_) {
        const glm::ivec2 size = format_.size;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_->id());
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, resolved_.id());
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
    }
}

Image Target::read(glm::ivec2 size, int output) const {
    Image image(size, 4, format_.type);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.id());
    glReadBuffer(GL_COLOR_ATTACHMENT0 + output);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA,
                 format_.type == ChannelType::Byte ? GL_UNSIGNED_BYTE : GL_FLOAT,
                 image.data.data());
    glReadBuffer(GL_COLOR_ATTACHMENT0);
    flipRows(image);
    return image;
}

float Target::readDepth(glm::ivec2 pixel) const {
    float depth = 1;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.id());
    glReadPixels(pixel.x, pixel.y, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    return depth;
}

void Target::blit(glm::ivec2 corner, glm::ivec2 size) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, resolved_.id());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, format_.size.x, format_.size.y, corner.x, corner.y, corner.x + size.x,
                      corner.y + size.y, GL_COLOR_BUFFER_BIT,
                      size == format_.size ? GL_NEAREST : GL_LINEAR);
}

Target& reuse(std::optional<Target>& target, TargetFormat format) {
    if (!target || target->format() != format) {
        target.reset(); // Before the new one, so that both never take memory at once.
        target.emplace(format);
    }
    return *target;
}

} // namespace shaderlab::gl
