#include "gl/textures.h"

#include "gl/driver.h"

#include <array>

namespace shaderlab::gl {
namespace {

void upload(GLenum target, int level, const Image& image) {
    constexpr std::array<GLenum, 4> formats{GL_RED, GL_RG, GL_RGB, GL_RGBA};
    constexpr std::array<std::array<GLint, 4>, 3> stored{
        {{GL_R8, GL_RG8, GL_RGB8, GL_RGBA8},
         {GL_R16, GL_RG16, GL_RGB16, GL_RGBA16},
         {GL_R32F, GL_RG32F, GL_RGB32F, GL_RGBA32F}}};
    constexpr std::array<GLenum, 3> types{GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT, GL_FLOAT};
    const int depth = static_cast<int>(image.type) / 2;
    glTexImage2D(target, level, stored[depth][image.channels - 1], image.size.x, image.size.y, 0,
                 formats[image.channels - 1], types[depth], image.data.data());
}

} // namespace

Texture makeTexture(std::span<const Image> levels, bool mipmapped) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.id());
    for (std::size_t level = 0; level < levels.size(); ++level) {
        Image image = levels[level];
        while (std::max(image.size.x, image.size.y) > integer(GL_MAX_TEXTURE_SIZE)) {
            image = halved(image);
        }
        flipRows(image);
        upload(GL_TEXTURE_2D, static_cast<int>(level), image);
    }
    if (const int channels = levels.front().channels; channels < 3) {
        const std::array<GLint, 4> grey{GL_RED, GL_RED, GL_RED, channels == 2 ? GL_GREEN : GL_ONE};
        glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, grey.data());
    }
    if (levels.size() == 1 && mipmapped) {
        glGenerateMipmap(GL_TEXTURE_2D);
    } else {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, static_cast<int>(levels.size()) - 1);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mipmapped ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    return texture;
}

Texture makeCubeTexture(std::span<const Image> faces) {
    Texture texture;
    glBindTexture(GL_TEXTURE_CUBE_MAP, texture.id());
    for (std::size_t face = 0; face < faces.size(); ++face) {
        upload(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, faces[face]);
    }
    glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    return texture;
}

Texture makeDepthTexture(glm::ivec2 size) {
    Texture texture;
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size.x, size.y, 0, GL_DEPTH_COMPONENT,
                 GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

} // namespace shaderlab::gl
