// How people name a shader's files, and which belong together.
#pragma once

#include "effect/parser.h"

namespace shaderlab {

struct StageName {
    Stage stage;
    std::string stem; // The name without its stage, the same for all partners.
};

/// From the name alone.
std::optional<StageName> stageNameOf(const fs::path& path);
/// From the name, or else from the text. Nothing for a file that is only meant to be included.
std::optional<Stage> stageOf(const fs::path& path, const ShaderFiles& files);

struct StageFiles {
    fs::path vertex;
    fs::path geometry;
    fs::path fragment;

    fs::path& operator[](Stage stage) {
        return stage == Stage::Vertex ? vertex : stage == Stage::Geometry ? geometry : fragment;
    }
    /// The one that stands for the shader: the fragment stage, where there is one.
    const fs::path& main() const {
        return !fragment.empty() ? fragment : !vertex.empty() ? vertex : geometry;
    }
};

/// One file with its partners by name, a folder that holds one shader, or stages between commas.
StageFiles findStageFiles(std::string_view shader, const ShaderFiles& files);

/// The files of a folder whose names say that they are this stage, without helpers.
std::vector<fs::path> listStage(const fs::path& folder, Stage stage);
/// A part of another shader, which no menu lists: its name begins with `h_`.
bool isHelper(const fs::path& path);

struct ShaderEntry {
    std::string name;
    fs::path path; // The fragment stage where there is one.
};

/// The shaders in a folder, in alphabetical order, without helpers.
std::vector<ShaderEntry> scanShaders(const fs::path& folder, const ShaderFiles& files);
/// What the menu calls a shader.
std::string shaderTitle(std::string_view shader);

} // namespace shaderlab
