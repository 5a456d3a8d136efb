// Runs the shipped programs as a user would. Shared by the tests, the benchmark and the pictures.
#pragma once

#include "core/files.h"
#include "platform/process.h"

namespace shaderlab {

/// A new folder that goes again with this object.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const fs::path& path() const { return path_; }
    std::string operator/(const std::string& name) const { return (path_ / name).string(); }
    /// Makes the folders on the way. Returns the file's whole path.
    std::string write(const std::string& name, std::string_view content) const;
    std::string read(const std::string& name) const;

private:
    fs::path path_;
};

/// One of the programs that were built beside this one.
std::string programPath(const std::string& name = "shaderlab");
fs::path sourceFolder();

/// In `folder`, with no display, and a configuration folder inside it.
ProcessResult runIn(const ScratchFolder& folder, const Names& arguments, Names environment = {});

/// `words(text)`, then `more`, whose entries may have spaces in them.
Names arguments(std::string_view text, const Names& more = {});

} // namespace shaderlab
