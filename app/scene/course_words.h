#pragma once

#include "core/error.h"
#include "core/text.h"

#include <glm/glm.hpp>

namespace shaderlab {

/// Reads the words of an MIT 6.837 scene file. Each error names the line and what was expected.
class CourseWords {
public:
    explicit CourseWords(std::string_view text) : rest_(text) { advance(); }

    /// Empty at the end of the file.
    std::string_view peek() const { return word_; }
    std::string_view take();
    bool accept(std::string_view word);
    void expect(std::string_view word);
    [[noreturn]] void fail(std::string_view expected) const;
    int line() const { return line_; }

    float number();
    glm::vec3 vector();
    /// From `least` to `most`; `what` says so in an error.
    int integer(int least, int most, std::string_view what);

    float numberAfter(std::string_view key);
    glm::vec3 vectorAfter(std::string_view key);
    /// A vector that is not zero.
    glm::vec3 directionAfter(std::string_view key);

private:
    void advance();

    std::string_view rest_;
    std::string_view word_;
    int line_ = 1;
};

} // namespace shaderlab
