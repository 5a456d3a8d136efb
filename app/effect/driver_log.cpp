#include "effect/translator.h"

#include <cstdio>

namespace shaderlab {

Diagnostics parseDriverLog(std::string_view log) {
    Diagnostics diagnostics;
    for (const std::string& line : split(log, '\n')) {
        int number = 0;
        int end = 0;
        for (const char* form : {"%*d:%9d(%*d)%n", "%*d(%9d)%n", "%*[A-Z]: %*d:%9d%n"}) {
            if (end == 0 && std::sscanf(line.c_str(), form, &number, &end) != 1) {
                end = 0;
            }
        }
        std::string_view cause = std::string_view(line).substr(end);
        cause.remove_prefix(std::min(cause.find_first_not_of(" :"), cause.size()));
        bool isWarning = line.starts_with("WARNING");
        const std::string label =
            lowerCase(cause.substr(0, std::min<std::size_t>(cause.find(':'), 24)));
        if (contains(cause, ":") && (label.starts_with("error") || label.starts_with("warning") ||
                                     label.starts_with("preprocessor"))) {
            isWarning |= contains(label, "warning");
            cause = trim(cause.substr(cause.find(':') + 1));
        }
        // NVIDIA heads a linker's log with "Vertex info" and a rule.
        if (!cause.empty() && !cause.starts_with("---") && !cause.ends_with(" info")) {
            diagnostics.push_back({isWarning ? Severity::Warning : Severity::Error,
                                   {"", end > 0 ? number : 0},
                                   replaceAll(cause, "lab_", "")});
        }
    }
    return diagnostics;
}

} // namespace shaderlab
