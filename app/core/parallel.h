#pragma once

#include <cstddef>
#include <functional>

namespace shaderlab {

/// Calls `work(begin, end)` for each block of `blockSize` items, on all cores.
void forEachBlock(std::size_t count, std::size_t blockSize,
                  const std::function<void(std::size_t, std::size_t)>& work);

template <typename Work>
void forEachIndex(std::size_t count, std::size_t blockSize, Work&& work) {
    forEachBlock(count, blockSize, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            work(i);
        }
    });
}

/// At the same time, where that is worth waking a thread for.
void runBoth(bool atOnce, const std::function<void()>& first, const std::function<void()>& second);

/// No thread can start while a library is being loaded, and a graphics driver takes long to load.
/// Work that is to run meanwhile needs this first.
void startWorkers();

int coreCount();

} // namespace shaderlab
