#pragma once

#include "core/error.h"
#include "core/files.h"
#include "effect/constants.h"

#include <set>

namespace shaderlab {

/// Where shader text comes from.
struct ShaderFiles {
    fs::path library;                        // What "lab/" stands for in an include.
    fs::path confinedTo;                     // If set, nothing else is read but the library.
    std::map<fs::path, std::string> unsaved; // An editor's text, which stands in for the file.

    /// Refuses a path outside the allowed folders.
    void checkAllowed(const fs::path& path) const;
    std::string read(const fs::path& path) const;
};

/// One stage's text with its includes in place. Conditions and macros are left for the driver,
/// and followed here only to know which includes and declarations count.
struct Source {
    struct Line {
        int file = 0;
        int number = 0; // 0 for a line that the lab added.
        bool active = true;
    };

    std::string text;
    std::vector<Line> lines;
    std::vector<fs::path> files; // The first is the stage's own.
    int version = 0;             // 0 where it states none.
    bool isEs = false;
    int versionLine = 0;
    bool isGenerated = false; // By the lab, for a stage that the shader lacks.
    Names extensions;
    Definitions macros; // As they stand at the end.

    /// For a line of `text`, counted from 1.
    Place placeOf(int line) const;
    /// Adds text of the lab's own, which needs no preprocessing.
    void prepend(std::string_view code);
    void append(std::string_view code);
};

/// Adds every file that it reads, or looks for, to `touched`, even where it then fails.
Source preprocess(const fs::path& path, std::string_view text, const ShaderFiles& files,
                  const Definitions& predefined, std::set<fs::path>& touched);

} // namespace shaderlab
