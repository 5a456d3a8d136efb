#include "core/files.h"

#include "core/error.h"
#include "core/limits.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <random>

namespace shaderlab {
namespace {

[[noreturn]] void failToWrite(const fs::path& path, const std::string& reason) {
    throw Error({path.string()}, "cannot write: " + reason);
}

/// False where the file exists already.
bool createExclusively(const fs::path& path, const fs::path& nameInErrors) {
    std::FILE* file = std::fopen(path.string().c_str(), "wbx");
    if (file == nullptr) {
        if (errno == EEXIST) {
            return false;
        }
        failToWrite(nameInErrors, std::strerror(errno));
    }
    std::fclose(file);
    return true;
}

/// Unlike fs::canonical, also follows a link to a file that does not exist yet.
fs::path followLinks(fs::path path) {
    std::error_code ignored;
    for (int hops = 0; hops < 40 && fs::is_symlink(path, ignored); ++hops) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

std::optional<fs::path> findIgnoringCase(fs::path found, const fs::path& relative) {
    for (const fs::path& part : relative) {
        std::error_code ignored;
        if (fs::exists(found / part, ignored)) {
            found /= part;
            continue;
        }
        const auto entries = listFolder(found);
        const auto match = std::ranges::find(entries, lowerCase(part.string()), [](const auto& p) {
            return lowerCase(p.filename().string());
        });
        if (match == entries.end()) {
            return std::nullopt;
        }
        found = *match;
    }
    return isFile(found) ? std::optional(absolutePath(found)) : std::nullopt;
}

} // namespace

fs::path absolutePath(const fs::path& path) {
    const fs::path whole = fs::absolute(path.empty() ? "." : path);
    const fs::path tidy = whole.lexically_normal();
    std::error_code ignored;
    // After a link to a folder, ".." leads elsewhere than the text suggests.
    if (tidy != whole && fs::exists(whole, ignored) && !fs::equivalent(whole, tidy, ignored)) {
        return fs::weakly_canonical(whole, ignored);
    }
    return tidy.has_filename() ? tidy : tidy.parent_path();
}

std::string extensionOf(const fs::path& path) {
    return lowerCase(path.extension().string());
}

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool isInside(const fs::path& path, const fs::path& folder) {
    std::error_code ignored;
    const fs::path relative = fs::relative(path, folder, ignored);
    return !relative.empty() && *relative.begin() != "..";
}

std::vector<fs::path> listFolder(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        if (!it->path().filename().string().starts_with('.')) {
            entries.push_back(it->path());
        }
    }
    std::ranges::sort(entries);
    return entries;
}

bool isBuiltInName(std::string_view name) {
    return name.find_first_of("./\\") == std::string_view::npos;
}

std::optional<fs::path> findReferencedFile(const fs::path& folder, std::string_view name) {
    const fs::path written = replaceAll(name, "\\", "/");
    for (const fs::path& attempt :
         {written, written.parent_path().filename() / written.filename(), written.filename()}) {
        if (auto found = findIgnoringCase(folder, attempt)) {
            return found;
        }
    }
    return std::nullopt;
}

std::ifstream openFile(const fs::path& path, std::uint64_t maxBytes) {
    const Place place{path.string()};
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::is_regular_file(status)) {
        throw Error(place, "cannot read: " + (error                      ? error.message()
                                              : fs::is_directory(status) ? "it is a folder"
                                                                         : "not a regular file"));
    }
    if (fs::file_size(path) > maxBytes) {
        throw Error(place, maxBytes == limits::meshBytes
                               ? "the file is larger than the limit of 4 GiB"
                               : fmt::format("the file is larger than the limit of {} MiB",
                                             maxBytes / limits::mebibyte));
    }
    std::ifstream stream(path, std::ios::binary);
    if (!stream) {
        throw Error(place, fmt::format("cannot read: {}", std::strerror(errno)));
    }
    return stream;
}

std::string readBytes(const fs::path& path, std::uint64_t maxBytes) {
    std::ifstream stream = openFile(path, maxBytes);
    std::string bytes(std::max<std::streamoff>(stream.seekg(0, std::ios::end).tellg(), 0), '\0');
    stream.seekg(0).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(stream.gcount());
    return bytes;
}

std::string cleanText(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    if (bytes.find('\0') != std::string_view::npos) {
        throw Error("this is not UTF-8 text: it is binary, damaged, or saved as UTF-16");
    }
    std::string text = replaceAll(bytes, "\r\n", "\n");
    std::ranges::replace(text, '\r', '\n');
    return text;
}

std::string readText(const fs::path& path, std::uint64_t maxBytes) {
    return atPlace({path.string()}, [&] { return cleanText(readBytes(path, maxBytes)); });
}

PendingFile::PendingFile(const fs::path& target) : name_(target), target_(followLinks(target)) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target_, ignored);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        failToWrite(name_, fs::is_directory(status) ? "it is a folder" : "not a regular file");
    }
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        failToWrite(name_, "the file is read-only");
    }
    std::random_device random;
    do {
        temporary_ = target_.parent_path() / fmt::format(".shaderlab-{:08x}.tmp", random());
    } while (!createExclusively(temporary_, name_));
    if (fs::exists(status)) {
        fs::permissions(temporary_, status.permissions(), ignored);
    }
}

PendingFile::~PendingFile() {
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void PendingFile::commit() {
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) {
        failToWrite(name_, error.message());
    }
}

void writeFile(const fs::path& path, std::string_view bytes) {
    PendingFile pending(path);
    std::ofstream stream(pending.path(), std::ios::binary);
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    if (!stream) {
        failToWrite(path, std::strerror(errno));
    }
    pending.commit();
}

fs::path writeNumberedFile(const fs::path& folder, std::string_view stem,
                           std::string_view extension, std::string_view bytes) {
    fs::path path;
    int number = 0;
    do {
        path = folder / fmt::format("{}-{:04}{}", stem, ++number, extension);
    } while (!createExclusively(path, path));
    try {
        writeFile(path, bytes);
    } catch (const Error&) {
        fs::remove(path);
        throw;
    }
    return path;
}

void makeFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw Error({folder.string()}, "cannot make the folder: " + error.message());
    }
}

} // namespace shaderlab
