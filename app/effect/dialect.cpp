#include "effect/dialect.h"

#include "core/json.h"

namespace shaderlab {
namespace {

constexpr std::string_view fallbackDialect = "common";

/// A key is `TYPE|TYPE NAME|NAME`.
void readInputs(const JsonValue& table, InputKind tableKind, bool hostDeclares, Dialect& dialect) {
    table.forEachMember([&](const std::string& key, const JsonValue& value) {
        const Names parts = words(key);
        if (parts.size() != 2) {
            throw Error("expected a type and a name, such as \"vec3 lightPos\"");
        }
        Dialect::Entry entry{tableKind, split(parts[0], '|'), value.text()};
        for (const std::string& type : entry.types) {
            if (glslType(type).base == GlslType::Unknown) {
                throw Error(quote(type) + " is not a GLSL type");
            }
            entry.kind = glslType(type).base == GlslType::Sampler ? InputKind::Sampler : entry.kind;
        }
        if (!entry.source.starts_with('=')) {
            findSupply(entry.kind, entry.source);
        }
        for (const std::string& name : split(parts[1], '|')) {
            dialect.inputs.emplace(withoutIndex(name).first, entry);
            if (hostDeclares && tableKind != InputKind::Varying) {
                dialect.declarations.emplace(
                    name.substr(0, name.find('[')),
                    fmt::format("{} {} {};",
                                tableKind == InputKind::Attribute ? "attribute" : "uniform",
                                entry.types[0], name));
            }
        }
    });
}

void readDefinitions(const JsonValue& table, Definitions& definitions) {
    table.forEachMember([&](const std::string& name, const JsonValue& code) {
        definitions[name] = join(code.texts(), "\n");
    });
}

struct Evidence {
    InputKind kind;
    std::string name;
    std::string type;
};

std::vector<Evidence> declaredInputs(const std::vector<SharedSource>& stages) {
    const bool hasVertexStage = stages.front()->stage == Stage::Vertex;
    std::vector<Evidence> inputs;
    for (const SharedSource& stage : stages) {
        for (const Variable& variable : stage->globals) {
            forEachLeaf(*stage, variable, 64,
                        [&](const std::string& name, const std::string& type) {
                            const auto kind = inputKindOf(variable, stage->stage, type);
                            auto [general, index] = withoutIndex(name);
                            // A uniform with a value of its own says nothing of the host.
                            if (kind && index <= 0 && variable.initializer.empty() &&
                                !(kind == InputKind::Varying && hasVertexStage)) {
                                inputs.push_back({*kind, std::move(general), type});
                            }
                        });
        }
    }
    return inputs;
}

} // namespace

const Dialect::Entry* Dialect::find(InputKind kind, std::string_view input,
                                    std::string_view type) const {
    const auto [begin, end] = inputs.equal_range(input);
    const auto found = std::find_if(begin, end, [&](const auto& e) {
        return e.second.kind == kind && isListed(type, e.second.types);
    });
    return found == end ? nullptr : &found->second;
}

Dialect parseDialect(std::string_view json) {
    Dialect dialect;
    JsonValue::parse(json, [&](const JsonValue& root) {
        const auto flag = root.find("host_declares");
        const bool hostDeclares = flag && flag->value() == Value(true);
        std::string description;
        bool unused = false;
        Fields fields;
        fields.text("name", dialect.name, "");
        fields.text("description", description, "");
        fields.text("inherits", dialect.inherits, "");
        fields.text("entry", dialect.entry, "");
        fields.flag("fullscreen", dialect.fullscreen, "");
        fields.flag("shared", dialect.shared, "");
        fields.flag("host_declares", unused, "");
        root.forEachMember([&](const std::string& key, const JsonValue& value) {
            if (key == "attributes" || key == "uniforms" || key == "varyings") {
                readInputs(value,
                           key[0] == 'a'   ? InputKind::Attribute
                           : key[0] == 'u' ? InputKind::Uniform
                                           : InputKind::Varying,
                           hostDeclares, dialect);
            } else if (key == "declarations" || key == "defines") {
                readDefinitions(value, key == "defines" ? dialect.defines : dialect.declarations);
            } else if (key == "main") {
                dialect.main = join(value.texts(), "\n");
            } else {
                fields.at(key).set(value.value());
            }
        });
        if (dialect.name.empty()) {
            root.fail("a dialect needs a \"name\"");
        }
    });
    return dialect;
}

void Dialects::addFolder(const fs::path& folder, bool onlyMarked, const ShaderFiles& files,
                         std::set<fs::path>& touched) {
    for (const fs::path& path : listFolder(folder)) {
        if (path.string().ends_with(onlyMarked ? ".dialect.json" : ".json")) {
            touched.insert(path);
            addFile(path, files);
        }
    }
}

const Dialect& Dialects::addFile(const fs::path& path, const ShaderFiles& files) {
    auto dialect = std::make_shared<Dialect>(
        atPlace({path.string()}, [&] { return parseDialect(files.read(path)); }));
    dialect->isUsers = path.parent_path().parent_path() != files.library.parent_path();
    std::erase_if(dialects_, [&](const auto& other) { return other->name == dialect->name; });
    return *dialects_.emplace_back(std::move(dialect));
}

const Dialect& Dialects::named(std::string_view name) const {
    const auto letters = [](std::string_view text) { // So that "threejs" and "Three.js" both do.
        std::string plain = lowerCase(text);
        std::erase_if(plain, [](char c) { return c == '.' || c == '-' || c == '_' || c == ' '; });
        return plain;
    };
    for (const auto& dialect : dialects_) {
        if (letters(dialect->name) == letters(name)) {
            return *dialect;
        }
    }
    throw Error(unknownName("dialect", name, names()));
}

Names Dialects::names() const {
    Names all;
    for (const auto& dialect : dialects_) {
        all.push_back(dialect->name);
    }
    return all;
}

std::vector<const Dialect*> Dialects::lineage(const Dialect& dialect, bool shared) const {
    std::vector<const Dialect*> line{&dialect};
    while (!line.back()->inherits.empty() && line.size() <= dialects_.size()) {
        line.push_back(&named(line.back()->inherits));
    }
    for (const auto& other : dialects_) {
        if (shared && other->shared) {
            line.push_back(other.get());
        }
    }
    return line;
}

const Dialect::Entry* Dialects::agreedEntry(InputKind kind, std::string_view input,
                                            std::string_view type) const {
    const Dialect::Entry* agreed = nullptr;
    for (const auto& dialect : dialects_) {
        if (const Dialect::Entry* entry = dialect->find(kind, input, type)) {
            if (agreed != nullptr && agreed->source != entry->source) {
                return nullptr;
            }
            agreed = entry;
        }
    }
    return agreed;
}

const Dialect& Dialects::recognise(const std::vector<SharedSource>& stages) const {
    const std::vector<Evidence> inputs = declaredInputs(stages);
    const ParsedSource& last = *stages.back();
    const Dialect* best = &named(fallbackDialect);
    std::pair bestRank(false, 0);
    for (const auto& dialect : dialects_) {
        const auto line = lineage(*dialect, false);
        int own = 0;
        int inherited = 0;
        for (const Evidence& input : inputs) {
            const auto knows = [&](const Dialect* d) {
                return d->find(input.kind, input.name, input.type) != nullptr;
            };
            const auto owner = std::ranges::find_if(line, knows);
            const bool isNew = owner == line.begin() && std::none_of(owner + 1, line.end(), knows);
            (isNew ? own : inherited) += owner != line.end() ? 1 : 0;
        }
        for (const auto& [name, code] : dialect->declarations) { // It cannot compile without these.
            for (const SharedSource& stage : stages) {
                own += usesUndeclared(*stage, name) &&
                               (stage->stage == Stage::Vertex || !code.starts_with("attribute"))
                           ? 4
                           : 0;
            }
        }
        if (!dialect->entry.empty()) {
            const bool isEntry = last.declaredNames.contains(dialect->entry) ||
                                 last.source.macros.contains(dialect->entry);
            own += isEntry && last.findFunction("main") == nullptr ? 1000 : 0;
        }
        // A shared dialect's names bind anyway, so it only gives its name where no other fits.
        const std::pair rank(!dialect->shared,
                             dialect->name == fallbackDialect ? 0 : own + inherited);
        if (own > 0 && rank >= bestRank && (rank > bestRank || dialect->isUsers)) {
            best = dialect.get();
            bestRank = rank;
        }
    }
    return *best;
}

Definitions Dialects::defines() const {
    Definitions all;
    for (const auto& dialect : dialects_) {
        all.insert(dialect->defines.begin(), dialect->defines.end());
    }
    return all;
}

std::pair<std::string, int> withoutIndex(std::string_view name) {
    const std::size_t open = name.find('[');
    const std::size_t close = name.find(']', open);
    if (close == std::string_view::npos) {
        return {std::string(name), -1};
    }
    const double index = parseNumber(name.substr(open + 1, close - open - 1)).value_or(0);
    return {fmt::format("{}{}", name.substr(0, open + 1), name.substr(close)),
            static_cast<int>(std::clamp(index, 0.0, 1e9))};
}

std::optional<InputKind> inputKindOf(const Variable& variable, Stage stage,
                                     std::string_view leafType) {
    const GlslType type = glslType(leafType);
    if (variable.storage == Storage::Uniform && type.base != GlslType::Unknown) {
        return type.base == GlslType::Sampler ? InputKind::Sampler : InputKind::Uniform;
    }
    if (variable.storage == Storage::In && type.isNumeric() && stage != Stage::Geometry) {
        return stage == Stage::Vertex ? InputKind::Attribute : InputKind::Varying;
    }
    return std::nullopt;
}

bool usesUndeclared(const ParsedSource& parsed, std::string_view name) {
    return parsed.mentionsOf(name) > 0 && !parsed.declaredNames.contains(name) &&
           !parsed.source.macros.contains(name);
}

} // namespace shaderlab
