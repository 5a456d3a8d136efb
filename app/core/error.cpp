#include "core/error.h"

namespace shaderlab {

const char* Diagnostic::severityName() const {
    return severity == Severity::Error     ? "error"
           : severity == Severity::Warning ? "warning"
                                           : "note";
}

std::string Diagnostic::text() const {
    return fmt::format("{}{}: {}: {}", place.file.empty() ? "shaderlab" : place.file,
                       place.line > 0 ? fmt::format(":{}", place.line) : "", severityName(), cause);
}

Diagnostic diagnosticOf(const std::exception& exception) {
    if (const auto* error = dynamic_cast<const Error*>(&exception)) {
        return error->diagnostic();
    }
    const bool outOfMemory = dynamic_cast<const std::bad_alloc*>(&exception) != nullptr;
    return {Severity::Error, {}, outOfMemory ? "not enough memory" : exception.what()};
}

} // namespace shaderlab
