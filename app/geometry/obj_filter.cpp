#include "geometry/obj_filter.h"

#include "core/error.h"
#include "core/text.h"

#include <array>

namespace shaderlab {
namespace {

enum Kind : unsigned char { Blank = 0, Digit = 1, Sign = 2, Fraction = 4, Slash = 8, Other = 16 };

constexpr auto kinds = [] {
    std::array<unsigned char, 256> table{};
    table.fill(Other);
    for (char digit = '0'; digit <= '9'; ++digit) {
        table[digit] = Digit;
    }
    table[' '] = table['\t'] = Blank;
    table['+'] = table['-'] = Sign;
    table['.'] = table['e'] = table['E'] = Fraction;
    table['/'] = Slash;
    return table;
}();

/// Counts the words, each of which must have a digit and nothing but `allowed` characters.
int countNumbers(std::string_view text, unsigned allowed, std::size_t& endOfThird) {
    int count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t begin = at;
        unsigned seen = 0;
        for (unsigned kind = 0;
             at < text.size() && (kind = kinds[static_cast<unsigned char>(text[at])]) != Blank;
             ++at) {
            seen |= kind;
        }
        if (seen == 0) {
            continue;
        }
        const std::string_view word = text.substr(begin, at - begin);
        if ((seen & ~allowed) != 0 || (seen & Digit) == 0) {
            throw Error(
                contains(word, ",")
                    ? quote(word) +
                          " has a comma; OBJ needs decimal points, and spaces between numbers"
                    : quote(word) + " is not a number");
        }
        if ((allowed & Slash) != 0 && word.size() > 9) { // The library's atoi would wrap around.
            for (std::size_t from = 0, to = 0; from < word.size(); from = to + 1) {
                to = std::min(word.find('/', from), word.size());
                if (to - from > 9 &&
                    std::abs(parseNumber(word.substr(from, to - from)).value_or(0)) > 2e9) {
                    throw Error("the index in " + quote(word) + " is out of range");
                }
            }
        }
        endOfThird = ++count == 3 ? at : endOfThird;
    }
    return count;
}

void filterLine(std::string_view line, std::string& out) {
    const auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
    const auto begin = std::ranges::find_if_not(line, isBlank);
    const auto end = std::find_if(begin, line.end(), isBlank);
    const std::string_view keyword(begin, end);
    std::string_view rest(end, line.end());
    std::size_t third = 0;
    if (keyword == "v") {
        rest = rest.substr(0, rest.find('#'));
        const int count = countNumbers(rest, Digit | Sign | Fraction, third);
        if (count < 3) {
            throw Error("a vertex needs three coordinates");
        }
        out.append("v").append(rest.substr(0, third));
        if (count >= 6) {
            rest.remove_prefix(third);
            countNumbers(rest, Digit | Sign | Fraction, third);
            out.append("\nv").append(rest.substr(0, third)).append(" 0");
        }
    } else if (keyword == "f") {
        rest = rest.substr(0, rest.find('#'));
        if (countNumbers(rest, Digit | Sign | Slash, third) < 3) {
            throw Error("a face needs at least three corners");
        }
        out.append("f").append(rest);
    } else if (keyword == "vn" || keyword == "vt") {
        rest = rest.substr(0, rest.find('#'));
        if (rest.find(',') != std::string_view::npos) { // Exporters' "nan" is only a lost normal.
            countNumbers(rest, Digit | Sign | Fraction, third);
        }
        out.append(keyword).append(" ").append(rest);
    } else if (keyword == "s") {
        out.append("g ").append(rest);
    } else if (keyword == "mtllib" || keyword == "usemtl") {
        out.append(keyword == "mtllib" ? "o " : "usemtl ")
            .append(trim(rest.substr(0, rest.find(" #"))));
    } else {
        return;
    }
    out += '\n';
}

} // namespace

std::string filterObj(std::string_view text) {
    std::string out;
    out.reserve(text.size());
    std::string continued;
    for (int number = 1; !text.empty() || !continued.empty(); ++number) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        while (line.ends_with(' ') || line.ends_with('\t')) {
            line.remove_suffix(1);
        }
        if (line.ends_with('\\') && !contains(line, "#")) {
            continued.append(line.substr(0, line.size() - 1)).append(" ");
            continue;
        }
        try {
            filterLine(continued.empty() ? line : continued.append(line), out);
        } catch (Error& error) {
            error.place.line = number;
            throw;
        }
        continued.clear();
    }
    return out;
}

} // namespace shaderlab
