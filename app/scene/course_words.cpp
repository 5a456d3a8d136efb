#include "scene/course_words.h"

namespace shaderlab {

void CourseWords::advance() {
    const std::size_t begin = rest_.find_first_not_of(" \t\r\n\f\v");
    if (begin == std::string_view::npos) {
        word_ = rest_ = {};
        return;
    }
    line_ += static_cast<int>(std::ranges::count(rest_.substr(0, begin), '\n'));
    rest_.remove_prefix(begin);
    word_ = rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" \t\r\n\f\v{}"), 1));
    rest_.remove_prefix(word_.size());
}

std::string_view CourseWords::take() {
    const std::string_view taken = word_;
    advance();
    return taken;
}

bool CourseWords::accept(std::string_view word) {
    return word_ == word && !take().empty();
}

void CourseWords::expect(std::string_view word) {
    if (!accept(word)) {
        fail(quote(word));
    }
}

void CourseWords::fail(std::string_view expected) const {
    throw Error({"", line_}, fmt::format("expected {}, but found {}", expected,
                                         word_.empty() ? "the end of the file" : quote(word_)));
}

float CourseWords::number() {
    const auto value = parseNumber(word_);
    if (!value || std::abs(*value) > 1e15) {
        fail(contains(word_, ",") ? "a number with a decimal point and no comma"
             : value              ? "a number below 1e15"
                                  : "a number");
    }
    advance();
    return static_cast<float>(*value);
}

glm::vec3 CourseWords::vector() {
    return {number(), number(), number()}; // Braces fix the order of evaluation.
}

int CourseWords::integer(int least, int most, std::string_view what) {
    const auto value = parseNumber(word_);
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        fail(what);
    }
    advance();
    return static_cast<int>(*value);
}

float CourseWords::numberAfter(std::string_view key) {
    expect(key);
    return number();
}

glm::vec3 CourseWords::vectorAfter(std::string_view key) {
    expect(key);
    return vector();
}

glm::vec3 CourseWords::directionAfter(std::string_view key) {
    const int keyLine = line_;
    const glm::vec3 direction = vectorAfter(key);
    if (glm::length(direction) < 1e-15F) {
        throw Error({"", keyLine}, fmt::format("expected a {} that is not 0 0 0", key));
    }
    return direction;
}

} // namespace shaderlab
