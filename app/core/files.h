#pragma once

#include "core/text.h"

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>

namespace shaderlab {

namespace fs = std::filesystem;

/// Absolute and tidy, with links left as they are.
fs::path absolutePath(const fs::path& path);
/// In lower case, with its dot.
std::string extensionOf(const fs::path& path);
bool isFile(const fs::path& path);
bool isFolder(const fs::path& path);
/// Whether `path` lies in `folder` once all links are followed.
bool isInside(const fs::path& path, const fs::path& folder);
/// Sorted, without hidden files; empty for a folder that cannot be read.
std::vector<fs::path> listFolder(const fs::path& folder);
/// Built-in assets go by bare names: anything with a dot or a slash is a path.
bool isBuiltInName(std::string_view name);

/// Finds a file that another file names. The name may have been written on a system that ignores
/// case and uses backslashes, or may lead through folders that only its author had.
std::optional<fs::path> findReferencedFile(const fs::path& folder, std::string_view name);

/// Opens a regular file of at most `maxBytes`, or says why not.
std::ifstream openFile(const fs::path& path, std::uint64_t maxBytes);
std::string readBytes(const fs::path& path, std::uint64_t maxBytes);
/// Drops a byte-order mark, ends every line with '\n', and refuses what is not text.
std::string cleanText(std::string_view bytes);
std::string readText(const fs::path& path, std::uint64_t maxBytes);

/// A temporary file that replaces its target on commit(), and otherwise disappears.
/// It follows links, and keeps the permissions of the file that it replaces.
class PendingFile {
public:
    explicit PendingFile(const fs::path& target);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    ~PendingFile();

    const fs::path& path() const { return temporary_; }
    void commit();

private:
    fs::path name_;
    fs::path target_;
    fs::path temporary_;
};

void writeFile(const fs::path& path, std::string_view bytes);
/// Writes `STEM-0001.EXT` or the next free number, and never over another file.
fs::path writeNumberedFile(const fs::path& folder, std::string_view stem,
                           std::string_view extension, std::string_view bytes);
void makeFolder(const fs::path& folder);

} // namespace shaderlab
