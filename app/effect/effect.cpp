#include "effect/effect.h"

#include "effect/annotations.h"
#include "effect/brdf_file.h"
#include "effect/standard_stages.h"

namespace shaderlab {
namespace {

constexpr int newestGlsl = 460;

class EffectLoader {
public:
    EffectLoader(Effect& effect, const ShaderSettings& settings, const ShaderFiles& files,
                 Dialects dialects)
        : effect_(effect), settings_(settings), files_(files), dialects_(std::move(dialects)) {}

    void load(std::string_view shader, const fs::path& usualFragment) {
        const Names given = splitStages(shader);
        effect_.files.insert(given.begin(), given.end());
        StageFiles& own = effect_.stageFiles = findStageFiles(shader, files_);
        folder_ = own.main().parent_path();
        if (files_.confinedTo.empty()) { // A teacher's dialect decides, not one handed in.
            dialects_.addFolder(folder_, true, files_, effect_.files);
        }
        defines_ = dialects_.defines();
        if (own.fragment.empty() && own.vertex.empty()) {
            throw Error({own.geometry.string()},
                        "a geometry shader needs a vertex or fragment shader of the same name");
        }
        if (own.fragment.empty()) {
            own.fragment = findPartner(*parse(own.vertex, Stage::Vertex), Stage::Fragment);
        }
        if (own.fragment.empty() && files_.confinedTo.empty() &&
            countFedInputs(*parse(own.vertex, Stage::Vertex),
                           *parse(usualFragment, Stage::Fragment))) {
            own.fragment = usualFragment;
        }
        const EffectAnnotations annotations =
            effectAnnotations(*(own.fragment.empty() ? parse(own.vertex, Stage::Vertex)
                                                     : parse(own.fragment, Stage::Fragment)));
        effect_.description = annotations.description;
        effect_.model = annotations.model;
        chooseDialect();
        if (own.vertex.empty() && own.geometry.empty() &&
            hasUnknownVaryings(*parse(own.fragment, Stage::Fragment))) {
            own.vertex = findPartner(*parse(own.fragment, Stage::Fragment), Stage::Vertex);
            chooseDialect();
        }
        std::vector<Pass> passes = settings_.passes.empty() ? annotations.passes : settings_.passes;
        passes.resize(std::max<std::size_t>(passes.size(), 1));
        for (const Pass& pass : passes) {
            addPass(pass);
        }
        reportLeftOvers();
    }

private:
    SharedSource parseText(const fs::path& path, std::string_view text, Stage stage) {
        Source source = preprocess(path, text, files_, defines_, effect_.files);
        if (source.version > newestGlsl) {
            throw Error({path.string(), source.versionLine},
                        fmt::format("#version {} is newer than this driver, or any other, supports",
                                    source.version));
        }
        return std::make_shared<const ParsedSource>(std::move(source), stage);
    }

    SharedSource parse(const fs::path& path, Stage stage) {
        SharedSource& parsed = parsed_[{path, stage}];
        if (!parsed) {
            effect_.files.insert(path);
            const std::string text = files_.read(path);
            parsed = parseText(path,
                               extensionOf(path) == ".brdf"
                                   ? atPlace({path.string()}, [&] { return brdfToGlsl(text); })
                                   : text,
                               stage);
        }
        return parsed;
    }

    /// The file beside `known` that fits it best.
    fs::path findPartner(const ParsedSource& known, Stage stage) {
        std::vector<fs::path> best;
        int mostInputs = 1;
        for (const fs::path& path : listStage(folder_, stage)) {
            try {
                const SharedSource other = parse(path, stage);
                const int inputs = (stage == Stage::Fragment ? countFedInputs(known, *other)
                                                             : countFedInputs(*other, known))
                                       .value_or(0);
                if (inputs > mostInputs) {
                    best.clear();
                    mostInputs = inputs;
                }
                if (inputs == mostInputs) {
                    best.push_back(path);
                }
            } catch (const Error&) { // A broken neighbour is no partner.
                continue;
            }
        }
        effect_.pairingIsAmbiguous = best.size() > 1;
        if (best.size() > 1) {
            warn({known.source.files[0].string()},
                 fmt::format("{} and {} both fit this shader; the first is used. Name a pair as "
                             "a.vert,b.frag to choose",
                             best[0].filename().string(), best[1].filename().string()));
        }
        return best.empty() ? fs::path() : best[0];
    }

