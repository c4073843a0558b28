#include "store/field.hpp"

#include "store/kept_file.hpp"

#include <nlohmann/json.hpp>

namespace td {
namespace {

nlohmann::json parsed_json(std::string_view text) {
    try {
        return nlohmann::json::parse(text);
    } catch (const Json::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw InputError("it is cut short, or is not JSON, at line " + std::to_string(line));
    } catch (const Json::out_of_range&) {
        throw InputError("it holds a number that is too large");
    }
}

/// A flow and a mod are named after their files, and a file's name need not be UTF-8.
std::string dumped(const Json& value, Spacing spacing) {
    return value.dump(spacing == Spacing::ForPeople ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

} // namespace

Field Field::of(const Json& value) {
    return {std::make_shared<const Value>(value), ""};
}

Field Field::parse(std::string_view text, int newest) {
    const Field file(std::make_shared<const Value>(parsed_json(text)), "");
    if (file["format"].integer(1) > newest) throw NewerFormat("the format is newer than this release");
    return file;
}

void Field::fail(std::string_view cause) const {
    throw InputError("'" + key_ + "' " + std::string(cause));
}

Field Field::operator[](std::string_view key) const {
    if (const std::optional<Field> found = find(key)) return *found;
    throw InputError("'" + std::string(key) + "' is missing");
}

std::optional<Field> Field::find(std::string_view key) const {
    const auto found = value_->find(key);
    if (found == value_->end() || found->is_null()) return std::nullopt;
    return Field({value_, &*found}, std::string(key));
}

std::vector<Field> Field::items() const {
    if (!value_->is_structured()) fail("is not a list");
    std::vector<Field> all;
    for (const auto& item : value_->items())
        all.push_back({{value_, &item.value()}, value_->is_object() ? item.key() : key_});
    return all;
}

bool Field::flag() const {
    if (!value_->is_boolean()) fail("is neither true nor false");
    return value_->get<bool>();
}

int Field::integer(int low, int high) const {
    if (!value_->is_number_integer()) fail("is not a whole number");
    const auto number = value_->get<double>();
    if (number < low || number > high)
        fail("is not from " + std::to_string(low) + " to " + std::to_string(high));
    return static_cast<int>(number);
}

std::string Field::text() const {
    if (!value_->is_string()) fail("is not text");
    return value_->get<std::string>();
}

std::vector<std::string> Field::texts() const {
    std::vector<std::string> all;
    for (const Field& item : items()) all.push_back(item.text());
    return all;
}

std::uint64_t Field::wide() const {
    const std::optional<std::uint64_t> number = number_in(text());
    if (!number) fail("is not a number");
    return *number;
}

Point Field::point(Rect within) const {
    const std::vector<int> numbers = coordinates(2);
    const Point point{numbers[0], numbers[1]};
    if (!within.contains(point)) fail("is out of place");
    return point;
}

Rect Field::rect(Rect within) const {
    const std::vector<int> numbers = coordinates(4);
    const Rect rect{numbers[0], numbers[1], numbers[2], numbers[3]};
    if (rect.empty() || !within.encloses(rect)) fail("is out of place");
    return rect;
}

std::size_t Field::one_of(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) fail("is an unknown word");
    return found - names.begin();
}

std::vector<int> Field::coordinates(std::size_t count) const {
    std::vector<int> numbers;
    for (const Field& item : items()) numbers.push_back(item.integer());
    if (numbers.size() != count) fail("has the wrong length");
    return numbers;
}

Json json_of(Point point) {
    return {point.x, point.y};
}

Json json_of(Rect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

std::string stored_text(int format, const Json& body, Spacing spacing) {
    Json file{{"format", format}};
    file.update(body);
    return dumped(file, spacing) + '\n';
}

std::string as_stored(const std::string& text) {
    return parsed_json(dumped(text, Spacing::OneLine)).get<std::string>();
}

} // namespace td
