#include "core/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <future>

namespace shaderlab {

void forEachBlock(std::size_t count, std::size_t blockSize,
                  const std::function<void(std::size_t, std::size_t)>& work) {
    const std::size_t blocks = (count + blockSize - 1) / blockSize;
    if (blocks == 1) { // Small work should not pay for starting threads.
        work(0, count);
        return;
    }
    const auto run = [&](std::size_t block) {
        work(block * blockSize, std::min(count, (block + 1) * blockSize));
    };
#ifdef __SANITIZE_THREAD__ // It cannot see how a packaged TBB orders its tasks.
    const auto runEveryOther = [&](std::size_t first) {
        for (std::size_t block = first; block < blocks; block += 2) {
            run(block);
        }
    };
    auto odd = std::async(std::launch::async, runEveryOther, 1);
    runEveryOther(0);
    odd.get();
#else
    tbb::parallel_for(std::size_t{0}, blocks, run);
#endif
}

void runBoth(bool atOnce, const std::function<void()>& first, const std::function<void()>& second) {
    forEachIndex(2, atOnce ? 1 : 2, [&](std::size_t i) { (i == 0 ? first : second)(); });
}

void startWorkers() {
    forEachIndex(2 * static_cast<std::size_t>(coreCount()), 1, [](std::size_t) {});
}

int coreCount() {
    return tbb::this_task_arena::max_concurrency();
}

} // namespace shaderlab
