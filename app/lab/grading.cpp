#include "lab/grading.h"

#include "core/image_file.h"
#include "core/json.h"
#include "core/limits.h"
#include "core/parallel.h"
#include "lab/grade_report.h"
#include "lab/opening.h"
#include "lab/submission.h"
#include "platform/process.h"
#include "scene/scene_edit.h"
#include "scene/scene_json.h"

namespace shaderlab {
namespace {

constexpr std::size_t mostMessageBytes = 4000;

/// Transparent, so that what the object covers is known; with one sample, so that it is exact.
Image drawView(Scene scene, const std::string& shader, const std::string& dialect, glm::ivec2 size,
               Studio& studio, Diagnostics& warnings) {
    useShaderEverywhere(scene, shader);
    scene.settings.floor = scene.settings.axes = false; // They would be matches for nothing.
    if (!dialect.empty()) {
        scene.shaders[shader].dialect = dialect;
    }
    const Frame frame = evaluate(scene, {}, studio.workshop().assets);
    return studio.render(frame, studio.strictEffects(frame, &warnings), {size, 1, true});
}

Json writeReference(const GradeSpec& spec, Studio& studio, Names& viewNames) {
    Assets& assets = studio.workshop().assets;
    Names scenes = spec.scenes;
    for (const fs::path& path :
         scenes.empty() ? listFolder(assets.folder() / "grading") : std::vector<fs::path>()) {
        scenes.push_back(path.string());
    }
    Json job{{"pattern", spec.pattern}, {"dialect", spec.dialect}, {"tolerance", spec.tolerance}};
    for (const std::string& name : scenes) {
        Progress unwatched;
        Diagnostics ignored;
        const Scene scene = openScene(name, assets, unwatched);
        const Image picture = drawView(scene, spec.reference, "", spec.size, studio, ignored);
        if (compareImages(picture, picture, 0, Compared::CoveredPixels).match == 0) {
            throw Error({name}, "the reference shader draws nothing in this scene");
        }
        writeImage(spec.output / gradePictureName(-1, viewNames.size(), false), picture);
        viewNames.push_back(fs::path(name).stem().string());
        job["scenes"].push_back(sceneToJson(scene, {}));
    }
    return job;
}

Grade runChild(const GradeSpec& spec, const fs::path& job, const fs::path& submission, int index) {
    Grade grade{submission.filename().string(), "error"};
    if (fs::is_symlink(submission) || !isFolder(submission)) {
        grade.messages = fs::is_symlink(submission) ? "a link, which is not followed"
                                                    : "not a folder; unpack or move it into one";
        return grade;
    }
    // One child runs on each core, so a software renderer needs no threads of its own.
    Process child({executablePath().string(), "grade-one", job.string(), submission.string(),
                   std::to_string(index)},
                  {.environment = {"LP_NUM_THREADS=0"}});
    const ProcessResult result = child.finish(spec.timeoutSeconds);
    const Json answer = Json::parse(result.output, nullptr, false);
    if (result.timedOut) {
        grade.status = "timeout";
        grade.messages = fmt::format("it took longer than {} s", spec.timeoutSeconds);
    } else if (!answer.is_object()) {
        grade.messages = fmt::format(
            "it crashed the renderer ({} {})\n{}", result.signal != 0 ? "signal" : "status",
            result.signal != 0 ? result.signal : result.status, result.errors);
    } else {
        grade.views = answer["views"].get<std::vector<double>>();
        grade.shader = answer["shader"];
        grade.dialect = answer["dialect"];
        grade.messages = answer["messages"];
        if (!grade.views.empty()) {
            grade.match = std::ranges::min(grade.views);
            grade.status = grade.match >= spec.minMatch ? "pass" : "fail";
        }
    }
    grade.messages = trim(grade.messages.substr(0, mostMessageBytes));
    return grade;
}

} // namespace

std::string gradePictureName(int index, std::size_t view, bool difference) {
    return fmt::format("images/{}-{}{}.png",
                       index < 0 ? "reference" : fmt::format("{:04}", index + 1), view + 1,
                       difference ? "-diff" : "");
}

std::vector<Grade> gradeClass(const GradeSpec& spec, Studio& studio, Progress& progress) {
    std::vector<fs::path> submissions = listFolder(absolutePath(spec.submissions));
    std::erase_if(submissions, [&](const fs::path& path) {
        const bool isArchive =
            isOneOf(extensionOf(path), {".zip", ".rar", ".7z", ".gz", ".tgz", ".tar"});
        return path.filename() == "__MACOSX" || path == absolutePath(spec.output) ||
               (isFile(path) && !isArchive);
    });
    if (submissions.empty()) {
        throw Error({spec.submissions.string()},
                    isFolder(spec.submissions)
                        ? "no submissions here: each needs a folder of its own"
                        : "no such folder");
    }
    makeFolder(spec.output / "images");
    Names viewNames;
    const PendingFile job(absolutePath(spec.output) /
                          "job.json"); // Never committed, so it goes again.
    writeFile(job.path(), formatJson(writeReference(spec, studio, viewNames)));

    std::vector<Grade> grades(submissions.size());
    std::atomic<std::size_t> next = 0;
    std::atomic<int> done = 0;
    forEachIndex(coreCount(), 1, [&](std::size_t) {
        for (std::size_t i = next++; i < grades.size(); i = next++) {
            grades[i] = runChild(spec, job.path(), submissions[i], static_cast<int>(i));
            progress.report(static_cast<double>(++done) / static_cast<double>(grades.size()));
        }
    });
    writeFile(spec.output / "results.csv", gradesAsCsv(grades));
    writeFile(spec.output / "index.html",
              gradesAsHtml(
                  grades, viewNames, spec,
                  readText(studio.workshop().assets.folder() / "report.html", limits::sceneBytes)));
    return grades;
}

std::string gradeSubmission(const fs::path& jobFile, const fs::path& submission, int index,
                            Studio& studio) {
    const Json job = Json::parse(readText(jobFile, limits::sceneBytes));
    const fs::path output = jobFile.parent_path();
    ShaderLibrary& shaders = studio.workshop().shaders;
    shaders.menu();
    shaders.files().confinedTo = submission;
    Json answer{{"views", Json::array()}, {"shader", ""}, {"dialect", ""}};
    const auto withinSubmission = [&](const std::string& text) {
        return replaceAll(text, (submission / "").string(), "");
    };
    Diagnostics messages;
    try {
        const std::string shader = findSubmittedShader(submission, job["pattern"], shaders.files());
        answer["shader"] = withinSubmission(shader);
        const SharedEffect effect = shaders.load(shader, {.dialect = job["dialect"]});
        answer["dialect"] = effect->dialect;
        if (effect->pairingIsAmbiguous) {
            throw Error("ambiguous: several files could be this shader's other stage; name the "
                        "pair with --pattern");
        }
        std::vector<double> views;
        for (const Json& scene : job["scenes"]) {
            const Image reference = readImage(output / gradePictureName(-1, views.size(), false));
            const Image picture = drawView(sceneFromJson(scene.get<std::string>(), {}), shader,
                                           job["dialect"], reference.size, studio, messages);
            const Comparison compared =
                compareImages(reference, picture, job["tolerance"], Compared::CoveredPixels);
            writeImage(output / gradePictureName(index, views.size(), false), picture);
            writeImage(output / gradePictureName(index, views.size(), true), compared.heatMap);
            views.push_back(compared.match);
        }
        answer["views"] = views;
    } catch (const ShaderFailure& failure) {
        messages = failure.diagnostics;
    } catch (const std::exception& error) {
        messages = {diagnosticOf(error)};
    }
    Names lines;
    for (const Diagnostic& message : messages) {
        lines.push_back(message.place.file.empty() ? message.cause
                                                   : withinSubmission(message.text()));
    }
    answer["messages"] = join(lines, "\n");
    return formatJson(answer);
}

} // namespace shaderlab
