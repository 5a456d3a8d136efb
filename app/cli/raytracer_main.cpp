#include "cli/command.h"
#include "cli/course_flags.h"
#include "core/image_file.h"
#include "gui/application.h"
#include "lab/opening.h"
#include "scene/scene_edit.h"
#include "trace/tracer.h"

namespace shaderlab {
namespace {

Scene sceneFor(const CourseFlags& flags, Assets& assets, Progress& progress) {
    Scene scene = openScene(absolutePath(flags.input).string(), assets, progress);
    scene.settings.shadows = flags.shadows;
    scene.settings.twoSided = flags.shadeBack;
    scene.settings.specularFix = flags.specularFix;
    scene.trace = {flags.bounces, flags.weight, flags.transparentShadows};
    if (flags.gui) { // The course's preview: lit per vertex.
        scene.settings.shader = "gouraud";
        scene.shaders["gouraud"].model = "blinn-phong";
        forEachNode(scene.nodes, [&](Node& node) {
            if (node.shape == Shape::Sphere) {
                node.facets = flags.tessellation.x;
                node.stacks = flags.tessellation.y;
                node.normals = flags.gouraud ? Normals::File : Normals::Flat;
            }
        });
    }
    return scene;
}

/// Returns the files that it wrote.
Names writeImages(const CourseFlags& flags, Scene scene, const std::vector<TraceModel>& models,
                  Assets& assets, Progress& progress) {
    scene.settings.depthRange = flags.depthRange;
    Names written;
    for (const auto& [file, view] : {std::pair(flags.output, ViewMode::Shaded),
                                     {flags.depthOutput, ViewMode::Depth},
                                     {flags.normalsOutput, ViewMode::Normals}}) {
        if (!file.empty()) {
            scene.settings.view = view;
            const Frame frame = evaluate(scene, {}, assets);
            const TraceOptions options{.size = flags.size,
                                       .sampling = flags.sampling,
                                       .models = models,
                                       .courseConventions = true};
            writeImage(file, trace(frame, assets, options, progress));
            written.push_back(file);
        }
    }
    return written;
}

int run(const Names& arguments) {
    const CourseFlags flags = parseCourseFlags(arguments);
    if (flags.help) {
        fmt::print("{}", courseFlagsHelp());
    } else if (flags.gui) {
        runWindow({.build = [&](Assets& assets, ShaderLibrary&,
                                Progress& progress) { return sceneFor(flags, assets, progress); },
                   .source = flags.input,
                   .viewportShape = flags.size,
                   .onTrace =
                       [&](const Scene& scene, const std::vector<TraceModel>& models,
                           Assets& assets, Progress& progress) {
                           return writeImages(flags, scene, models, assets, progress);
                       }});
    } else {
        tuneHeapForShortRun();
        Workshop workshop;
        ProgressReport report("tracing");
        const Scene scene = sceneFor(flags, workshop.assets, report.progress);
        writeImages(flags, scene, std::vector<TraceModel>(shadersInUse(scene).size()),
                    workshop.assets, report.progress);
        print(workshop.assets.takeWarnings());
    }
    return Done;
}

} // namespace
} // namespace shaderlab

int main(int count, char** arguments) {
    return shaderlab::exitStatusOf([&] {
        return shaderlab::run({arguments + 1, arguments + count});
    });
}
