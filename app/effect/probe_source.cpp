#include "effect/probe_source.h"

#include "effect/scopes.h"

namespace shaderlab {
namespace {

constexpr int mostLeaves = 32;    // Of one struct or array.
constexpr int mostReadings = 256; // The innermost variables come first.

/// The line of the stage's text, counted from 1, that came from this place; 0 if there is none.
int findLine(const Source& source, const Place& place) {
    const std::string name = fs::path(place.file).lexically_normal().generic_string();
    for (std::size_t i = 0; i < source.lines.size(); ++i) {
        const Source::Line& line = source.lines[i];
        if (line.number == place.line && line.active) {
            const fs::path& file = source.files[line.file];
            const bool named =
                !name.empty() &&
                (file == absolutePath(name) || file.generic_string().ends_with("/" + name) ||
                 (name.starts_with("lab/") &&
                  file.generic_string().ends_with("/lib/" + name.substr(4))));
            if (named || (name.empty() && line.file == 0)) {
                return static_cast<int>(i) + 1;
            }
        }
    }
    return 0;
}

std::string widened(const std::string& value, int rows) {
    const char* padding = rows == 1 ? ", 0, 0, 0" : rows == 2 ? ", 0, 0" : rows == 3 ? ", 0" : "";
    return fmt::format("vec4({}{})", value, padding);
}

std::string storeColumns(const std::string& slot, const std::string& value, const GlslType& type) {
    std::string code;
    for (int column = 0; column < type.columns; ++column) {
        code += fmt::format(
            "labProbeSlots[{} + {}] = {}; ", slot, column,
            widened(type.columns > 1 ? fmt::format("{}[{}]", value, column) : value, type.rows));
    }
    return code;
}

/// GLSL's own overloading finds out the type of an expression.
std::string storeFunctions() {
    std::string code;
    for (const std::string& name :
         words("float vec2 vec3 vec4 int ivec2 ivec3 ivec4 uint uvec2 uvec3 uvec4 bool bvec2 bvec3 "
               "bvec4 "
               "mat2 mat3 mat4 mat2x3 mat2x4 mat3x2 mat3x4 mat4x2 mat4x3")) {
        const GlslType type = glslType(name);
        code += fmt::format("void labProbeStore(int slot, {} value) {{ labProbeSlots[slot] = "
                            "vec4({}, {}, {}, 0); {}}}\n",
                            name, type.rows, type.columns, static_cast<int>(type.base),
                            storeColumns("slot + 1", "value", type));
    }
    return code;
}

std::string captureCode(const ParsedSource& parsed, const ProbePoint& point,
                        const ProbeRequest& request, ProbedEffect& result) {
    std::string stores;
    const auto addExpression = [&](const std::string& name, const std::string& expression) {
        result.readings.push_back({name, result.slotCount});
        stores += fmt::format("labProbeStore({}, ({})); ", result.slotCount, expression);
        result.slotCount += 5;
    };
    for (const std::string& expression : request.expressions) {
        const bool isResult = expression == "return" && !point.returned.empty();
        if (expression.find_first_of(";{}#\n") != std::string::npos || contains(expression, "//") ||
            contains(expression, "/*")) {
            throw Error(quote(expression) + " is not an expression");
        }
        addExpression(expression, isResult ? point.returned : expression);
    }
    if (request.allVariables && !point.returned.empty() &&
        glslType(point.function->returnType).isNumeric()) {
        addExpression("return", point.returned);
    }
    std::vector<Variable> visible(parsed.globals.begin(),
                                  parsed.globals.begin() +
                                      static_cast<std::ptrdiff_t>(point.function->globalsBefore));
    // The library's own globals would bury the shader's; an expression can still ask for them.
    std::erase_if(visible, [&](const Variable& v) {
        return v.name.starts_with("lab") ||
               (v.storage == Storage::In && parsed.mentionsOf(v.name) < 2);
    });
    visible.insert(visible.end(), point.locals.begin(), point.locals.end());
    std::set<std::string> seen;
    for (auto variable = visible.rbegin(); request.allVariables && variable != visible.rend();
         ++variable) {
        if (!seen.insert(variable->instance + "." + variable->name)
                 .second) { // Hidden by an inner one.
            continue;
        }
        forEachLeaf(parsed, *variable, mostLeaves,
                    [&](const std::string& name, const std::string& typeName) {
                        if (const GlslType type = glslType(typeName);
                            type.isNumeric() && result.readings.size() < mostReadings) {
                            result.readings.push_back({name, result.slotCount, type});
                            stores += storeColumns(std::to_string(result.slotCount), name, type);
                            result.slotCount += type.columns;
                        }
                    });
    }
    // An expression may call the very function that is being probed from elsewhere in the shader.
    return fmt::format(" if (labProbeLive && ++labProbeHits == {}) {{ labProbeLive = false; "
                       "{}labProbeLive = true; }} ",
                       request.iteration, stores);
}

Source rewrite(const ParsedSource& parsed, const ProbePoint& point, const std::string& capture) {
    std::map<std::size_t, std::string> replaced; // By token.
    const auto textOf = [&](std::size_t token) -> std::string& {
        return replaced.try_emplace(token, parsed.at(token).text).first->second;
    };
    for (std::size_t i = 0; i < parsed.code.size(); ++i) {
        if (parsed.code[i] == "main" || parsed.code[i] == "discard") {
            replaced[i] = parsed.code[i] == "main" ? "labProbedMain" : "labProbeDiscard()";
        }
    }
    for (const Variable& variable : parsed.globals) { // Its outputs become plain variables.
        for (std::size_t i = variable.firstToken;
             variable.storage == Storage::Out && i < variable.typeToken; ++i) {
            replaced[i] = "";
        }
    }
    textOf(point.first).insert(0, (point.needsBraces ? "{" : "") + (point.leaves ? capture : ""));
    textOf(point.last).append((point.leaves ? "" : capture) + (point.needsBraces ? "}" : ""));

    Source source = parsed.source;
    source.text.clear();
    const char* copied = parsed.source.text.data();
    for (const auto& [token, text] : replaced) {
        source.text.append(copied, parsed.at(token).text.data()).append(text);
        copied = parsed.at(token).end();
    }
    source.text.append(copied, parsed.source.text.data() + parsed.source.text.size());
    return source;
}

} // namespace

ProbedEffect instrument(const Effect& effect, const ProbeRequest& request) {
    ProbedEffect result;
    int line = 0;
    for (result.pass = effect.passes.size(); line == 0 && result.pass > 0;) {
        line = findLine(effect.passes[--result.pass].stages.back().parsed->source, request.line);
    }
    if (line == 0) {
        throw Error(
            {request.line.file.empty() ? effect.stageFiles.fragment.string() : request.line.file,
             request.line.line},
            "this line is no part of the fragment shader");
    }
    const StageCode& original = effect.passes[result.pass].stages.back();
    const ParsedSource& parsed = *original.parsed;
    result.line = parsed.source.placeOf(line);
    const auto point = findProbePoint(parsed, line);
    if (!point) {
        throw Error(result.line, "this line is outside any function, so nothing runs there");
    }
    if (std::max(point->first, point->last) >= parsed.code.size()) {
        throw Error(result.line, "the statement on this line never ends");
    }
    const std::string capture = captureCode(parsed, *point, request, result);
    Source source = rewrite(parsed, *point, capture);
    const int slots = (result.slotCount + probeOutputs - 1) / probeOutputs * probeOutputs;
    source.prepend(fmt::format("layout(location = 0) out vec4 labProbeOut[{}];\n"
                               "uniform int labProbeFirst;\n"
                               "uniform bool labProbeKeep;\n"
                               "vec4 labProbeSlots[{}];\n"
                               "int labProbeHits = 0;\n"
                               "bool labProbeLive = true;\n"
                               "void labProbeDiscard() {{ if (labProbeKeep) {{ labProbeLive = "
                               "false; }} else {{ discard; }} }}\n{}",
                               probeOutputs, slots,
                               contains(capture, "labProbeStore") ? storeFunctions() : ""));
    std::string outputs; // With constant indices, drivers keep the slots in registers.
    for (int slot = 0; slot < slots; ++slot) {
        outputs +=
            fmt::format("    if (labProbeFirst == {}) {{ labProbeOut[{}] = labProbeSlots[{}]; }}\n",
                        slot - slot % probeOutputs, slot % probeOutputs, slot);
    }
    std::string clearing; // Or an output shows another variable's value until it is written.
    for (const Variable& variable : parsed.globals) {
        if (variable.storage == Storage::Out && variable.arraySize == 0 &&
            glslType(variable.type).isNumeric()) {
            clearing += fmt::format("{} = {}(0); ", variable.name, variable.type);
        }
    }
    source.append(
        fmt::format("void main() {{\n"
                    "    {}labProbedMain();\n"
                    "    labProbeSlots[0] = vec4(labProbeHits >= {}, labProbeHits, 1, 0);\n"
                    "{}}}",
                    clearing, request.iteration, outputs));

    Effect probed = effect;
    StageCode& stage = probed.passes[result.pass].stages.back();
    stage = translate(std::make_shared<const ParsedSource>(std::move(source), Stage::Fragment), {});
    stage.head = original.head;
    result.effect = std::make_shared<const Effect>(std::move(probed));
    return result;
}

} // namespace shaderlab