    void chooseDialect() {
        std::vector<SharedSource> stages;
        for (const Stage stage : {Stage::Vertex, Stage::Geometry, Stage::Fragment}) {
            if (const fs::path& path = effect_.stageFiles[stage]; !path.empty()) {
                stages.push_back(parse(path, stage));
            }
        }
        const std::string& chosen = settings_.dialect;
        const bool isPath = extensionOf(chosen) == ".json";
        if (isPath) {
            effect_.files.insert(chosen);
        }
        const Dialect& dialect = chosen.empty() ? dialects_.recognise(stages)
                                 : isPath       ? dialects_.addFile(chosen, {})
                                                : dialects_.named(chosen);
        effect_.dialect = dialect.name;
        lineage_ = dialects_.lineage(dialect);
    }

    InputBinder binder() const {
        return {lineage_, settings_.dialect.empty() ? &dialects_ : nullptr, settings_.bindings,
                files_};
    }

    bool hasUnknownVaryings(const ParsedSource& fragment) const {
        std::vector<Input> varyings;
        binder().addInputs(fragment, true, varyings);
        return std::ranges::any_of(
            varyings, [](const Input& input) { return input.isLeftOver && input.isUsed; });
    }

    /// Adds what the shader's own host would: a main(), and declarations for names that it uses.
    SharedSource complete(SharedSource parsed) {
        const Dialect& dialect = *lineage_.front();
        if (parsed->stage == Stage::Fragment && !dialect.main.empty() &&
            parsed->findFunction("main") == nullptr) {
            Source source = parsed->source;
            const Source tail =
                preprocess(source.files[0], dialect.main, files_, {}, effect_.files);
            source.append(tail.text);
            source.macros.insert(tail.macros.begin(), tail.macros.end());
            parsed = std::make_shared<const ParsedSource>(std::move(source), parsed->stage);
        }
        // A declaration may need others, which then go before it.
        for (int round = 0; round < 4; ++round) {
            Definitions needed;
            for (const Dialect* ancestor : lineage_) {
                for (const auto& [name, code] : ancestor->declarations) {
                    if (needsDeclaration(*parsed, name)) {
                        needed.emplace(name, code);
                    }
                }
            }
            std::string prelude;
            for (const auto& [name, code] : needed) {
                if (parsed->stage == Stage::Vertex || !code.starts_with("attribute")) {
                    prelude.insert(contains(code, "return") ? prelude.size() : 0, code + "\n");
                } else if (name ==
                           "gl_Color") { // An attribute in one stage, a varying in the next.
                    prelude.insert(0, "varying vec4 gl_Color;\n");
                }
            }
            if (prelude.empty()) {
                break;
            }
            Source source = parsed->source;
            source.prepend(prelude);
            parsed = std::make_shared<const ParsedSource>(std::move(source), parsed->stage);
        }
        return parsed;
    }

    /// A local variable of the same name does not make the host's unneeded.
    static bool needsDeclaration(const ParsedSource& parsed, const std::string& name) {
        if (name == "labTileOffset") {
            return (parsed.mentionsOf("gl_FragCoord") > 0) && !parsed.declaredNames.contains(name);
        }
        return parsed.mentionsOf(name) > 0 && !parsed.source.macros.contains(name) &&
               parsed.findFunction(name) == nullptr &&
               std::ranges::find(parsed.globals, name, &Variable::name) == parsed.globals.end();
    }

    bool fillsTheScreen(const ParsedSource& fragment) const {
        std::vector<Input> inputs;
        binder().addInputs(fragment, false, inputs);
        binder().addInputs(fragment, true, inputs);
        const auto any = [&](auto test) {
            return std::ranges::any_of(inputs, [&](const Input& i) { return i.isUsed && test(i); });
        };
        return (lineage_.front()->fullscreen ||
                any([](const Input& i) { return i.supply.quantity == Quantity::Resolution; })) &&
               !any([&](const Input& i) {
                   return i.kind == InputKind::Varying && !lineage_.front()->fullscreen;
               });
    }

