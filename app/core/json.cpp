#include "core/json.h"

#include "core/error.h"

#include <sstream>

namespace shaderlab {
namespace {

int lineAt(std::string_view text, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// The library keeps no positions, so an error reads the text again as far as the path at fault.
class PathFinder : public nlohmann::json::json_sax_t {
public:
    explicit PathFinder(Names steps) : wanted_(std::move(steps)) {}

    bool null() override { return value(); }
    bool boolean(bool /*unused*/) override { return value(); }
    bool number_integer(number_integer_t /*unused*/) override { return value(); }
    bool number_unsigned(number_unsigned_t /*unused*/) override { return value(); }
    bool number_float(number_float_t /*unused*/, const string_t& /*unused*/) override {
        return value();
    }
    bool string(string_t& /*unused*/) override { return value(); }
    bool binary(binary_t& /*unused*/) override { return value(); }
    bool start_object(std::size_t /*unused*/) override { return open(-1); }
    bool start_array(std::size_t /*unused*/) override { return open(0); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(string_t& name) override {
        steps_.back() = "." + name;
        return steps_ != wanted_;
    }
    bool parse_error(std::size_t /*unused*/, const std::string& /*unused*/,
                     const nlohmann::json::exception& /*unused*/) override {
        return false;
    }

private:
    bool value() {
        if (!nextIndex_.empty() && nextIndex_.back() >= 0) {
            steps_.back() = fmt::format("[{}]", nextIndex_.back()++);
        }
        return steps_ != wanted_;
    }
    bool open(int firstIndex) {
        const bool goOn = value();
        steps_.emplace_back();
        nextIndex_.push_back(firstIndex);
        return goOn;
    }
    bool close() {
        steps_.pop_back();
        nextIndex_.pop_back();
        return true;
    }

    Names wanted_;
    Names steps_;
    std::vector<int> nextIndex_; // Negative inside an object.
};

void appendJson(std::string& out, const Json& json, int depth) {
    if (json.is_number_float() && std::isfinite(json.get<double>())) {
        out += fmt::format("{}", json.get<double>());
        return;
    }
    if (!json.is_structured()) {
        out += json.dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }
    const bool oneLine = json.empty() || (json.is_array() && !json.front().is_structured());
    const auto newLine = [&](int indent) { out.append("\n").append(2 * std::size_t(indent), ' '); };
    out += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) {
            out += oneLine ? ", " : ",";
        }
        if (!oneLine) {
            newLine(depth + 1);
        }
        if (json.is_object()) {
            appendJson(out, item.key(), 0);
            out += ": ";
        }
        appendJson(out, *item, depth + 1);
    }
    if (!oneLine) {
        newLine(depth);
    }
    out += json.is_array() ? ']' : '}';
}

} // namespace

void JsonValue::parse(std::string_view text, const std::function<void(const JsonValue&)>& read) {
    nlohmann::json root;
    try {
        root = nlohmann::json::parse(text, nullptr, true, /*ignore_comments=*/true);
    } catch (const nlohmann::json::exception& error) {
        const auto* syntax = dynamic_cast<const nlohmann::json::parse_error*>(&error);
        const std::string message = error.what(); // "[id] position: cause"
        const std::size_t cause = message.find(syntax != nullptr ? ": " : "] ") + 2;
        throw Error({"", syntax != nullptr ? lineAt(text, syntax->byte - 1) : 0},
                    message.substr(cause, 200));
    }
    read(JsonValue(root, text, nullptr, ""));
}

std::optional<JsonValue> JsonValue::find(const std::string& key) const {
    const auto found = json_->find(key);
    if (found == json_->end()) {
        return std::nullopt;
    }
    return JsonValue(*found, source_, this, "." + key);
}

void JsonValue::forEachMember(
    const std::function<void(const std::string&, const JsonValue&)>& read) const {
    if (!json_->is_object()) {
        fail("expected an object in { }");
    }
    for (const auto& item : json_->items()) {
        const JsonValue member(item.value(), source_, this, "." + item.key());
        member.blame([&] { read(item.key(), member); });
    }
}

void JsonValue::forEachItem(const std::function<void(const JsonValue&)>& read) const {
    if (!json_->is_array()) {
        fail("expected a list in [ ]");
    }
    for (std::size_t i = 0; i < json_->size(); ++i) {
        const JsonValue item((*json_)[i], source_, this, fmt::format("[{}]", i));
        item.blame([&] { read(item); });
    }
}

std::string JsonValue::text() const {
    if (!isText()) {
        fail("expected text in quotes");
    }
    return json_->get<std::string>();
}

Names JsonValue::texts() const {
    if (isText()) {
        return {text()};
    }
    Names names;
    forEachItem([&](const JsonValue& item) { names.push_back(item.text()); });
    return names;
}

Value JsonValue::value() const {
    if (json_->is_boolean()) {
        return json_->get<bool>();
    }
    if (isText()) {
        return text();
    }
    if (json_->is_number()) {
        return Numbers{json_->get<double>()};
    }
    if (!json_->is_array() ||
        !std::all_of(json_->begin(), json_->end(), [](const auto& x) { return x.is_number(); })) {
        fail("expected a number, a list of numbers, true, false, or text in quotes");
    }
    return json_->get<Numbers>();
}

void JsonValue::blame(const std::function<void()>& read) const {
    try {
        read();
    } catch (const Error& error) {
        if (error.place != Place()) {
            throw;
        }
        fail(error.what());
    }
}

void JsonValue::fail(const std::string& cause) const {
    Names steps;
    for (const JsonValue* at = this; at->parent_ != nullptr; at = at->parent_) {
        steps.insert(steps.begin(), at->step_);
    }
    std::istringstream stream{std::string(source_)};
    PathFinder finder(steps);
    nlohmann::json::sax_parse(stream, &finder, nlohmann::json::input_format_t::json, true, true);
    const auto offset =
        static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    std::string path = join(steps, "");
    path = path.size() > 100 ? "..." + path.substr(path.size() - 100)
                             : path.substr(path.empty() ? 0 : 1);
    throw Error({"", lineAt(source_, offset - 1)}, path.empty() ? cause : path + ": " + cause);
}

Json toJson(const Value& value) {
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return numbers->size() == 1 ? Json(numbers->front()) : Json(*numbers);
    }
    return std::holds_alternative<bool>(value) ? Json(std::get<bool>(value)) : Json(toText(value));
}

std::string formatJson(const Json& json) {
    std::string out;
    appendJson(out, json, 0);
    return out + "\n";
}

} // namespace shaderlab
