// Whole commands, from start to exit, beside the peers that do the same work.
#include "core/error.h"
#include "inputs.h"
#include "support/window_driver.h"

#include <benchmark/benchmark.h>

namespace shaderlab::bench {
namespace {

struct Cost {
    double seconds = 0;
    double mebibytes = 0;
};

Cost costOf(const Names& command) {
    Names timed = arguments("time -f %M", command);
    if (command[0] == "f3d") { // It needs a display even to write a file.
        static const Display display({1920, 1080});
        timed.insert(timed.begin(), {"env", "DISPLAY=" + display.name()});
    }
    const auto start = std::chrono::steady_clock::now();
    const ProcessResult result = runIn(folder(), timed);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (result.status != 0) {
        throw Error(join(command, " ") + " failed: " + result.errors);
    }
    return {taken.count(), parseNumber(words(result.errors).back()).value_or(0) / 1024};
}

Cost median(std::vector<Cost> costs) {
    std::ranges::sort(costs, {}, &Cost::seconds);
    return costs[costs.size() / 2];
}

using Make = std::function<Names()>;

/// The median of `runs`, after one that warms the caches. A peer's runs alternate with the lab's.
void add(const std::string& name, int runs, const Make& own, const Make& peer = {}) {
    benchmark::RegisterBenchmark(
        name.c_str(),
        [=](benchmark::State& state) {
            const std::array commands{own(), peer ? peer() : Names()};
            std::array<std::vector<Cost>, 2> costs;
            for (int run = runs > 1 ? -1 : 0; run < runs; ++run) {
                for (std::size_t i = 0; i < (peer ? 2 : 1); ++i) {
                    const Cost cost = costOf(commands[i]);
                    costs[i].resize(costs[i].size() + (run >= 0 ? 1 : 0), cost);
                }
            }
            const Cost lab = median(costs[0]);
            while (state.KeepRunning()) {
                state.SetIterationTime(lab.seconds);
            }
            std::string label = fmt::format("{:.0f} MiB", lab.mebibytes);
            if (peer) {
                const Cost other = median(costs[1]);
                label += fmt::format(
                    "; {} {:.0f} ms, {:.0f} MiB: {:.1f}x as fast, {:.2f}x the memory",
                    fs::path(commands[1][0]).filename().string(), 1000 * other.seconds,
                    other.mebibytes, other.seconds / lab.seconds, lab.mebibytes / other.mebibytes);
            }
            state.SetLabel(label);
        })
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

Names lab(const std::string& flags, const Names& more = {}) {
    return arguments(programPath() + " " + flags, more);
}

const std::string fullHd = " --size 1920x1080 --samples 1 -o out.png";

void addPictures() {
    for (const std::string& mesh : words("teapot bunny 1M 10M")) {
        add(
            "render/" + mesh, mesh == "10M" ? 1 : 5,
            [=] { return lab("render" + fullHd, {meshFile(mesh)}); },
            [=] {
                return arguments("f3d --dry-run --resolution=1920,1080 --output=peer.png",
                                 {meshFile(mesh)});
            });
    }
    for (const std::string& size : words("100k 1M")) {
        for (const std::string& format : words(".obj .ply .stl .off .glb")) {
            add(fmt::format("format/{}{}", size, format), 3,
                [=] { return lab("render" + fullHd, {meshFile(size, format)}); });
        }
    }
    for (const int objects : {1000, 10'000, 100'000}) {
        add(fmt::format("objects/{}", objects), 3,
            [=] { return lab("render" + fullHd, {crowdFile(objects, 0)}); });
    }
    add("lights/64", 3, [] { return lab("render" + fullHd, {crowdFile(1, 64)}); });
    add("shadows/teapot", 3, [] { return lab("render --set shadows=on --set floor=on" + fullHd); });
    add("shadows/drive", 3, [] { return lab("render --scene drive --set shadows=on" + fullHd); });
    add("export/8K", 3, [] { return lab("render --size 7680x4320 --samples 1 -o out.png"); });
    add("probe/teapot", 5, [] { return lab("probe --pixel 640,360 --line 23"); });
}

void addTraces() {
    const auto bunny = [] {
        return lab("trace --set lights.fill.enabled=off --set lights.rim.enabled=off" + fullHd,
                   {meshFile("bunny")});
    };
    add("trace/bunny", 5, bunny, [] {
        return arguments("povray +Q3 -A -D +W1920 +H1080 +FN +Opeer.png", {"+I" + bunnyPovFile()});
    });
    add("trace/1M", 3, [] { return lab("trace" + fullHd, {meshFile("1M")}); });
    const auto mirrors = [] { return lab("trace --scene mirrors" + fullHd); };
    add("trace/mirrors, against one core", 3, mirrors,
        [=] { return arguments("taskset -c 0", mirrors()); });
}

void addBatches() {
    const std::string turntable =
        "render --size 1920x1080 --samples 1 --turntable --frames 120 --mesh bunny -o ";
    for (const std::string& output : words("f%03d.png out.mp4")) {
        add("turntable/" + extensionOf(output).substr(1), 1,
            [=] { return lab(turntable + output); });
    }
    for (const int submissions : {20, 200}) {
        add(fmt::format("grade/{}", submissions), 1, [=] {
            return lab("grade --reference blinn-phong -o grades", {classFolder(submissions)});
        });
    }
}

[[maybe_unused]] const bool registered = (addPictures(), addTraces(), addBatches(), true);

} // namespace
} // namespace shaderlab::bench
