#include "support/testing.h"

#include "gl/driver.h"
#include "lab/tracing.h"
#include "platform/headless_context.h"

namespace shaderlab {

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const ShaderFailure& failure) {
        return failure.diagnostics.at(0).text();
    } catch (const Error& error) {
        return error.diagnostic().text();
    }
    return "";
}

std::string everyday(const std::string& name) {
    return (sourceFolder() / "tests" / "data" / "everyday" / name).string();
}

fs::path conformanceFolder() {
    const char* folder = std::getenv("SHADERLAB_CONFORMANCE_DIR");
    return folder != nullptr ? absolutePath(folder) : fs::path();
}

testing::AssertionResult isNear(const glm::vec3& actual, const glm::vec3& expected,
                                float tolerance) {
    return testing::AssertionResult(
               glm::all(glm::lessThanEqual(glm::abs(actual - expected), glm::vec3(tolerance))))
           << fmt::format("({}, {}, {}) against ({}, {}, {})", actual.x, actual.y, actual.z,
                          expected.x, expected.y, expected.z);
}

double shareOf(const Image& image, const std::function<bool(glm::vec4)>& test) {
    double count = 0;
    for (int i = 0; i < image.size.x * image.size.y; ++i) {
        count += test(image.at(i % image.size.x, i / image.size.x)) ? 1 : 0;
    }
    return count / image.size.x / image.size.y;
}

glm::vec3 middleOf(const Image& image) {
    return image.at(image.size.x / 2, image.size.y / 2);
}

double coveredMatch(const Image& a, const Image& b, double tolerance) {
    return compareImages(a, b, tolerance, Compared::CoveredPixels).match;
}

ProcessResult ProgramTest::lab(std::string_view flags, const Names& more) const {
    Names command = arguments(flags, more);
    command.insert(command.begin(), programPath());
    return runIn(folder_, command);
}

Image ProgramTest::render(std::string_view flags, const Names& more,
                          const std::string& command) const {
    const ProcessResult result =
        lab(fmt::format("{} --size 160x120 -o picture.png {}", command, flags), more);
    if (result.status != 0 || result.signal != 0) {
        throw Error(fmt::format("{} {} failed: {}", command, flags, result.errors));
    }
    return readImage(folder_ / "picture.png");
}

Json ProgramTest::json(std::string_view flags, const Names& more) const {
    const ProcessResult result = lab(fmt::format("{} --json", flags), more);
    EXPECT_EQ(result.status + result.signal, 0) << result.errors;
    return Json::parse(result.output);
}

Studio& RenderTest::studio() {
    static const HeadlessContext context;
    static Workshop workshop(dataFolder(), {});
    static Studio shared = [] {
        gl::load(context.functionFinder());
        return Studio(workshop);
    }();
    return shared;
}

Image RenderTest::draw(const Scene& scene, glm::ivec2 size, double time, bool transparent) {
    return studio().render(evaluate(scene, playbackAt(scene, time), studio().workshop().assets),
                           {size, 1, transparent, ChannelType::Float});
}

Image RenderTest::trace(const Scene& scene, glm::ivec2 size, bool previewOnly, bool transparent) {
    static Workshop workshop(dataFolder(), {});
    Diagnostics notes;
    Progress progress;
    const Frame frame = evaluate(scene, {}, workshop.assets);
    TraceOptions options =
        traceOptionsFor(frame, {size, 1, transparent, ChannelType::Float}, workshop.shaders, notes);
    options.previewOnly = previewOnly;
    return shaderlab::trace(frame, workshop.assets, options, progress);
}

Scene wallScene(const std::string& shader) {
    return {
        .settings = {.shader = shader, .background = glm::vec3(0), .ambientLight = glm::vec3(0)},
        .camera = {.position = {0, 0, 4}, .fovDegrees = 40},
        .materials = {{.name = "wall",
                       .diffuse = {0.6F, 0.4F, 0.2F},
                       .specular = {0.3F, 0.5F, 0.7F},
                       .shininess = 20}},
        .nodes = {{.name = "wall", .mesh = "plane", .scale = glm::vec3(4), .materials = {"wall"}}}};
}

glm::dvec3 wallPoint(glm::ivec2 pixel, glm::ivec2 size) {
    const glm::dvec2 fromCentre =
        (glm::dvec2(pixel) + 0.5 - glm::dvec2(size) / 2.0) / (size.y / 2.0);
    return glm::dvec3(fromCentre.x, -fromCentre.y, 0) * 4.0 * std::tan(glm::radians(20.0));
}

} // namespace shaderlab
