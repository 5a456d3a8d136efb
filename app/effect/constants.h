#pragma once

#include "core/fields.h"
#include "effect/lexer.h"

#include <map>

namespace shaderlab {

/// From the name of a macro or a constant to the text of its value.
using Definitions = std::map<std::string, std::string, std::less<>>;

/// The value of an initialiser or an array's size, where it is plain arithmetic.
std::optional<Numbers> evaluateConstant(std::string_view expression,
                                        const Definitions& definitions);

/// The condition of an #if, in which an unknown name counts as 0.
bool evaluateCondition(std::string_view expression, const Definitions& macros);

} // namespace shaderlab
