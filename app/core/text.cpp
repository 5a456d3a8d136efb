#include "core/text.h"

#include "core/error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <cmath>
#include <numeric>

namespace shaderlab {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n\f\v";
constexpr std::size_t longestQuote = 80;

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
    const auto first = text.find_first_not_of(whiteSpace);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(whiteSpace) - first + 1);
}

Names split(std::string_view text, char separator) {
    Names pieces;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        pieces.emplace_back(trim(text.substr(begin, end - begin)));
        begin = end + 1;
    }
    return pieces;
}

Names words(std::string_view text) {
    Names found;
    for (auto begin = text.find_first_not_of(whiteSpace); begin != std::string_view::npos;) {
        const auto end = text.find_first_of(whiteSpace, begin);
        found.emplace_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(whiteSpace, end);
    }
    return found;
}

std::string join(const Names& names, std::string_view separator) {
    return fmt::format("{}", fmt::join(names, separator));
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string quote(std::string_view text) {
    std::string shown(text.substr(0, longestQuote));
    for (char& c : shown) {
        c = static_cast<unsigned char>(c) < ' ' ? '?' : c;
    }
    return fmt::format("'{}{}'", shown, text.size() > longestQuote ? "..." : "");
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

double parseFlagNumber(std::string_view flag, std::string_view text, double least, double most,
                       bool whole) {
    const auto value = parseNumber(text);
    if (!value || *value < least || *value > most || (whole && *value != std::floor(*value))) {
        throw Error(fmt::format("{} takes a {}number from {} to the limit of {}, not {}", flag,
                                whole ? "whole " : "", least, most, quote(text)));
    }
    return *value;
}

double shortestDecimal(float value) {
    return parseNumber(fmt::format("{}", value + 0.0F)).value_or(value); // Adding 0 turns -0 to 0.
}

std::string unknownName(std::string_view kind, std::string_view name, const Names& known) {
    std::string message = fmt::format("unknown {} {}", kind, quote(name));
    if (known.empty()) {
        return message;
    }
    const std::string wanted = lowerCase(name.substr(0, longestQuote));
    const auto distance = [&](const std::string& other) {
        const std::string lower = lowerCase(other.substr(0, longestQuote));
        return lower.ends_with("." + wanted) ? 1 : editDistance(wanted, lower);
    };
    const std::string& nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) > 2 && known.size() <= 16) {
        return fmt::format("{}; choose from {}", message, join(known, ", "));
    }
    return fmt::format("{}; did you mean '{}'?", message, nearest);
}

} // namespace shaderlab
