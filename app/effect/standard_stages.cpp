#include "effect/standard_stages.h"

#include "effect/translator.h"

#include <utility>

namespace shaderlab {

std::string standardVertexShader(const ParsedSource& next, const std::vector<Input>& varyings,
                                 bool fullscreen) {
    std::string declarations;
    std::string assignments;
    std::string block;
    for (auto variable = next.globals.begin(); variable != next.globals.end(); ++variable) {
        if (variable->storage != Storage::In || !glslType(variable->type).isNumeric()) {
            continue;
        }
        const std::string name = translatedName(next, variable->name);
        const std::string declared =
            fmt::format("{} {}{};\n", variable->type, name,
                        variable->arraySize > 0 ? fmt::format("[{}]", variable->arraySize) : "");
        if (variable->block.empty()) {
            declarations += variable->qualifiers + "out " + declared;
        } else {
            block += variable->qualifiers + declared;
            if (variable + 1 == next.globals.end() || (variable + 1)->block != variable->block) {
                declarations += fmt::format("out {} {{\n{}}} {};\n", variable->block,
                                            std::exchange(block, ""), variable->instance);
            }
        }
        forEachLeaf(next, *variable, 32, [&](const std::string& leaf, const std::string& type) {
            const auto input = std::ranges::find_if(varyings, [&](const Input& i) {
                return i.kind == InputKind::Varying && i.name == leaf;
            });
            if (input != varyings.end()) {
                assignments += fmt::format(
                    "    {} = {}({});\n", variable->instance.empty() ? input->driverName : leaf,
                    type, glslType(type).columns > 1 ? "1.0" : input->supply.glsl);
            }
        });
    }
    // One triangle that covers the picture stands in for the mesh.
    const char* placement = fullscreen ? "    vec3 labPosition = vec3(gl_VertexID == 1 ? 3.0 : "
                                         "-1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0);\n"
                                         "    vec2 labTexcoord = labPosition.xy * 0.5 + 0.5;\n"
                                         "    gl_Position = vec4(labPosition, 1.0);\n"
                                       : "    gl_Position = labClipFromWorld * labWorld;\n";
    return fmt::format("#version {}\n"
                       "#include \"lab/attributes.glsl\"\n"
                       "uniform vec3 labFirstLightInEye;\n"
                       "{}"
                       "void main() {{\n"
                       "    vec4 labWorld = labWorldFromObject * vec4(labPosition, 1.0);\n"
                       "    vec4 labEye = labEyeFromWorld * labWorld;\n"
                       "    vec3 labWorldNormal = normalize(labNormalMatrix * labNormal);\n"
                       "{}{}}}\n",
                       next.source.isEs ? 330 : std::max(next.source.version, 330), declarations,
                       placement, assignments);
}

std::string standardFragmentShader(const ParsedSource& vertex) {
    return fmt::format("void main() {{ gl_FragColor = {}; }}\n",
                       vertex.mentionsOf("gl_FrontColor") > 0 ? "gl_Color"
                                                              : "vec4(0.6, 0.6, 0.6, 1.0)");
}

Diagnostics findUnfedInputs(const ParsedSource& before, const ParsedSource& fragment) {
    const Function* main = fragment.findFunction("main");
    if (main == nullptr) {
        return {};
    }
    const auto isReadInMain = [&](const std::string& name) {
        for (std::size_t i = main->open; i < main->close; ++i) {
            if (fragment.at(i) == name && fragment.at(i - 1) != ".") {
                return !fragment.isType(fragment.at(i - 1).text); // Or a local variable hides it.
            }
        }
        return false;
    };
    Diagnostics found;
    for (const Variable& input : fragment.globals) {
        const bool goesByName = input.storage == Storage::In && input.block.empty() &&
                                !input.name.starts_with("gl_") &&
                                !contains(input.qualifiers, "location");
        const int mentions = before.mentionsOf(input.name);
        if (goesByName && mentions < 2 && isReadInMain(input.name)) {
            found.push_back(
                {mentions == 0 ? Severity::Error : Severity::Warning,
                 fragment.source.placeOf(input.line),
                 fmt::format("{} is read here, but {} {}", quote(input.name),
                             before.source.files[0].filename().string(),
                             mentions == 0 ? "has no output of that name" : "never writes it")});
        }
    }
    return found;
}

std::optional<int> countFedInputs(const ParsedSource& vertex, const ParsedSource& fragment) {
    int count = 0;
    for (const Variable& input : fragment.globals) {
        if (input.storage != Storage::In) {
            continue;
        }
        const bool fed = std::ranges::any_of(vertex.globals, [&](const Variable& output) {
            return output.storage == Storage::Out && output.name == input.name &&
                   output.type == input.type && output.block == input.block;
        });
        if (!fed && (!input.block.empty() || fragment.mentionsOf(input.name) > 1)) {
            return std::nullopt;
        }
        count += fed ? 1 : 0;
    }
    for (const auto& [read, written] :
         {std::pair("gl_Color", "gl_FrontColor"), {"gl_TexCoord", "gl_TexCoord"}}) {
        if (fragment.mentionsOf(read) > 0 && vertex.mentionsOf(written) == 0) {
            return std::nullopt;
        }
        count += fragment.mentionsOf(read) > 0 ? 1 : 0;
    }
    return count;
}

} // namespace shaderlab
