#include "lab/saving.h"

#include "core/limits.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"

namespace shaderlab {
namespace {

using FileGroup = std::set<fs::path>;

void checkSceneName(const fs::path& path) {
    if (extensionOf(path) != ".json") {
        throw Error({path.string()}, "a scene's name must end with .json");
    }
}

/// Files that name one another must keep their places relative to one another.
std::vector<FileGroup> groupsOf(Scene& scene, Workshop& workshop) {
    std::vector<FileGroup> groups;
    Progress unwatched;
    std::set<std::string> seen;
    forEachNode(scene.nodes, [&](const Node& node) {
        if (node.shape == Shape::Mesh && !isBuiltInName(node.mesh) &&
            seen.insert(node.mesh).second) {
            const SharedMeshAsset asset = workshop.assets.mesh(node, unwatched);
            FileGroup& group = groups.emplace_back(asset->files.begin(), asset->files.end());
            for (const MeshMaterial& material : asset->materials) {
                group.insert({material.texture, material.normalMap, material.heightMap});
            }
        }
    });
    for (const std::string& shader : shadersInUse(scene)) {
        const SharedEffect effect = workshop.shaders.load(shader, scene.shaders[shader]);
        FileGroup& group = groups.emplace_back();
        for (const fs::path& file : effect->files) {
            if (!isInside(file, workshop.shaders.files().library) && !isBuiltInName(shader)) {
                group.insert(file);
            }
        }
        for (const Input& input : effect->inputs) {
            if (input.kind == InputKind::Sampler && input.isParameter() &&
                !isBuiltInName(toText(input.initial))) {
                group.insert(toText(input.initial));
            }
        }
    }
    mapPaths(scene, [&](const std::string& path, FieldKind) {
        groups.push_back({fileOfImage(path)});
        return path;
    });
    for (FileGroup& group : groups) {
        std::erase_if(group, [](const fs::path& file) { return !isFile(file); });
    }
    return groups;
}

fs::path commonFolder(const FileGroup& group) {
    fs::path folder = group.begin()->parent_path();
    for (const fs::path& file : group) {
        while (*file.lexically_relative(folder).begin() == "..") {
            folder = folder.parent_path();
        }
    }
    return folder;
}

bool hasSameContent(const fs::path& a, const fs::path& b) {
    std::ifstream first = openFile(a, limits::meshBytes);
    std::ifstream second = openFile(b, limits::meshBytes);
    using Bytes = std::istreambuf_iterator<char>;
    return fs::file_size(a) == fs::file_size(b) && std::equal(Bytes(first), Bytes(), Bytes(second));
}

void copyFile(const fs::path& from, const fs::path& to) {
    makeFolder(to.parent_path());
    PendingFile pending(to);
    std::error_code error;
    if (!fs::copy_file(from, pending.path(), fs::copy_options::overwrite_existing, error)) {
        throw Error({to.string()}, "cannot write: " + error.message());
    }
    pending.commit();
}

} // namespace

void saveScene(const Scene& scene, const fs::path& path) {
    checkSceneName(path);
    writeFile(path, sceneToJson(scene, absolutePath(path).parent_path()));
}

void saveSceneWithFiles(Scene scene, const fs::path& path, Workshop& workshop) {
    checkSceneName(path);
    const fs::path folder = absolutePath(path).parent_path();
    makeFolder(folder);
    const Names used = shadersInUse(scene); // Others' settings would name files that stay behind.
    std::erase_if(scene.shaders, [&](const auto& entry) {
        return !isBuiltInName(entry.first) && !isListed(entry.first, used);
    });
    std::map<fs::path, fs::path> copies;
    for (const FileGroup& group : groupsOf(scene, workshop)) {
        if (std::ranges::all_of(group,
                                [&](const fs::path& file) { return copies.contains(file); })) {
            continue;
        }
        const fs::path from = commonFolder(group);
        fs::path to = from.lexically_relative(folder).empty() ||
                              *from.lexically_relative(folder).begin() == ".."
                          ? folder / "files"
                          : from;
        const auto clashes = [&](const fs::path& file) {
            const fs::path copy = to / file.lexically_relative(from);
            return fs::exists(copy) && !(isFile(copy) && hasSameContent(file, copy));
        };
        for (int number = 2; std::ranges::any_of(group, clashes); ++number) {
            to = folder / "files" / std::to_string(number);
        }
        for (const fs::path& file : group) {
            const fs::path copy = to / file.lexically_relative(from);
            copies.emplace(file, copy);
            if (!fs::exists(copy)) {
                copyFile(file, copy);
            }
        }
    }
    mapPaths(scene, [&](const std::string& name, FieldKind) {
        const fs::path file = fileOfImage(name);
        return copies.contains(file) ? copies[file].string() + name.substr(file.string().size())
                                     : name;
    });
    saveScene(scene, path);
}

} // namespace shaderlab
