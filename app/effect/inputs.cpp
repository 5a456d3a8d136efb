#include "effect/inputs.h"

#include "effect/annotations.h"
#include "effect/translator.h"

namespace shaderlab {
namespace {

constexpr int mostLeaves = 1024; // As many components as OpenGL 3.3 promises a stage.

Numbers harmlessValue(const GlslType& type) {
    Numbers values(type.count(), type.base == GlslType::Bool ? 0 : 1);
    for (int i = 0; type.columns > 1 && i < type.count(); ++i) {
        values[i] = i / type.rows == i % type.rows ? 1 : 0;
    }
    return values;
}

/// A slider that has the initial value well inside it.
Range guessRange(const GlslType& type, const Numbers& initial) {
    const double value = initial.front();
    if (type.count() > 1) {
        return {};
    }
    const double reach =
        type.base == GlslType::Float && std::abs(value) < 1
            ? 1
            : std::max(4 * std::abs(value), type.base == GlslType::Float ? 1.0 : 8.0);
    return range(value < 0 ? -reach : 0, reach);
}

void annotate(Input& input, const Annotation& annotation, const ShaderFiles& files) {
    const Names& arguments = annotation.arguments;
    const GlslType type = glslType(input.type);
    if (annotation.name == "range") {
        const auto ends = parseNumbers(join(arguments, ","));
        if (!ends || ends->size() != 2 ||
            std::max(std::abs(ends->front()), std::abs(ends->back())) > largestNumber) {
            throw Error("@range takes two numbers, as in @range(0, 1)");
        }
        input.range.low = static_cast<float>(std::min(ends->front(), ends->back()));
        input.range.high = static_cast<float>(std::max(ends->front(), ends->back()));
    } else if (annotation.name == "enum") {
        if (type.count() != 1 || type.base == GlslType::Float || arguments.empty() ||
            arguments.size() > 255) {
            throw Error("@enum takes up to 255 names for an int, as in @enum(blinn, phong)");
        }
        input.choices = arguments;
    } else if (annotation.name == "texture") {
        if (type.base != GlslType::Sampler || arguments.size() != 1) {
            throw Error("@texture takes one image for a sampler, as in @texture(wood.png)");
        }
        const std::string name = replaceAll(arguments[0], "\"", "");
        const fs::path folder = fs::path(input.place.file).parent_path();
        const fs::path path =
            findReferencedFile(folder, name).value_or(absolutePath(folder / name));
        const std::string stem = fs::path(name).stem().string();
        const bool isBuiltIn = !isFile(path) && (isBuiltInName(name) || stem.starts_with("brick"));
        if (!isBuiltIn) {
            files.checkAllowed(path);
        }
        input.initial = isBuiltIn ? stem : path.string();
    }
    input.range.logarithmic |= annotation.name == "log";
    input.isColor |= annotation.name == "color" && type.columns == 1 && type.rows >= 3;
}

void describeParameter(Input& input, const ParsedSource& parsed, const Variable& variable,
                       const CommentText& comments, const Dialect::Entry* entry,
                       const ShaderFiles& files) {
    const GlslType type = glslType(input.type);
    const std::string suggested =
        entry != nullptr && entry->source.starts_with('=') ? entry->source.substr(1) : "";
    input.help = comments.prose;
    if (type.base == GlslType::Sampler) {
        input.initial = suggested.empty() ? "pattern" : suggested;
    } else {
        const std::string& initializer =
            variable.initializer.empty() ? suggested : variable.initializer;
        const auto value =
            evaluateConstant(fmt::format("{}({})", input.type, initializer), parsed.constants);
        input.driverKnowsBest =
            !variable.initializer.empty() && (!value || variable.name != input.name);
        input.initial = value && !input.driverKnowsBest ? *value : harmlessValue(type);
        input.range = guessRange(type, std::get<Numbers>(input.initial));
    }
    for (const Annotation& annotation : comments.annotations) {
        atPlace(input.place, [&] { annotate(input, annotation, files); });
    }
    input.isLeftOver =
        suggested.empty() && variable.initializer.empty() && comments.annotations.empty();
}

} // namespace

Parameter::Parameter(const Input& input, const ShaderSettings& settings)
    : field_{input.name, FieldKind::Number, &flag_, input.help, input.range, {}, true} {
    const GlslType type = glslType(input.type);
    if (type.base == GlslType::Sampler) {
        field_.kind = FieldKind::Image;
        field_.member = &image_;
    } else if (!input.choices.empty()) {
        field_.kind = FieldKind::Choice;
        field_.member = &choice_;
        field_.choices.assign(input.choices.begin(), input.choices.end());
    } else if (type.count() == 1 && type.base == GlslType::Bool) {
        field_.kind = FieldKind::Flag;
    } else if (type.count() == 1 && type.base != GlslType::Float) {
        field_.kind = FieldKind::Integer;
        field_.member = &integer_;
    } else {
        field_.kind = type.columns > 1 ? FieldKind::Matrix
                      : input.isColor  ? FieldKind::Color
                                       : FieldKind::Number;
        field_.member = std::span(floats_.data(), type.count());
    }
    const auto stored = settings.values.find(input.name);
    if (stored == settings.values.end() || !field_.trySet(stored->second)) {
        field_.trySet(input.initial);
    }
}

std::array<double, 16> Parameter::numbers() const {
    std::array<double, 16> all{};
    std::ranges::copy(floats_, all.begin());
    all[0] += integer_ + choice_ + (flag_ ? 1.0 : 0.0); // Only one of them is in use.
    return all;
}

void InputBinder::addInputs(const ParsedSource& parsed, bool varyings,
                            std::vector<Input>& inputs) const {
    std::map<std::pair<InputKind, std::string>, std::size_t> listed;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        listed[{inputs[i].kind, inputs[i].name}] = i;
    }
    for (const Variable& variable : parsed.globals) {
        if (variable.block.starts_with("Lab")) { // The library's own blocks are filled whole.
            continue;
        }
        forEachLeaf(
            parsed, variable, mostLeaves, [&](const std::string& name, const std::string& type) {
                const auto kind = inputKindOf(variable, parsed.stage, type);
                if (!kind || (kind == InputKind::Varying) != varyings) {
                    return;
                }
                Input input{.kind = *kind,
                            .name = name,
                            .type = type,
                            .place = parsed.source.placeOf(variable.line)};
                input.isUsed = !variable.instance.empty() || parsed.mentionsOf(variable.name) > 1;
                if (const auto [other, isNew] =
                        listed.emplace(std::pair(*kind, name), inputs.size());
                    !isNew) {
                    inputs[other->second].isUsed |= input.isUsed;
                    return;
                }
                const std::string member =
                    name.substr(variable.instance.empty() ? 0 : variable.instance.size() + 1);
                input.driverName = (variable.instance.empty() ? "" : variable.block + ".") +
                                   translatedName(parsed, variable.name) +
                                   member.substr(variable.name.size());
                input.isInLibrary =
                    variable.name.starts_with("lab") &&
                    (input.place.line == 0 || input.place.file.starts_with(files.library.string()));
                const auto [general, index] = withoutIndex(name);
                input.index = index;

                const CommentText comments =
                    input.isInLibrary ? CommentText() : commentsOf(parsed, variable);
                const Dialect::Entry* entry = nullptr;
                for (const Dialect* dialect : lineage) {
                    // A uniform with a value of its own keeps it, unless its own dialect claims it.
                    const bool mayClaim = variable.initializer.empty() ||
                                          (dialect == lineage.front() && !dialect->shared);
                    for (const std::string& key : {general, withoutIndex(member).first}) {
                        entry = entry == nullptr && mayClaim && comments.annotations.empty()
                                    ? dialect->find(*kind, key, type)
                                    : entry;
                    }
                }
                if (entry == nullptr && others != nullptr && variable.initializer.empty() &&
                    comments.annotations.empty()) {
                    entry = others->agreedEntry(*kind, general, type);
                }
                const auto chosen =
                    bindings.contains(name) ? bindings.find(name) : bindings.find(general);
                input.source = chosen != bindings.end() ? chosen->second
                               : entry != nullptr       ? entry->source
                                                        : "";
                const bool isUniform = kind == InputKind::Uniform || kind == InputKind::Sampler;
                if (input.source.empty() || input.source == widgetSource ||
                    input.source.starts_with('=')) {
                    input.source = isUniform ? "" : kind == InputKind::Varying ? "one" : "color";
                    input.isLeftOver = true;
                }
                if (input.isParameter()) {
                    describeParameter(input, parsed, variable, comments, entry, files);
                    input.isLeftOver &= chosen == bindings.end();
                } else {
                    input.supply =
                        atPlace(input.place, [&] { return findSupply(*kind, input.source); });
                }
                inputs.push_back(std::move(input));
            });
    }
}

} // namespace shaderlab
