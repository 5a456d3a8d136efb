// Students choose these names and cause these messages, so all of it is written as plain text.
#pragma once

#include "lab/grading.h"

namespace shaderlab {

std::string gradesAsCsv(const std::vector<Grade>& grades);
/// `page` is the report's template.
std::string gradesAsHtml(const std::vector<Grade>& grades, const Names& viewNames,
                         const GradeSpec& spec, std::string_view page);

} // namespace shaderlab
