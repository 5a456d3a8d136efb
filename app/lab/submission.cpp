#include "lab/submission.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostFolders = 2000;

/// Links to folders are not followed: they may lead out, or round in a circle.
std::vector<fs::path> foldersIn(const fs::path& root) {
    std::vector<fs::path> folders{root};
    for (std::size_t i = 0; i < folders.size(); ++i) {
        for (const fs::path& entry : listFolder(folders[i])) {
            if (!fs::is_symlink(entry) && isFolder(entry) &&
                !isOneOf(entry.filename().string(), {"__MACOSX", "node_modules"})) {
                folders.push_back(entry);
            }
        }
        if (folders.size() > mostFolders) {
            throw Error(
                fmt::format("the submission has more than the limit of {} folders", mostFolders));
        }
    }
    return folders;
}

[[noreturn]] void failAsAmbiguous(const std::vector<fs::path>& paths, const fs::path& root) {
    Names names;
    for (const fs::path& path : std::span(paths).first(std::min<std::size_t>(paths.size(), 12))) {
        names.push_back(path.lexically_relative(root).generic_string());
    }
    throw Error(
        fmt::format("ambiguous: {} shaders could be the one to grade ({}); choose with --pattern",
                    paths.size(), join(names, ", ")));
}

} // namespace

bool matchesPattern(std::string_view pattern, std::string_view text) {
    std::vector<bool> matched(text.size() + 1); // Whether the pattern so far matches each prefix.
    matched[0] = true;
    const std::string lower = lowerCase(text);
    for (const char symbol : lowerCase(pattern)) {
        std::vector<bool> next(matched.size());
        for (std::size_t i = 0; i < matched.size(); ++i) {
            next[i] = symbol == '*'
                          ? matched[i] || (i > 0 && next[i - 1])
                          : i > 0 && matched[i - 1] && (symbol == '?' || symbol == lower[i - 1]);
        }
        matched = std::move(next);
    }
    return matched.back();
}

std::string findSubmittedShader(const fs::path& folder, const std::string& pattern,
                                const ShaderFiles& files) {
    const std::vector<fs::path> folders = foldersIn(folder);
    const auto matches = [&](const std::string& one, const fs::path& path) {
        return !path.empty() &&
               (one.empty() || matchesPattern(one, path.filename().string()) ||
                matchesPattern(one, shaderTitle(path.string())) ||
                matchesPattern(one, path.lexically_relative(folder).generic_string()));
    };
    const auto theOnly = [&](const std::vector<fs::path>& found, const std::string& one) {
        if (found.empty()) {
            throw Error(one.empty() ? "the submission holds no shader"
                                    : "no shader matches the pattern " + quote(one));
        }
        if (found.size() > 1) {
            failAsAmbiguous(found, folder);
        }
        return found.front().string();
    };
    if (Names stages = split(pattern, ','); stages.size() > 1) {
        for (std::string& stage : stages) {
            std::vector<fs::path> found;
            for (const fs::path& within : folders) {
                std::ranges::copy_if(
                    listFolder(within), std::back_inserter(found), [&](const fs::path& path) {
                        return hasShaderExtension(path.string()) && matches(stage, path);
                    });
            }
            stage = theOnly(found, stage);
        }
        return join(stages, ",");
    }
    std::vector<fs::path> found;
    std::set<Stage> loneStages;
    for (const fs::path& within : folders) {
        for (const ShaderEntry& entry : scanShaders(within, files)) {
            const StageFiles stages = findStageFiles(entry.path.string(), files);
            if (matches(pattern, stages.fragment) || matches(pattern, stages.vertex)) {
                found.push_back(entry.path);
                if (stages.vertex.empty() || stages.fragment.empty()) {
                    loneStages.insert(stages.vertex.empty() ? Stage::Fragment : Stage::Vertex);
                }
            }
        }
    }
    // One vertex and one fragment shader are a pair, whatever they are called.
    return found.size() == 2 && loneStages.size() == 2 ? found[0].string() + "," + found[1].string()
                                                       : theOnly(found, pattern);
}

} // namespace shaderlab
