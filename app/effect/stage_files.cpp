#include "effect/stage_files.h"

#include "core/shader_settings.h"

namespace shaderlab {
namespace {

std::optional<Stage> stageOfWord(std::string_view word) {
    if (isOneOf(word,
                {"vert", "vs", "vsh", "vp", "v", "vertex", "glslv", "vertexshader", "vshader"})) {
        return Stage::Vertex;
    }
    if (isOneOf(word, {"frag", "fs", "fsh", "fp", "f", "fragment", "glslf", "fragmentshader",
                       "fshader"})) {
        return Stage::Fragment;
    }
    return isOneOf(word, {"geom", "gs", "gsh", "geometry", "gshader"})
               ? std::optional(Stage::Geometry)
               : std::nullopt;
}

/// Takes a word that names a stage out of `stem`.
std::optional<Stage> removeStageWord(std::string& stem) {
    const std::string lower = lowerCase(stem);
    const auto remove = [&](std::size_t at, std::size_t length) {
        stem.erase(at, length);
        stem.erase(0, stem.find_first_not_of("._- "));
        stem.erase(stem.find_last_not_of("._- ") + 1);
        return stageOfWord(lower.substr(at, length));
    };
    for (const std::string_view word : {"vshader", "fshader", "gshader", "vertex", "fragment"}) {
        const std::size_t at = lower.rfind(word);
        // "shadingshader" names no geometry stage, and "per-vertex.frag" no vertex stage.
        if (at != std::string::npos && (word != "gshader" || at == 0 || lower[at - 1] != 'n')) {
            return remove(at, word.size());
        }
    }
    const std::size_t lastWord = lower.find_last_of("._- ") + 1;
    if (stageOfWord(lower.substr(lastWord))) {
        return remove(lastWord, lower.size() - lastWord);
    }
    const std::size_t firstEnd = std::min(lower.find_first_of("._- "), lower.size());
    return stageOfWord(lower.substr(0, firstEnd)) ? remove(0, firstEnd) : std::nullopt;
}

void addPartners(StageFiles& stages, const fs::path& path) {
    const auto own = stageNameOf(path);
    for (const fs::path& other : own ? listFolder(path.parent_path()) : std::vector<fs::path>()) {
        const auto name = stageNameOf(other);
        if (name && name->stage != own->stage && lowerCase(name->stem) == lowerCase(own->stem) &&
            isFile(other)) {
            // Of `a.vert` and `a.vs`, `a.fs` takes the one that is named in its own manner.
            const bool sameManner =
                other.extension().string().size() == path.extension().string().size();
            fs::path& slot = stages[name->stage];
            slot = slot.empty() || sameManner ? other : slot;
        }
    }
}

} // namespace

std::optional<StageName> stageNameOf(const fs::path& path) {
    if (!hasShaderExtension(path.string())) {
        return std::nullopt;
    }
    const std::string extension = extensionOf(path).substr(1);
    std::string stem = path.stem().string();
    std::string shorter = stem;
    if (extension == "brdf") {
        return StageName{Stage::Fragment, path.filename().string()};
    }
    if (const auto stage = stageOfWord(extension)) {
        // vertex.vert goes with fragment.frag, but vertex_lit.vert still with vertex_lit.frag.
        const bool repeatsStage =
            removeStageWord(shorter) == stage && isOneOf(lowerCase(shorter), {"", "shader"});
        return StageName{*stage, repeatsStage ? shorter : stem};
    }
    const std::size_t dot = stem.rfind('.');
    if (const auto stage = dot != std::string::npos ? stageOfWord(lowerCase(stem.substr(dot + 1)))
                                                    : std::nullopt) {
        return StageName{*stage, stem.substr(0, dot)};
    }
    const auto stage = removeStageWord(stem);
    return stage ? std::optional(StageName{*stage, stem}) : std::nullopt;
}

std::optional<Stage> stageOf(const fs::path& path, const ShaderFiles& files) {
    if (const auto name = stageNameOf(path)) {
        return name->stage;
    }
    const std::string text = files.read(path);
    const Tokens tokens = lexGlsl(text);
    const auto has = [&](std::string_view word) {
        return std::ranges::find(tokens, word, &Token::text) != tokens.end();
    };
    if (!has("main") && !has("mainImage")) {
        return std::nullopt;
    }
    return has("EmitVertex")                            ? Stage::Geometry
           : has("gl_Position") || has("labEmitVertex") ? Stage::Vertex
                                                        : Stage::Fragment;
}

StageFiles findStageFiles(std::string_view shader, const ShaderFiles& files) {
    const Names paths = splitStages(shader);
    if (paths.size() == 1 && isFolder(paths[0])) {
        const auto entries = scanShaders(paths[0], files);
        if (entries.empty()) {
            throw Error({paths[0]}, "this folder holds no shader");
        }
        return findStageFiles(entries.front().path.string(), files);
    }
    StageFiles stages;
    for (const std::string& path : paths) {
        // A file that is given by name and has no main() is still meant as a shader.
        fs::path& slot = stages[stageOf(path, files).value_or(Stage::Fragment)];
        if (!slot.empty()) {
            throw Error({path}, "this is the same stage as " + slot.filename().string());
        }
        slot = path;
    }
    if (paths.size() == 1) {
        addPartners(stages, paths[0]);
    }
    return stages;
}

bool isHelper(const fs::path& path) {
    return path.filename().string().starts_with("h_");
}

std::vector<fs::path> listStage(const fs::path& folder, Stage stage) {
    std::vector<fs::path> paths = listFolder(folder);
    std::erase_if(paths, [&](const fs::path& path) {
        const auto name = stageNameOf(path);
        return !name || name->stage != stage || isHelper(path);
    });
    return paths;
}

std::vector<ShaderEntry> scanShaders(const fs::path& folder, const ShaderFiles& files) {
    std::vector<std::pair<fs::path, Stage>> found;
    std::set<std::string> fragmentStems;
    for (const fs::path& path : listFolder(folder)) {
        if (!hasShaderExtension(path.string()) || isHelper(path) || !isFile(path)) {
            continue;
        }
        try {
            if (const auto stage = stageOf(path, files)) {
                found.emplace_back(path, *stage);
            }
        } catch (const Error&) { // What cannot be read is no entry for a menu.
            continue;
        }
        if (const auto name = stageNameOf(path); name && name->stage == Stage::Fragment) {
            fragmentStems.insert(lowerCase(name->stem));
        }
    }
    std::vector<ShaderEntry> entries;
    for (const auto& [path, stage] : found) {
        const auto name = stageNameOf(path);
        if (stage == Stage::Fragment ||
            (stage == Stage::Vertex && !(name && fragmentStems.contains(lowerCase(name->stem))))) {
            entries.push_back({shaderTitle(path.string()), path});
        }
    }
    std::ranges::stable_sort(entries, {},
                             [](const ShaderEntry& entry) { return lowerCase(entry.name); });
    return entries;
}

std::string shaderTitle(std::string_view shader) {
    Names titles;
    for (const std::string& path : splitStages(shader)) {
        const auto name = stageNameOf(path);
        const std::string title =
            name && !name->stem.empty() ? name->stem : fs::path(path).stem().string();
        if (!isListed(title, titles)) {
            titles.push_back(title);
        }
    }
    return join(titles, " + ");
}

} // namespace shaderlab
