#include "support/testing.h"
#include "support/window_test.h"

#include <random>

namespace shaderlab {
namespace {

class Soak : public WindowTest {
protected:
    static int scaled(int full) {
        return std::getenv("SHADERLAB_SOAK") != nullptr ? full : full / 40;
    }

    double residentMebibytes() {
        std::ifstream pages(fmt::format("/proc/{}/statm", window_->process().id()));
        double resident = 0;
        pages >> resident >> resident;
        return resident / 256;
    }

    template <typename List>
    const auto& anyOf(const List& list) {
        return list[random_() % list.size()];
    }

    /// A key, a drag or a click on any control that is on screen.
    void actAtRandom() {
        static const Names keys = words("p o d s c n w f h a l t e i g b v r Next Prior comma "
                                        "period bracketleft bracketright space Up Left plus minus "
                                        "Home Escape Escape Escape ctrl+z ctrl+y F1");
        WindowDriver& window = *window_;
        const Json state = window.report();
        Names controls;
        for (const auto& entry : state.items()) {
            // Dialogs write files and quit, and the window's size is the other tests' business.
            if (contains(entry.key(), ":") && !isOneOf(entry.key(), {"menu:File", "menu:Window"}) &&
                !entry.key().starts_with("viewport")) {
                controls.push_back(entry.key());
            }
        }
        const Json& point = state[anyOf(controls)];
        const glm::ivec2 at(point[0].get<double>(), point[1].get<double>());
        const glm::ivec2 by = glm::ivec2(random_() % 120, random_() % 120) - 60;
        const auto choice = random_() % 10;
        if (!state["dialog"].get<std::string>().empty() || choice < 4) {
            window.press(!state["dialog"].get<std::string>().empty() ? "Escape" : anyOf(keys));
        } else if (choice < 8) {
            window.click(at);
        } else {
            window.drag(choice == 8 ? at : window.inViewport({0.5F, 0.4F}), by,
                        choice == 8 ? 1 : static_cast<int>(1 + random_() % 3));
        }
    }

    std::mt19937 random_{1975};
};

TEST_F(Soak, RandomActionsNeitherCrashNorPileUp) {
    WindowDriver& window = open("--samples 1");
    constexpr int rounds = 5;
    std::vector<glm::dvec2> usage;
    for (int round = 0; round < rounds; ++round) {
        for (int i = 0; i < scaled(10'000) / rounds; ++i) {
            actAtRandom();
            if (i % 200 == 199 ||
                i + 1 == scaled(10'000) / rounds) { // Or the scene only ever grows.
                window.press("Escape Escape Escape Escape Escape Escape ctrl+n");
                if (!window.text("dialog").empty()) {
                    window.click("button:Don't save");
                }
            }
        }
        window.settle();
        usage.emplace_back(window.number("gl objects"), residentMebibytes());
        fmt::print("round {}: {} GL objects, {:.0f} MiB\n", round, usage.back().x, usage.back().y);
    }
    EXPECT_LT(usage.back().x, 1000);
    if (scaled(40) > 1) { // By half way, every cache has filled.
        EXPECT_LT(usage.back().x, 1.25 * usage[2].x);
        EXPECT_LT(usage.back().y, 1.25 * usage[2].y);
    }
}

TEST_F(Soak, ReloadsLeaveNothingBehind) {
    folder_.write("a.frag", shaderOf("0, 0, 0"));
    WindowDriver& window = open("a.frag --samples 1 --size 640x400");
    const auto reload = [&](int times) {
        for (int i = 0; i < times; ++i) {
            const double before = window.number("pictures");
            folder_.write("a.frag",
                          shaderOf(i % 5 == 2 ? "broken" : fmt::format("{}, 0, 0", i % 7)));
            window.waitUntil("the reload",
                             [&](const Json& state) { return state["pictures"] > before; });
        }
        window.settle();
        return glm::dvec2(window.number("gl objects"), residentMebibytes());
    };
    const glm::dvec2 warm = reload(15);
    const glm::dvec2 after = reload(scaled(1000));
    fmt::print("{} and then {} GL objects, {:.0f} and then {:.0f} MiB\n", warm.x, after.x, warm.y,
               after.y);
    EXPECT_EQ(after.x, warm.x);
    if (scaled(40) > 1) {
        EXPECT_LT(after.y, warm.y + 16);
    }
}

} // namespace
} // namespace shaderlab
