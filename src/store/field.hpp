#pragma once

// How the stored files spell values, in both directions.

#include "content/table.hpp"
#include "core/geometry.hpp"
#include "core/names.hpp"

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace td {

using Json = nlohmann::ordered_json;

/// No count in a file is higher, so that sums of them cannot overflow.
constexpr int highest_stored = 1'000'000'000;

/// A value in a stored file. Asking it for what it does not hold throws an InputError that names its key.
class Field {
public:
    /// Throws NewerFormat if the file's `format` is above `newest`.
    static Field parse(std::string_view text, int newest);
    /// For a value that never was in a file.
    static Field of(const Json& value);

    [[noreturn]] void fail(std::string_view cause) const;

    Field operator[](std::string_view key) const;
    /// Nothing if the key is absent or null.
    std::optional<Field> find(std::string_view key) const;
    const std::string& key() const { return key_; }
    /// A list's items, or an object's values.
    std::vector<Field> items() const;

    bool flag() const;
    int integer(int low = 0, int high = highest_stored) const;
    std::string text() const;
    std::vector<std::string> texts() const;
    /// Written as text, since many readers of JSON round numbers past 2^53.
    std::uint64_t wide() const;
    Point point(Rect within) const;
    Rect rect(Rect within) const;

    template <class Enum>
    Enum choice() const {
        return static_cast<Enum>(one_of(names_of(Enum{})));
    }
    /// A position in a list of that length.
    template <class Id>
    Id index(std::size_t length) const {
        return static_cast<Id>(integer(0, static_cast<int>(length) - 1));
    }
    /// The content that a text names, or nothing if that no longer exists.
    template <class Id, class T>
    std::optional<Id> among(const Table<Id, T>& table) const {
        return table.find(text());
    }

private:
    /// Not the ordered kind, which is slow to read many keys into, and overruns the stack on deep nesting.
    using Value = nlohmann::json;

    Field(std::shared_ptr<const Value> value, std::string key)
        : value_(std::move(value)), key_(std::move(key)) {}

    std::size_t one_of(std::span<const std::string_view> names) const;
    std::vector<int> coordinates(std::size_t count) const;

    /// Shares in owning the whole file.
    std::shared_ptr<const Value> value_;
    std::string key_;
};

Json json_of(Point point);
Json json_of(Rect rect);

enum class Spacing : std::uint8_t { OneLine, ForPeople };

/// The text of a file: `format`, and then the keys of `body`.
std::string stored_text(int format, const Json& body, Spacing spacing = Spacing::OneLine);

/// What a text is once it has been stored and read again. One that is not UTF-8 changes.
std::string as_stored(const std::string& text);

/// A list of what `spell` makes of each item. The caller includes the JSON library.
template <class List = Json, class Items, class Spell>
List json_list(const Items& items, Spell spell) {
    List list = List::array();
    for (const auto& item : items) list.push_back(spell(item));
    return list;
}

} // namespace td
