#include "gl/program.h"

#include "gl/driver.h"

#include <array>

namespace shaderlab::gl {
namespace {

constexpr std::size_t mostDiagnostics = 50;

template <typename GetParameter, typename GetLog>
Diagnostics readLog(GLuint object, GLenum status, GetParameter getParameter, GetLog getLog) {
    GLint length = 0;
    GLint succeeded = 0;
    getParameter(object, GL_INFO_LOG_LENGTH, &length);
    getParameter(object, status, &succeeded);
    std::string log(length + 1, '\0');
    getLog(object, length + 1, &length, log.data());
    log.resize(length);
    Diagnostics diagnostics = parseDriverLog(log);
    // After a success, what names no line is the driver's chatter.
    std::erase_if(diagnostics, [&](const Diagnostic& d) {
        return succeeded != 0 && (d.severity == Severity::Error || d.place.line == 0);
    });
    // Mesa says this of every undeclared name too, and of much that is in fact set.
    std::erase_if(diagnostics, [](const Diagnostic& d) {
        return d.severity == Severity::Warning && contains(d.cause, "used uninitialized");
    });
    std::ranges::stable_sort(diagnostics, std::greater(), &Diagnostic::severity);
    diagnostics.resize(std::min(diagnostics.size(), mostDiagnostics));
    if (succeeded == 0 && !hasErrors(diagnostics)) {
        diagnostics.push_back(
            {Severity::Error, {}, "the driver refused this shader, and gave no reason"});
    }
    return diagnostics;
}

void compileInto(GLuint program, const StageCode& stage, std::string_view defines,
                 Diagnostics& diagnostics) {
    constexpr std::array<GLenum, 3> types{GL_VERTEX_SHADER, GL_GEOMETRY_SHADER, GL_FRAGMENT_SHADER};
    const GLuint shader = glCreateShader(types[static_cast<int>(stage.parsed->stage)]);
    const std::string text = stage.text(glslVersion(), defines);
    const char* pointer = text.c_str();
    glShaderSource(shader, 1, &pointer, nullptr);
    glCompileShader(shader);
    Diagnostics own = readLog(shader, GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog);
    const Source& source = stage.parsed->source;
    if (stage.version > glslVersion() && !source.isGenerated) {
        diagnostics.push_back(
            {hasErrors(own) ? Severity::Error : Severity::Warning,
             {source.files[0].string(), source.versionLine},
             fmt::format(
                 "this shader asks for GLSL version {}, which is newer than this driver's {}{}",
                 source.version, glslVersion(),
                 hasErrors(own) ? "" : "; it was compiled as that")});
    }
    for (Diagnostic& diagnostic : own) {
        diagnostic.place = stage.placeOf(diagnostic.place.line, defines);
        if (std::ranges::find(diagnostics, diagnostic) ==
            diagnostics.end()) { // Stages share includes.
            diagnostics.push_back(diagnostic);
        }
    }
    glAttachShader(program, shader);
    glDeleteShader(shader); // It goes when the program does.
}

} // namespace

BuiltProgram buildProgram(std::span<const StageCode> stages, std::string_view defines) {
    BuiltProgram built;
    Program program;
    // From the last, so that the user's own file is blamed before a stage made to match it.
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
        if (!stage->parsed->source.isGenerated || !hasErrors(built.diagnostics)) {
            compileInto(program.id(), *stage, defines, built.diagnostics);
        }
    }
    if (hasErrors(built.diagnostics)) {
        return built;
    }
    if (const std::string& output = stages.back().output; !output.empty()) {
        glBindFragDataLocation(program.id(), 0, output.c_str());
    }
    glLinkProgram(program.id());
    for (Diagnostic& diagnostic :
         readLog(program.id(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog)) {
        const StageCode& blamed =
            lowerCase(diagnostic.cause).starts_with("vertex") ? stages.front() : stages.back();
        const auto isNamed = [&](const Variable& v) {
            return contains(diagnostic.cause, "`" + v.name + "'") ||
                   contains(diagnostic.cause, '"' + v.name + '"');
        };
        const auto named = std::ranges::find_if(blamed.parsed->globals, isNamed);
        diagnostic.place =
            blamed.parsed->source.placeOf(named != blamed.parsed->globals.end() ? named->line : 0);
        if (diagnostic.severity == Severity::Error) { // Mesa repeats the compiler's warnings here.
            built.diagnostics.push_back(diagnostic);
        }
    }
    if (!hasErrors(built.diagnostics)) {
        built.program = std::move(program);
    }
    return built;
}

} // namespace shaderlab::gl
