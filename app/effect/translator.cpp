#include "effect/translator.h"

namespace shaderlab {
namespace {

/// Keywords and functions that came after GLSL 1.20, which an older shader may use as its own.
bool wasFreeInOldGlsl(std::string_view word) {
    static const Names taken = words("texture textureLod textureProj textureSize textureGrad "
                                     "texelFetch sample smooth flat noperspective layout patch "
                                     "centroid invariant precise subroutine active filter common "
                                     "partition superp buffer shared resource case uint "
                                     "inverse transpose determinant outerProduct round roundEven "
                                     "trunc modf isnan isinf sinh cosh tanh asinh acosh atanh "
                                     "fma ldexp frexp ftransform shadow2D shadow2DProj");
    return isListed(word, taken);
}

std::string_view modernFunction(std::string_view word) {
    if (!word.starts_with("texture") || !isOneOf(word.substr(7, 2), {"1D", "2D", "3D", "Cu"})) {
        return word;
    }
    std::string_view rest =
        word.substr(std::min<std::size_t>(word.substr(7, 2) == "Cu" ? 11 : 9, word.size()));
    rest.remove_prefix(rest.starts_with("Rect") ? 4 : 0);
    rest.remove_suffix(rest.ends_with("EXT") || rest.ends_with("ARB") ? 3 : 0);
    for (const std::string_view modern :
         {"texture", "textureLod", "textureProj", "textureProjLod", "textureGrad"}) {
        if (modern.substr(7) == rest) {
            return modern;
        }
    }
    return word;
}

std::string translateWord(const ParsedSource& parsed, std::string_view word, bool isCalled) {
    if (parsed.source.macros.contains(word)) { // The shader does its own porting.
        return word.starts_with("gl_") ? "lab_" + std::string(word) : std::string(word);
    }
    if (word == "attribute" || word == "varying") {
        return word == "varying" && parsed.stage == Stage::Vertex ? "out" : "in";
    }
    if (word == "gl_FragCoord") { // So that a tile of a large picture sees the whole picture's.
        return "(gl_FragCoord + vec4(labTileOffset, 0.0, 0.0))";
    }
    if (word == "gl_FragDepthEXT") {
        return "gl_FragDepth";
    }
    if (isCalled && !parsed.declaredNames.contains(word)) {
        return std::string(modernFunction(word));
    }
    // A variable called `texture` leaves calls of the function alone.
    return isCalled && wasFreeInOldGlsl(word) && parsed.findFunction(word) == nullptr
               ? std::string(word)
               : translatedName(parsed, word);
}

/// Drops what core GLSL has built in, and enables what lenient drivers let shaders use unasked.
Names extensionsFor(const ParsedSource& parsed, int version) {
    Names lines;
    for (const std::string& extension : parsed.source.extensions) {
        const std::string name(trim(extension.substr(0, extension.find(':'))));
        if (!name.starts_with("GL_OES_") && !name.starts_with("GL_GOOGLE_") &&
            !isOneOf(name, {"GL_ARB_shading_language_include", "GL_EXT_shader_texture_lod",
                            "GL_EXT_frag_depth", "GL_EXT_draw_buffers", "GL_EXT_gpu_shader4",
                            "GL_ARB_compatibility"})) {
            lines.push_back(extension);
        }
    }
    const bool placesVaryings = std::ranges::any_of(parsed.globals, [&](const Variable& v) {
        return contains(v.qualifiers, "location") &&
               v.storage == (parsed.stage == Stage::Vertex ? Storage::Out : Storage::In);
    });
    if (version < 410 && placesVaryings) {
        lines.emplace_back("GL_ARB_separate_shader_objects : enable");
    }
    if (version < 420 && parsed.mentionsOf("layout") > 0 && parsed.mentionsOf("binding") > 0) {
        lines.emplace_back("GL_ARB_shading_language_420pack : enable");
    }
    if (version < 420 &&
        (contains(parsed.source.text, "2x16(") || contains(parsed.source.text, "4x8("))) {
        lines.emplace_back("GL_ARB_shading_language_packing : enable");
    }
    return lines;
}

} // namespace

std::string translatedName(const ParsedSource& parsed, std::string_view name) {
    if (parsed.stage == Stage::Fragment && name == "gl_Color" &&
        parsed.declaredNames.contains(name)) {
        return "lab_gl_FrontColor"; // One varying, with another name in each stage.
    }
    const bool isOld =
        parsed.source.version < 130 || isOneOf(name, {"ftransform", "shadow2D", "shadow2DProj"});
    const bool isFixedFunction =
        name.starts_with("gl_") && !isOneOf(name, {"gl_Position", "gl_PointSize", "gl_ClipDistance",
                                                   "gl_FragDepth", "gl_FragCoord"});
    const bool renamed = parsed.declaredNames.contains(name) &&
                         (isFixedFunction || (isOld && wasFreeInOldGlsl(name)));
    return (renamed ? "lab_" : "") + std::string(name);
}

StageCode translate(const SharedSource& shared, const Definitions& hostDefines) {
    const ParsedSource& parsed = *shared;
    const Source& source = parsed.source;
    StageCode code{shared};
    code.version = source.isEs ? (source.version > 300 ? 430 : 330) : std::max(source.version, 330);
    for (const std::string& extension : extensionsFor(parsed, code.version)) {
        code.head += fmt::format("#extension {}\n", replaceAll(extension, "\n", " "));
    }
    for (const auto& [name, value] : hostDefines) {
        if (parsed.mentionsOf(name) > 0 && source.macros.contains(name) &&
            source.macros.at(name) == value) {
            code.head += fmt::format("#define {} {}\n", name, value);
        }
    }
    const Function* main = parsed.stage == Stage::Fragment ? parsed.findFunction("main") : nullptr;
    const char* mainBrace = main != nullptr ? parsed.at(main->open).text.data() : nullptr;
    const char* copied = source.text.data();
    for (std::size_t i = 0; i < parsed.all.size(); ++i) {
        const Token& token = parsed.all[i];
        code.body.append(copied, token.text.data());
        copied = token.end();
        if (token.kind == TokenKind::Comment) { // Some drivers choke on what is not ASCII.
            const char* lineBreak = token.inDirective ? "\\\n" : "\n";
            code.body += ' ';
            for (auto breaks = std::ranges::count(token.text, '\n'); breaks > 0; --breaks) {
                code.body += lineBreak;
            }
        } else if (token.isWord()) {
            code.body += translateWord(parsed, token.text,
                                       i + 1 < parsed.all.size() && parsed.all[i + 1] == "(");
        } else {
            code.body.append(token.text)
                .append(token.text.data() == mainBrace ? " LAB_BEFORE_MAIN " : "");
        }
    }
    code.body.append(copied, source.text.data() + source.text.size());
    const auto output = std::ranges::find(parsed.globals, Storage::Out, &Variable::storage);
    if (parsed.stage == Stage::Fragment && output != parsed.globals.end()) {
        code.output = translatedName(parsed, output->name);
    }
    return code;
}

std::string StageCode::text(int driverVersion, std::string_view defines) const {
    return fmt::format("#version {} core\n{}{}{}", std::min(version, driverVersion), head, defines,
                       body);
}

Place StageCode::placeOf(int line, std::string_view defines) const {
    const auto added = 1 + std::ranges::count(head, '\n') + std::ranges::count(defines, '\n');
    return parsed->source.placeOf(line - static_cast<int>(added));
}

} // namespace shaderlab
