#include "core/fields.h"

#include "core/error.h"

#include <fmt/ranges.h>

#include <cmath>

namespace shaderlab {
namespace {

std::optional<bool> asFlag(const Value& value) {
    const std::string text = lowerCase(toText(value));
    if (isOneOf(text, {"true", "on", "yes", "1"})) {
        return true;
    }
    return isOneOf(text, {"false", "off", "no", "0"}) ? std::optional(false) : std::nullopt;
}

std::optional<Numbers> asNumbers(const Value& value, std::size_t count, const Range& range) {
    const auto* given = std::get_if<Numbers>(&value);
    auto numbers = given != nullptr ? *given : parseNumbers(toText(value));
    if (numbers && numbers->size() == 1 && count <= 4) {
        numbers = Numbers(count, numbers->front()); // A grey, or an even scale.
    }
    const auto fits = [&](double x) {
        return std::abs(x) < 1e38 && static_cast<float>(x) >= range.least &&
               static_cast<float>(x) <= range.most;
    };
    return numbers && numbers->size() == count && std::ranges::all_of(*numbers, fits)
               ? numbers
               : std::nullopt;
}

} // namespace

bool Field::trySet(const Value& value) const {
    switch (kind) {
    case FieldKind::Flag:
        if (const auto flag = asFlag(value)) {
            *std::get<bool*>(member) = *flag;
            return true;
        }
        return false;
    case FieldKind::Integer:
        if (const auto n = asNumbers(value, 1, range);
            n && std::abs(n->front()) <= 2147483647 && n->front() == std::floor(n->front())) {
            *std::get<int*>(member) = static_cast<int>(n->front());
            return true;
        }
        return false;
    case FieldKind::Choice: {
        const std::string text = toText(value);
        for (std::size_t i = 0; i < choices.size(); ++i) {
            if (lowerCase(choices[i]) == lowerCase(text) || std::to_string(i) == text) {
                *std::get<std::uint8_t*>(member) = static_cast<std::uint8_t>(i);
                return true;
            }
        }
        return false;
    }
    default: break;
    }
    if (const auto* floats = std::get_if<std::span<float>>(&member)) {
        const auto numbers = asNumbers(value, floats->size(), range);
        if (numbers) {
            std::ranges::transform(*numbers, floats->begin(),
                                   [](double x) { return static_cast<float>(x); });
        }
        return numbers.has_value();
    }
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr) {
        *std::get<std::string*>(member) = *text;
    }
    return text != nullptr;
}

Value Field::get() const {
    switch (kind) {
    case FieldKind::Flag: return *std::get<bool*>(member);
    case FieldKind::Integer: return Numbers{static_cast<double>(*std::get<int*>(member))};
    case FieldKind::Choice: return std::string(choices.at(*std::get<std::uint8_t*>(member)));
    default: break;
    }
    if (const auto* floats = std::get_if<std::span<float>>(&member)) {
        Numbers numbers;
        for (const float x : *floats) {
            numbers.push_back(x == 0 || x == 1 ? x + 0.0F : shortestDecimal(x));
        }
        return numbers;
    }
    return *std::get<std::string*>(member);
}

void Field::set(const Value& value) const {
    if (!trySet(value)) {
        throw Error(fmt::format("{} takes {}, not {}", key, expected(), quote(toText(value))));
    }
}

std::string Field::expected() const {
    const bool hasLeast = range.least > -largestNumber;
    const std::string bounds = range.most < largestNumber
                                   ? fmt::format(" from {} to {}", range.least, range.most)
                               : hasLeast ? fmt::format(" of at least {}", range.least)
                                          : "";
    switch (kind) {
    case FieldKind::Flag: return "true or false";
    case FieldKind::Integer: return "a whole number" + bounds;
    case FieldKind::Choice: return fmt::format("one of {}", fmt::join(choices, ", "));
    case FieldKind::Text: return "a name";
    default: break;
    }
    if (isPath()) {
        return "a file or a built-in name";
    }
    const std::size_t count = std::get<std::span<float>>(member).size();
    if (kind == FieldKind::Color) {
        return count == 3 ? "r,g,b" : "r,g,b,a";
    }
    return (count == 1 ? "a number" : fmt::format("{} numbers", count)) + bounds;
}

const Field* Fields::find(std::string_view key) const {
    const auto found = std::ranges::find(list, key, &Field::key);
    return found == list.end() ? nullptr : &*found;
}

const Field& Fields::at(std::string_view key) const {
    const Field* field = find(key);
    if (field == nullptr) {
        throw Error(unknownName("key", key, keys()));
    }
    return *field;
}

Names Fields::keys() const {
    Names names;
    for (const Field& field : list) {
        names.emplace_back(field.key);
    }
    return names;
}

std::string toText(const Value& value) {
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return fmt::format("{}", fmt::join(*numbers, ","));
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    return std::get<std::string>(value);
}

std::optional<Numbers> parseNumbers(std::string_view text) {
    Numbers numbers;
    for (const std::string& piece : split(text, ',')) {
        const auto number = parseNumber(piece);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace shaderlab
