#include "core/shader_settings.h"

#include "core/files.h"

namespace shaderlab {

bool hasShaderExtension(std::string_view path) {
    return isOneOf(extensionOf(path),
                   {".vert", ".frag", ".geom", ".vs", ".fs", ".gs", ".vsh", ".fsh", ".gsh", ".glsl",
                    ".brdf", ".vp", ".fp", ".glslv", ".glslf", ".vertexshader", ".fragmentshader",
                    ".vshader", ".fshader"});
}

Names splitStages(std::string_view shader) {
    Names stages;
    std::size_t begin = 0;
    for (auto comma = shader.find(',');
         comma != std::string_view::npos && stages.size() < 2 && comma - begin < 4096;
         comma = shader.find(',', comma + 1)) {
        if (hasShaderExtension(shader.substr(begin, comma - begin))) {
            stages.emplace_back(shader.substr(begin, comma - begin));
            begin = comma + 1;
        }
    }
    stages.emplace_back(shader.substr(begin));
    return stages;
}

} // namespace shaderlab
