#include "platform/system.h"

#include <uv.h>

#include <array>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif
#ifndef _WIN32
#include <sys/file.h>
#endif

namespace shaderlab {
namespace {

fs::path askForPath(int (*function)(char*, std::size_t*)) {
    std::array<char, 4096> buffer{};
    std::size_t size = buffer.size();
    return function(buffer.data(), &size) == 0 ? fs::path(buffer.data()) : fs::current_path();
}

void closeFile(int file) {
    uv_fs_t request;
    uv_fs_close(nullptr, &request, file, nullptr);
    uv_fs_req_cleanup(&request);
}

} // namespace

fs::path executablePath() {
    return askForPath(uv_exepath);
}

fs::path dataFolder() {
    return executablePath().parent_path().parent_path() / "share" / "shaderlab";
}

fs::path homeFolder() {
    return askForPath(uv_os_homedir);
}

fs::path configFolder() {
    for (const char* variable : {"XDG_CONFIG_HOME", "APPDATA"}) {
        if (const char* value = std::getenv(variable);
            value != nullptr && fs::path(value).is_absolute()) {
            return fs::path(value) / "shaderlab";
        }
    }
#ifdef __APPLE__
    return homeFolder() / "Library" / "Application Support" / "shaderlab";
#else
    return homeFolder() / ".config" / "shaderlab";
#endif
}

bool errorOutputIsTerminal() {
    return uv_guess_handle(2) == UV_TTY;
}

/// A third of a quick command's time would go to page faults. One heap that keeps what is freed,
/// and starts on large pages, has a quarter as many.
void tuneHeapForShortRun() {
#ifdef __GLIBC__
    constexpr int mebibyte = 1 << 20;
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 16 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 128 * mebibyte);
    mallopt(M_TOP_PAD, 64 * mebibyte);
    char* const before = static_cast<char*>(sbrk(0));
    void* volatile growsTheHeap = std::malloc(mebibyte);
    std::free(growsTheHeap);
    madvise(before, static_cast<char*>(sbrk(0)) - before, MADV_HUGEPAGE);
    mallopt(M_TOP_PAD, mebibyte);
#endif
}

FileLock::FileLock(const fs::path& path) {
    uv_fs_t request;
#ifdef _WIN32
    constexpr int flags = UV_FS_O_RDWR | UV_FS_O_CREAT | UV_FS_O_EXLOCK;
#else
    constexpr int flags = UV_FS_O_RDWR | UV_FS_O_CREAT;
#endif
    file_ = uv_fs_open(nullptr, &request, path.string().c_str(), flags, 0600, nullptr);
    uv_fs_req_cleanup(&request);
#ifndef _WIN32
    if (file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) != 0) {
        closeFile(file_);
        file_ = -1;
    }
#endif
}

FileLock::~FileLock() {
    if (isHeld()) {
        closeFile(file_);
    }
}

} // namespace shaderlab
