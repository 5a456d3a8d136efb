#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shaderlab {

using Names = std::vector<std::string>;

std::string_view trim(std::string_view text);
/// The pieces between separators, trimmed, empty ones too.
Names split(std::string_view text, char separator);
/// The runs of characters between white space.
Names words(std::string_view text);
std::string join(const Names& names, std::string_view separator);
std::string lowerCase(std::string_view text);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
/// Short enough for a message, with control characters made harmless.
std::string quote(std::string_view text);

/// The whole text as one finite number, in any locale.
std::optional<double> parseNumber(std::string_view text);
/// The value of a flag. Anything else than a number in the range is an error that says so.
double parseFlagNumber(std::string_view flag, std::string_view text, double least, double most,
                       bool whole);
/// The double whose digits are the fewest that read back as this float.
double shortestDecimal(float value);

/// `unknown KIND 'name'`, with the nearest known name or, for few names, all of them.
std::string unknownName(std::string_view kind, std::string_view name, const Names& known);

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

inline bool isListed(std::string_view name, const Names& names) {
    return std::ranges::find(names, name) != names.end();
}

} // namespace shaderlab
