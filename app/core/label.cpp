#include "core/label.h"

#include "core/error.h"
#include "core/utf8.h"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#include <stb_truetype.h>

namespace shaderlab {

void drawLabel(Image& image, std::string_view font, std::string_view text, glm::ivec2 centre,
               float height, int width, const glm::vec3& color) {
    stbtt_fontinfo face;
    if (stbtt_InitFont(&face, reinterpret_cast<const unsigned char*>(font.data()), 0) == 0) {
        throw Error("the lab's font is damaged");
    }
    std::vector<std::pair<int, float>> letters; // Each with where it starts, in the font's units.
    float length = 0;
    while (!text.empty()) {
        letters.emplace_back(takeCharacter(text), length);
        int advance = 0;
        stbtt_GetCodepointHMetrics(&face, letters.back().first, &advance, nullptr);
        length += static_cast<float>(advance);
    }
    const float scale = std::min(stbtt_ScaleForPixelHeight(&face, height),
                                 static_cast<float>(width) / std::max(length, 1.0F));
    for (const auto& [letter, start] : letters) {
        const float x = static_cast<float>(centre.x) + (start - length / 2) * scale;
        glm::ivec2 size(0);
        glm::ivec2 corner(0);
        unsigned char* coverage = stbtt_GetCodepointBitmapSubpixel(
            &face, scale, scale, glm::fract(x), 0, letter, &size.x, &size.y, &corner.x, &corner.y);
        corner += glm::ivec2(std::floor(x), static_cast<float>(centre.y) + height * 0.28F);
        for (int i = 0; coverage != nullptr && i < size.x * size.y; ++i) {
            const glm::ivec2 at = corner + glm::ivec2(i % size.x, i / size.x);
            if (at == glm::clamp(at, glm::ivec2(0), image.size - 1)) {
                image.set(at.x, at.y,
                          glm::mix(image.at(at.x, at.y), glm::vec4(color, 1),
                                   static_cast<float>(coverage[i]) / 255));
            }
        }
        stbtt_FreeBitmap(coverage, nullptr);
    }
}

} // namespace shaderlab