    void addPass(const Pass& pass) {
        StageFiles paths = effect_.stageFiles;
        for (const auto& [stage, path] : {std::pair(Stage::Vertex, pass.vertex),
                                          {Stage::Geometry, pass.geometry},
                                          {Stage::Fragment, pass.fragment}}) {
            paths[stage] = path.empty() ? paths[stage] : fs::path(path);
        }
        std::vector<SharedSource> stages;
        for (const Stage stage : {Stage::Vertex, Stage::Geometry, Stage::Fragment}) {
            if (!paths[stage].empty()) {
                stages.push_back(complete(parse(paths[stage], stage)));
            }
        }
        EffectPass result{pass.name.empty() ? "surface" : pass.name, pass.state};
        result.movesVertices = !paths.geometry.empty() ||
                               (!paths.vertex.empty() && !effectAnnotations(*stages.front()).rigid);
        if (paths.fragment.empty()) {
            warn({paths.vertex.string()},
                 "no fragment shader beside this one takes its outputs, so a plain one is used");
            stages.push_back(complete(
                parseText(paths.vertex, standardFragmentShader(*stages.front()), Stage::Fragment)));
        }
        if (paths.vertex.empty()) {
            const ParsedSource& fragment = *stages.back();
            effect_.fullscreen = stages.size() == 1 && fillsTheScreen(fragment);
            binder().addInputs(fragment, true, effect_.inputs);
            Source vertex =
                preprocess(files_.library / "standard.vert",
                           standardVertexShader(fragment, effect_.inputs, effect_.fullscreen),
                           files_, {}, effect_.files);
            for (Source::Line& line :
                 vertex.lines) { // Whatever goes wrong there is the fragment file's.
                line.number = line.file == 0 ? 0 : line.number;
            }
            vertex.files[0] = paths.fragment;
            vertex.isGenerated = true;
            stages.insert(stages.begin(),
                          std::make_shared<const ParsedSource>(std::move(vertex), Stage::Vertex));
        }
        if (const ParsedSource& before = *stages[stages.size() - 2]; !before.source.isGenerated) {
            std::ranges::copy(findUnfedInputs(before, *stages.back()),
                              std::back_inserter(effect_.diagnostics));
        }
        for (const SharedSource& stage : stages) {
            binder().addInputs(*stage, false, effect_.inputs);
            result.stages.push_back(translate(stage, defines_));
            effect_.usesLibrary |= stage->source.macros.contains("LAB_LIGHTS_GLSL");
            result.decidesCoverage |=
                stage->mentionsOf("discard") > 0 || stage->mentionsOf("gl_FragDepth") > 0;
        }
        effect_.passes.push_back(std::move(result));
    }

    void reportLeftOvers() {
        std::set<std::string> reported;
        for (const Input& input : effect_.inputs) {
            const std::string name = withoutIndex(input.name).first;
            if (input.isLeftOver && input.isUsed && reported.insert(name).second) {
                warn(input.place,
                     input.isParameter()
                         ? fmt::format(
                               "the lab supplies no '{} {}'; it has a widget, and starts as {}",
                               input.type, name,
                               glslType(input.type).columns > 1 ? "the identity"
                                                                : toText(input.initial))
                         : fmt::format("the lab supplies no '{} {}'; it gets '{}'", input.type,
                                       name, input.source));
            }
        }
    }

    void warn(const Place& place, const std::string& cause) {
        effect_.diagnostics.push_back({Severity::Warning, place, cause});
    }

    Effect& effect_;
    const ShaderSettings& settings_;
    const ShaderFiles& files_;
    Dialects dialects_;
    fs::path folder_;
    Definitions defines_;
    std::vector<const Dialect*> lineage_;
    std::map<std::pair<fs::path, Stage>, SharedSource> parsed_;
};

} // namespace

bool Effect::uses(Quantity quantity) const {
    return std::ranges::any_of(inputs, [&](const Input& input) {
        return input.isUsed && input.supply.quantity == quantity;
    });
}

bool Effect::readsMaterial(Quantity quantity, std::string_view member) const {
    const std::string name = fmt::format("labMaterial.{}", member);
    for (const EffectPass& pass : passes) {
        for (const StageCode& stage : pass.stages) {
            if (contains(stage.body, name)) {
                return true;
            }
        }
    }
    return std::ranges::any_of(inputs, [&](const Input& input) {
        return !input.isInLibrary && input.supply.quantity == quantity;
    });
}

const Input* Effect::findParameter(std::string_view name) const {
    const auto found = std::ranges::find_if(
        inputs, [&](const Input& input) { return input.isParameter() && input.name == name; });
    return found == inputs.end() ? nullptr : &*found;
}

std::vector<Input> listedInputs(const Effect& effect) {
    std::vector<Input> inputs;
    std::ranges::copy_if(effect.inputs, std::back_inserter(inputs), [](const Input& input) {
        return !input.isInLibrary && (input.place.line > 0 || input.index <= 0);
    });
    return inputs;
}

Effect loadEffect(std::string_view shader, const ShaderSettings& settings, const ShaderFiles& files,
                  const Dialects& dialects, const fs::path& usualFragment) {
    Effect effect;
    try {
        atPlace({splitStages(shader).back()}, [&] {
            EffectLoader(effect, settings, files, dialects).load(shader, usualFragment);
        });
    } catch (const Error& error) {
        effect.passes.clear();
        effect.diagnostics.push_back(error.diagnostic());
    }
    return effect;
}

} // namespace shaderlab
