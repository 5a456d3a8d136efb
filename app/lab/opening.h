// What opening each kind of file does to a scene. Nothing here needs the main thread.
#pragma once

#include "world/assets.h"

namespace shaderlab {

enum class FileKind { Scene, Mesh, Image, Shader };
enum class ImageUse { Texture, NormalMap, HeightMap, Environment };

/// By its name. An unknown kind is an error.
FileKind fileKindOf(const std::string& path);
bool isOpenable(const fs::path& path);

Names exampleNames(const Assets& assets);
/// An example's name, a JSON scene or a course scene, with all its meshes loaded.
Scene openScene(const std::string& nameOrPath, Assets& assets, Progress& progress);

/// Gives an object another mesh, and that mesh's materials if it has any.
void useMesh(Scene& scene, const std::string& object, const std::string& mesh, Assets& assets,
             Progress& progress);
/// Beside what is there already. Returns the new object's name.
std::string addMesh(Scene& scene, const std::string& mesh, Assets& assets, Progress& progress);

ImageUse guessImageUse(const fs::path& path);
void useImage(Material& material, const std::string& image, ImageUse use);
/// For the object's materials, or for all where `object` is empty.
void useImage(Scene& scene, const std::string& object, const std::string& image, ImageUse use,
              Assets& assets);

/// A scene first, then the rest into it. A mesh replaces `object`, or else a scene's only one.
/// Stages of a shader that come together are paired.
void openFiles(Scene& scene, const Names& files, const std::string& object, Assets& assets,
               Progress& progress);

/// Reads changed files again. Materials that came from them follow, unless the user has edited
/// them.
void reloadFiles(Scene& scene, const std::set<fs::path>& changed, Assets& assets,
                 Progress& progress);

} // namespace shaderlab
