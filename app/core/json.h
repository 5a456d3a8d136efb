#pragma once

#include "core/fields.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace shaderlab {

using Json = nlohmann::ordered_json;

/// A value in a JSON text that people edit by hand. Every error names its line and its path.
class JsonValue {
public:
    /// Parses `text`, and hands its root to `read`.
    static void parse(std::string_view text, const std::function<void(const JsonValue&)>& read);

    bool isText() const { return json_->is_string(); }
    std::optional<JsonValue> find(const std::string& key) const;
    void forEachMember(const std::function<void(const std::string&, const JsonValue&)>& read) const;
    void forEachItem(const std::function<void(const JsonValue&)>& read) const;
    std::string text() const;
    /// One text, or a list of them.
    Names texts() const;
    Value value() const;

    /// Runs `read`, and blames this value for any error.
    void blame(const std::function<void()>& read) const;
    [[noreturn]] void fail(const std::string& cause) const;

private:
    JsonValue(const nlohmann::json& json, std::string_view source, const JsonValue* parent,
              std::string step)
        : json_(&json), source_(source), parent_(parent), step_(std::move(step)) {}

    const nlohmann::json* json_;
    std::string_view source_;
    const JsonValue* parent_;
    std::string step_; // ".key" or "[index]"
};

Json toJson(const Value& value);
/// Indented, with lists of plain values on one line.
std::string formatJson(const Json& json);

} // namespace shaderlab
