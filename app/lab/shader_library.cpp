#include "lab/shader_library.h"

#include "scene/scene.h"

namespace shaderlab {

ShaderLibrary::ShaderLibrary(const fs::path& shaderFolder, fs::path userDialects)
    : userDialects_(std::move(userDialects)) {
    if (!isFolder(shaderFolder)) {
        throw Error({shaderFolder.string()},
                    "the lab's own shaders are missing; is it installed whole?");
    }
    folder_ = fs::canonical(shaderFolder); // In a build it is a link to the checkout.
    files_.library = folder_ / "lib";
}

std::vector<fs::path> ShaderLibrary::builtInFolders() const {
    std::vector<fs::path> folders{folder_};
    for (const fs::path& entry : listFolder(folder_)) {
        if (!isOneOf(entry.filename().string(), {"lib", "templates", "dialects", "helpers"}) &&
            isFolder(entry)) {
            folders.push_back(entry);
        }
    }
    return folders;
}

const std::vector<ShaderLibrary::MenuEntry>& ShaderLibrary::menu() {
    if (!menu_.empty()) {
        return menu_;
    }
    builtIn_.clear();
    for (const fs::path& folder : builtInFolders()) {
        for (const ShaderEntry& entry : scanShaders(folder, files_)) {
            const bool goesByName =
                isBuiltInName(entry.name) && builtIn_.emplace(entry.name, entry.path).second;
            menu_.push_back({entry.name, goesByName ? entry.name : entry.path.string(), true});
        }
    }
    std::ranges::stable_sort(menu_, {},
                             [](const MenuEntry& entry) { return lowerCase(entry.title); });
    for (const fs::path& folder : userFolders_) {
        for (const ShaderEntry& entry : scanShaders(folder, files_)) {
            menu_.push_back({entry.name, entry.path.string(), false});
        }
    }
    return menu_;
}

Names ShaderLibrary::builtInNames() {
    Names names;
    for (const MenuEntry& entry : menu()) {
        if (entry.isBuiltIn) {
            names.push_back(entry.shader);
        }
    }
    return names;
}

bool ShaderLibrary::isShipped(const std::string& shader) const {
    const auto found = builtIn_.find(shader);
    return found != builtIn_.end() && found->second.parent_path() != folder_;
}

void ShaderLibrary::addFolder(const fs::path& folder) {
    if (std::ranges::find(userFolders_, folder) == userFolders_.end() &&
        !isInside(folder, folder_)) {
        userFolders_.push_back(folder);
        menu_.clear();
    }
}

std::string ShaderLibrary::pathOf(const std::string& shader) {
    if (!isBuiltInName(shader)) {
        return shader;
    }
    menu();
    const auto found = builtIn_.find(shader);
    if (found == builtIn_.end()) {
        throw Error(unknownName("shader", shader, builtInNames()));
    }
    return found->second.string();
}

void ShaderLibrary::checkExists(const std::string& shader) {
    for (const std::string& path : splitStages(pathOf(shader))) {
        if (!isFolder(path)) {
            files_.read(path);
        }
    }
}

const Dialects& ShaderLibrary::dialects() {
    if (!dialects_) {
        Dialects all;
        for (const fs::path& folder : {folder_ / "dialects", userDialects_}) {
            all.addFolder(folder, false, {files_.library}, dialectFiles_);
        }
        dialects_ = std::move(all);
    }
    return *dialects_;
}

SharedEffect ShaderLibrary::load(const std::string& shader, const ShaderSettings& settings) {
    const ShaderSettings structure{
        .bindings = settings.bindings, .dialect = settings.dialect, .passes = settings.passes};
    const auto [begin, end] = loaded_.equal_range(shader);
    const auto found = std::find_if(
        begin, end, [&](const auto& entry) { return entry.second.structure == structure; });
    if (found != end) {
        return found->second.effect;
    }
    if (std::distance(begin, end) >= 4) { // Each rebinding would otherwise stay for good.
        loaded_.erase(begin);
    }
    Effect effect;
    try {
        effect =
            loadEffect(pathOf(shader), structure, files_, dialects(), pathOf(Settings().shader));
    } catch (const Error& error) {
        effect.diagnostics = {error.diagnostic()};
    }
    return loaded_
        .emplace(shader, Loaded{structure, std::make_shared<const Effect>(std::move(effect))})
        ->second.effect;
}

SharedEffect ShaderLibrary::loadHelper(const std::string& name, const fs::path& vertex) {
    const std::string stem = (folder_ / "helpers" / ("h_" + name)).string();
    const std::string stages = vertex.empty()
                                   ? stem + ".frag"
                                   : fmt::format("{0},{1}.geom,{1}.frag", vertex.string(), stem);
    return std::make_shared<const Effect>(loadEffect(
        stages, {}, vertex.empty() ? ShaderFiles{files_.library} : files_, dialects(), {}));
}

void ShaderLibrary::invalidate(const fs::path& fileOrFolder) {
    if (dialectFiles_.contains(fileOrFolder) || fileOrFolder == userDialects_) {
        dialects_.reset();
        loaded_.clear();
    }
    const bool listingChanged = isFolder(fileOrFolder);
    if (listingChanged) {
        menu_.clear();
    }
    std::erase_if(loaded_, [&](const auto& entry) {
        const Effect& effect = *entry.second.effect;
        if (effect.files.contains(fileOrFolder) || (listingChanged && effect.passes.empty())) {
            return true;
        }
        try { // A new file may be a stage that the shader lacked.
            return listingChanged && effect.stageFiles.vertex.empty() &&
                   effect.stageFiles.fragment.parent_path() == fileOrFolder &&
                   !findStageFiles(effect.stageFiles.fragment.string(), files_).vertex.empty();
        } catch (const Error&) {
            return true;
        }
    });
}

std::set<fs::path> ShaderLibrary::watchedPaths() const {
    std::set<fs::path> paths = dialectFiles_;
    const std::vector<fs::path> own = builtInFolders();
    paths.insert(own.begin(), own.end());
    paths.insert(userFolders_.begin(), userFolders_.end());
    for (const auto& entry : loaded_) {
        paths.insert(entry.second.effect->files.begin(), entry.second.effect->files.end());
    }
    return paths;
}

} // namespace shaderlab
