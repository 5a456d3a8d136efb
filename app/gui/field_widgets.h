// Widgets made from the same lists of fields as JSON and --set.
#pragma once

#include "gui/widgets.h"

namespace shaderlab {

/// For a field that names something: what it may name.
using NameChoices = std::map<std::string_view, Names>;

/// A labelled row. True if the value changed. `onFile` is for a path that is picked in a dialog,
/// by when the field is long gone.
bool editField(Ui& ui, const Field& field,
               const std::function<void(const std::string&)>& onFile = {},
               const NameChoices& choices = {});

/// The fields whose keys are in `keys`, between spaces, in that order.
bool editFields(Ui& ui, const Fields& fields, std::string_view keys,
                const NameChoices& choices = {});

/// Reports a new name only once the user has finished typing it.
std::optional<std::string> editName(Ui& ui, const std::string& name);

/// "normal_map" as "Normal map".
std::string labelOf(std::string_view key);

} // namespace shaderlab
