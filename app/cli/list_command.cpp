#include "cli/command.h"
#include "core/json.h"
#include "geometry/shapes.h"
#include "lab/opening.h"
#include "scene/settings.h"
#include "trace/lighting.h"
#include "world/environment.h"
#include "world/textures.h"

namespace shaderlab {
namespace {

/// Each entry has a name, and may have what it takes, its default and some help.
Json listOf(const std::string& kind, Workshop& workshop) {
    Json list = Json::array();
    const auto addNames = [&](const Names& names) {
        for (const std::string& name : names) {
            list.push_back({{"name", name}});
        }
    };
    if (kind == "shaders") {
        for (const std::string& shader : workshop.shaders.builtInNames()) {
            const SharedEffect effect = workshop.shaders.load(shader, {});
            list.push_back(
                {{"name", shader}, {"help", effect->description}, {"settings", Json::array()}});
            for (const Input& input : effect->inputs) {
                if (input.isParameter()) {
                    list.back()["settings"].push_back("shader." + input.name);
                }
            }
        }
    } else if (kind == "settings") {
        std::vector<SettingInfo> settings = listSettings();
        settings.push_back({"trace.model", "one of " + join(traceModelNames(), ", "), "",
                            "What the tracer does in place of the shader"});
        settings.push_back({"shader.NAME", "its type's value", "",
                            "A shader's own uniform; 'shaderlab check SHADER' lists them"});
        settings.push_back({"bind.NAME", "a source, or widget", "",
                            "What a shader's input gets; see 'shaderlab list sources'"});
        for (const SettingInfo& setting : settings) {
            list.push_back({{"name", setting.name},
                            {"takes", setting.takes},
                            {"default", setting.usual},
                            {"help", setting.help}});
        }
    } else if (kind == "sources") {
        for (const auto& [input, label] : {std::pair(InputKind::Uniform, "uniform"),
                                           {InputKind::Sampler, "sampler"},
                                           {InputKind::Attribute, "attribute"},
                                           {InputKind::Varying, "varying"}}) {
            for (const SupplyInfo& supply : supplies(input)) {
                list.push_back({{"name", supply.name}, {"takes", label}, {"help", supply.help}});
            }
        }
    } else if (kind == "textures") {
        addNames(builtInTextureNames());
        addNames(builtInEnvironmentNames());
    } else {
        addNames(kind == "meshes"   ? builtInMeshNames()
                 : kind == "scenes" ? exampleNames(workshop.assets)
                                    : workshop.shaders.dialects().names());
    }
    return list;
}

void printEntry(const Json& entry) {
    Names details;
    for (const char* key : {"takes", "default"}) {
        if (const std::string detail = entry.value(key, ""); !detail.empty()) {
            details.push_back((key[0] == 'd' ? "default " : "") + detail);
        }
    }
    std::ranges::copy(entry.value("settings", Names()), std::back_inserter(details));
    const std::string help = entry.value("help", "");
    const std::string line = fmt::format(
        "{:<{}} {}{}", entry["name"].get<std::string>(), entry.contains("takes") ? 32 : 12,
        entry.contains("settings") ? help.substr(0, help.find(". ")) : help,
        details.empty() ? "" : " [" + join(details, "; ") + "]");
    fmt::print("{}\n", trim(line));
}

class ListCommand : public Command {
public:
    ListCommand() {
        name = "list";
        help = "Name what is built in, and every setting";
        options = {{"KIND", &kind_, join(kinds_, ", ") + " (default: the first four)"},
                   {"--json", &json_, "Print JSON"}};
    }

    ExitStatus run() override {
        if (!kind_.empty() && !isListed(kind_, kinds_)) {
            throw Error(unknownName("list", kind_, kinds_));
        }
        Workshop workshop;
        Json all;
        for (const std::string& kind :
             kind_.empty() ? Names(kinds_.begin(), kinds_.begin() + 4) : Names{kind_}) {
            all[kind] = listOf(kind, workshop);
            if (!json_) {
                fmt::print("{}", kind_.empty()
                                     ? fmt::format("{}# {}\n", all.size() > 1 ? "\n" : "", kind)
                                     : "");
                std::for_each(all[kind].begin(), all[kind].end(), printEntry);
            }
        }
        fmt::print("{}", json_ ? formatJson(kind_.empty() ? all : all[kind_]) : "");
        return Done;
    }

private:
    const Names kinds_{"shaders",  "meshes",   "scenes", "settings",
                       "textures", "dialects", "sources"};
    std::string kind_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> listCommand() {
    return std::make_unique<ListCommand>();
}

} // namespace shaderlab
