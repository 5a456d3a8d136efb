#pragma once

#include <string>
#include <string_view>

namespace shaderlab {

inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

/// Takes the first character off a text that is not empty.
inline char32_t takeCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    char32_t code = lead & (lead < 0x80 ? 0x7F : lead < 0xE0 ? 0x1F : lead < 0xF0 ? 0x0F : 0x07);
    for (text.remove_prefix(1); !text.empty() && continuesCharacter(text.front());
         text.remove_prefix(1)) {
        code = code << 6 | (text.front() & 0x3F);
    }
    return code;
}

} // namespace shaderlab
