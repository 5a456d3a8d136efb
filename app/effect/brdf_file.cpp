#include "effect/brdf_file.h"

#include "core/error.h"
#include "core/text.h"

namespace shaderlab {
namespace {

std::string uniformFor(const Names& parts) {
    const auto number = [&](std::size_t i) {
        const auto value = parseNumber(parts[i]);
        if (!value) {
            throw Error(quote(parts[i]) + " is not a number");
        }
        return fmt::format("{:#}", *value);
    };
    if (parts[0] == "float" && parts.size() >= 5) {
        return fmt::format("uniform float {} = {}; // @range({}, {})", parts[1], number(4),
                           number(2), number(3));
    }
    if (parts[0] == "color" && parts.size() >= 5) {
        return fmt::format("uniform vec3 {} = vec3({}, {}, {}); // @color", parts[1], number(2),
                           number(3), number(4));
    }
    if (parts[0] == "bool" && parts.size() >= 3) {
        return fmt::format("uniform bool {} = bool({});", parts[1], number(2));
    }
    throw Error("expected 'float NAME MIN MAX DEFAULT', 'bool NAME 0|1' or 'color NAME R G B'");
}

} // namespace

std::string brdfToGlsl(std::string_view text) {
    std::string glsl;
    std::string section;
    bool sawHeader = false;
    int number = 0;
    for (const std::string& line : split(text, '\n')) {
        ++number;
        const Names parts = words(line);
        if (line.starts_with("::")) {
            section = parts.size() > 1 && parts[0] == "::begin" ? parts[1] : "";
        } else if (section == "shader") {
            glsl += line;
        } else if (!parts.empty() && !line.starts_with('#')) {
            if (!sawHeader && parts[0] != "analytic") {
                throw Error({"", number}, "expected 'analytic'; measured BRDFs are not supported");
            }
            sawHeader = true;
            try {
                glsl += section == "parameters" ? uniformFor(parts) : "";
            } catch (Error& error) {
                error.place.line = number;
                throw;
            }
        }
        glsl += '\n';
    }
    return glsl;
}

} // namespace shaderlab
