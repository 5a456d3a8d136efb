#include "cli/command.h"

#include <CLI/CLI.hpp>

namespace shaderlab {
namespace {

void declare(CLI::App& app, const Option& option) {
    CLI::Option* added = std::visit(
        [&](auto* value) {
            using Type = std::remove_pointer_t<decltype(value)>;
            if constexpr (std::is_same_v<Type, bool>) {
                return app.add_flag(option.names, *value, option.help);
            } else if constexpr (std::is_arithmetic_v<Type>) {
                // The library's own reading would follow the locale.
                const auto read = [&option, value](const std::string& text) {
                    *value = static_cast<Type>(parseFlagNumber(split(option.names, ',').back(),
                                                               text, option.least, option.most,
                                                               std::is_integral_v<Type>));
                };
                return app.add_option_function<std::string>(option.names, read, option.help);
            } else {
                return app.add_option(option.names, *value, option.help);
            }
        },
        option.value);
    if (!std::holds_alternative<bool*>(option.value)) {
        const bool isRepeated = std::holds_alternative<Names*>(option.value);
        added->type_name(option.placeholder)->required(option.required);
        if (option.names.starts_with('-')) { // One value each time, so that files may follow.
            added->allow_extra_args(false)->expected(1)->multi_option_policy(
                isRepeated ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::TakeLast);
        }
    }
}

void refuseUnknownFlags(const Command& command, const Names& arguments) {
    Names known{"-h", "--help", "--version"};
    for (const Option& option : command.options) {
        std::ranges::copy_if(split(option.names, ','), std::back_inserter(known),
                             [](const std::string& name) { return name.starts_with('-'); });
    }
    for (auto argument = arguments.begin(); argument != arguments.end() && *argument != "--";
         ++argument) {
        if (const std::string flag = argument->substr(0, argument->find('='));
            flag.starts_with("--") && !isListed(flag, known)) {
            throw Error(unknownName("flag", flag, known));
        }
    }
}

} // namespace

int runCommandLine(int count, char** arguments) {
    std::array commands{windowCommand(),  renderCommand(false), renderCommand(true), saveCommand(),
                        infoCommand(),    checkCommand(),       probeCommand(),      gridCommand(),
                        compareCommand(), gradeCommand(),       gradeOneCommand(),   listCommand()};
    Names rest(arguments + 1, arguments + count);
    Command* command = commands.front().get();
    Names names;
    std::string listing = "Commands (each has --help):\n";
    for (const auto& other : std::span(commands).subspan(1)) {
        command = !rest.empty() && rest.front() == other->name ? other.get() : command;
        if (!other->help.empty()) {
            names.push_back(other->name);
            listing += fmt::format("  {:<9}{}\n", other->name, other->help);
        }
    }
    if (!command->name.empty()) {
        rest.erase(rest.begin());
        tuneHeapForShortRun();
    } else if (!rest.empty() && !rest.front().starts_with('-') && isBuiltInName(rest.front()) &&
               !fs::exists(rest.front())) {
        throw Error(unknownName("command", rest.front(), names));
    }
    CLI::App app(command->help, std::string(trim("shaderlab " + command->name)));
    app.set_version_flag("--version", "shaderlab " SHADERLAB_VERSION);
    app.footer((command->name.empty() ? listing + "\n" : "") +
               "Exit status: 0 done; 1 a shader did not compile, or a comparison failed; 2 bad "
               "usage or input.");
    for (const Option& option : command->options) {
        declare(app, option);
    }
    refuseUnknownFlags(*command, rest);
    try {
        std::ranges::reverse(rest); // As the library takes them.
        app.parse(rest);
    } catch (const CLI::Success& request) {
        return app.exit(request);
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; see '{} --help'", error.what(), app.get_name()));
    }
    return command->run();
}

} // namespace shaderlab
