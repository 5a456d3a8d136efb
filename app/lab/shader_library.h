#pragma once

#include "effect/effect.h"

namespace shaderlab {

/// A shader did not compile. The command line exits with 1 for it.
class ShaderFailure : public std::exception {
public:
    explicit ShaderFailure(Diagnostics found) : diagnostics(std::move(found)) {}
    const char* what() const noexcept override { return "the shader does not compile"; }

    Diagnostics diagnostics;
};

/// Finds shaders by name or path, and keeps them loaded. It needs no OpenGL.
class ShaderLibrary {
public:
    /// `userDialects` may be missing.
    ShaderLibrary(const fs::path& shaderFolder, fs::path userDialects);

    struct MenuEntry {
        std::string title;
        std::string shader; // As a scene names it.
        bool isBuiltIn;
    };
    const std::vector<MenuEntry>& menu();
    Names builtInNames();
    /// Whether it is one that the lab came with, going by its folder.
    bool isShipped(const std::string& shader) const;
    /// Its shaders join the menu.
    void addFolder(const fs::path& folder);

    /// The same effect each time, until one of its files is invalidated. Failure is in its
    /// diagnostics.
    SharedEffect load(const std::string& shader, const ShaderSettings& settings);
    SharedEffect loadHelper(const std::string& name, const fs::path& vertex);
    /// Refuses a name that is not built in, and a path that is not there.
    void checkExists(const std::string& shader);
    void invalidate(const fs::path& fileOrFolder);
    /// Files and folders whose change would matter.
    std::set<fs::path> watchedPaths() const;

    const fs::path& folder() const { return folder_; }
    ShaderFiles& files() { return files_; }
    const Dialects& dialects();

private:
    struct Loaded {
        ShaderSettings structure;
        SharedEffect effect;
    };

    std::vector<fs::path> builtInFolders() const;
    std::string pathOf(const std::string& shader);

    fs::path folder_;
    fs::path userDialects_;
    ShaderFiles files_;
    std::optional<Dialects> dialects_;
    std::set<fs::path> dialectFiles_;
    std::vector<fs::path> userFolders_;
    std::vector<MenuEntry> menu_;
    std::map<std::string, fs::path> builtIn_;
    std::multimap<std::string, Loaded> loaded_;
};

} // namespace shaderlab
