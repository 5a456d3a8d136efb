#include "cli/command.h"
#include "core/json.h"
#include "lab/probe.h"

namespace shaderlab {
namespace {

Json describeProbe(const ProbeResult& result) {
    Json json{{"file", result.line.file},
              {"line", result.line.line},
              {"covered", result.covered},
              {"reached", result.reached},
              {"times_reached", result.timesReached},
              {"values", Json::object()}};
    for (const ProbeResult::Entry& entry : result.values) {
        Json numbers = Json::array();
        for (const float x : entry.numbers) { // JSON has no number for these.
            numbers.push_back(std::isfinite(x) ? Json(shortestDecimal(x))
                                               : Json(std::isnan(x) ? "nan"
                                                      : x > 0       ? "inf"
                                                                    : "-inf"));
        }
        json["values"][entry.name] = numbers;
    }
    return json;
}

class ProbeCommand : public Command {
public:
    ProbeCommand() {
        name = "probe";
        help = "Print a fragment shader's variables at one pixel and line";
        scene_.declare(options);
        options.insert(
            options.end(),
            {
                {"--pixel", &pixel_, "From the top left", "X,Y", true},
                {"--line", &line_, "Values are those just after it; FILE may be an include",
                 "[FILE:]N", true},
                {"--expr", &request_.expressions, "Also work this out there; may be repeated",
                 "EXPR"},
                {"--iteration", &request_.iteration,
                 "Which time that the line is reached (default 1, the first)", "N", false, 1},
                {"--json", &json_, "Print JSON"},
            });
    }

    ExitStatus run() override {
        const glm::ivec2 pixel = parsePair(pixel_, ',', "--pixel takes X,Y");
        const std::size_t colon = line_.rfind(':');
        const double line = parseNumber(line_.substr(colon + 1)).value_or(0);
        if (line < 1 || line > 1e9 || line != std::floor(line)) {
            throw Error("--line takes a line's number or FILE:NUMBER, not " + quote(line_));
        }
        request_.line = {colon == std::string::npos ? "" : line_.substr(0, colon),
                         static_cast<int>(line)};
        Workshop workshop;
        const Scene scene = scene_.build(workshop);
        HeadlessStudio gl(workshop);
        const Frame frame = evaluate(scene, scene_.playbackOf(scene), workshop.assets);
        const Effects effects = gl.studio->strictEffects(frame);
        const ProbeResult result =
            Examination{*gl.studio, frame, effects, scene_.picture().size}.probe(pixel, request_);
        if (json_) {
            fmt::print("{}", formatJson(describeProbe(result)));
        }
        if (!result.reached) {
            fmt::print(json_ ? stderr : stdout, "{}\n",
                       Diagnostic{Severity::Note, result.line, result.reason()}.text());
        }
        for (const ProbeResult::Entry& entry :
             json_ ? std::vector<ProbeResult::Entry>() : result.values) {
            fmt::print("{:<6} {} = {}\n", entry.type, entry.name, formatValue(entry));
        }
        return Done;
    }

private:
    SceneOptions scene_;
    std::string pixel_;
    std::string line_;
    ProbeRequest request_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> probeCommand() {
    return std::make_unique<ProbeCommand>();
}

} // namespace shaderlab
