// What differs between operating systems, and is too small for a file of its own.
#pragma once

#include "core/files.h"

namespace shaderlab {

fs::path executablePath();
/// Holds shaders/, assets/ and fonts/. Found from the program, so that an install can be moved.
fs::path dataFolder();
fs::path homeFolder();
/// The user's own folder for the lab. It may not exist yet.
fs::path configFolder();
bool errorOutputIsTerminal();
/// For a process that does one job and ends. Call it before any thread starts.
void tuneHeapForShortRun();

/// Held for as long as the object or the process lives, however the process ends.
class FileLock {
public:
    explicit FileLock(const fs::path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    bool isHeld() const { return file_ >= 0; }

private:
    int file_ = -1;
};

} // namespace shaderlab
