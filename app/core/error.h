#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

namespace shaderlab {

struct Place {
    std::string file;
    int line = 0; // 0 where the message is about the whole file.

    bool operator==(const Place&) const = default;
};

enum class Severity { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    Place place;
    std::string cause;

    bool operator==(const Diagnostic&) const = default;
    const char* severityName() const;
    /// `file:line: error: cause`, as editors expect.
    std::string text() const;
};

using Diagnostics = std::vector<Diagnostic>;

inline bool hasErrors(const Diagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics,
                               [](const Diagnostic& d) { return d.severity == Severity::Error; });
}

/// Bad input of any kind. Caught where a command or an action begins.
class Error : public std::runtime_error {
public:
    Error(Place where, const std::string& cause) : runtime_error(cause), place(std::move(where)) {}
    explicit Error(const std::string& cause) : runtime_error(cause) {}

    Diagnostic diagnostic() const { return {Severity::Error, place, what()}; }

    Place place;
};

/// What to tell the user about any exception.
Diagnostic diagnosticOf(const std::exception& exception);

/// Runs `work`, and gives any error that does not yet say where it happened this place.
template <typename Work>
auto atPlace(const Place& place, Work&& work) {
    try {
        return work();
    } catch (Error& error) {
        if (error.place.file.empty()) {
            error.place = {place.file, error.place.line > 0 ? error.place.line : place.line};
        }
        throw;
    }
}

} // namespace shaderlab
