#pragma once

// What the readers of all kinds of definition share.

#include "content/ids.hpp"
#include "content/kinds.hpp"
#include "content/table.hpp"
#include "core/image.hpp"
#include "core/screen.hpp"
#include "core/toml.hpp"
#include "core/vec.hpp"
#include "core/weighted.hpp"

#include <type_traits>

namespace td {

template <class Id, class T>
Id id_named(std::string_view name, const Toml& where, const Table<Id, T>& table) {
    if (const std::optional<Id> id = table.find(name)) {
        where.mention(table.kind(), table.name(*id));
        return *id;
    }
    where.dangle(table.kind(), table.missing(name));
    if (table.size() == 0) where.fail("there is no " + table.kind() + " at all");
    return Id{};
}

/// Adds a name whose definition is read later, so that definitions can refer to each other in any order.
template <class Id, class T>
Id declare(Table<Id, T>& table, std::string_view name, const Toml& where) {
    if (table.find(name))
        where.fail("there is already a " + table.kind() + " named '" + std::string(name) + "'");
    return table.add(name, T{});
}

/// The definition that a text names.
template <class Id, class T>
Id read_id(const Toml& name, const Table<Id, T>& table) {
    return id_named(name.text(), name, table);
}

template <class Id, class T>
std::optional<Id> read_optional_id(const Toml& parent, std::string_view key, const Table<Id, T>& table) {
    const std::optional<Toml> name = parent.find(key);
    return name ? std::optional(read_id(*name, table)) : std::nullopt;
}

/// The rules go through such lists every tick.
constexpr std::size_t max_list_length = 100;

/// Each item of the list under `key`, through `read`. An absent key gives none.
template <class Read>
auto read_list(const Toml& parent, std::string_view key, Read read) {
    std::vector<std::invoke_result_t<Read, const Toml&>> list;
    for (const Toml& item : parent.items(key)) {
        if (list.size() == max_list_length)
            item.fail("'" + item.key() + "' is past the limit of " + std::to_string(max_list_length) +
                      " in a list");
        list.push_back(read(item));
    }
    return list;
}

template <class Id, class T>
std::vector<Id> read_ids(const Toml& parent, std::string_view key, const Table<Id, T>& table) {
    return read_list(parent, key, [&](const Toml& name) { return read_id(name, table); });
}

template <class Id, class T>
std::vector<Id> read_some_ids(const Toml& parent, std::string_view key, const Table<Id, T>& table) {
    std::vector<Id> ids = read_ids(parent, key, table);
    if (!ids.empty()) return ids;
    parent[key].report("'" + std::string(key) + "' needs at least one " + table.kind());
    parent[key].give_up();
    return {Id{}};
}

/// A flow asks for rooms by these.
inline std::vector<std::string> read_tags(const Toml& parent) {
    return read_list(parent, "tags", [](const Toml& tag) { return folded(tag.text()); });
}

inline std::vector<int> read_floor_numbers(const Toml& parent) {
    return read_list(parent, "floors", [](const Toml& number) { return number.integer(1, max_floor); });
}

/// For keys that mean something only beside another, which is absent.
inline void refuse_without(const Toml& source, std::string_view needed,
                           std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (const std::optional<Toml> value = source.find(key)) {
            value->report("'" + value->key() + "' needs '" + std::string(needed) + "' beside it");
            value->give_up();
        }
    }
}

constexpr int max_weight = 10'000;

/// A table of `name = weight`.
template <class Id, class T>
Weighted<Id> read_weights(const Toml& weights, const Table<Id, T>& table) {
    Weighted<Id> result;
    for (const Toml& entry : weights.entries()) {
        const Id id = id_named(entry.key(), entry, table);
        result.add(id, entry.integer(0, max_weight));
    }
    return result;
}

constexpr Ticks max_ticks = 60 * ticks_per_second;
constexpr int max_damage = 100'000;
constexpr int max_glow = 96;
constexpr int max_stat = 500;

inline Ticks read_ticks(const Toml& value) {
    return value.integer(1, max_ticks);
}

inline Fixed read_pixels(const Toml& value) {
    return value.integer(0, 1000);
}

/// Written in pixels a second; held in pixels a tick.
inline Fixed read_speed(const Toml& value) {
    return Fixed::ratio(value.integer(0, 2000), ticks_per_second);
}

inline Fixed read_signed_speed(const Toml& value) {
    return Fixed::ratio(value.integer(-2000, 2000), ticks_per_second);
}

inline Angle read_degrees(const Toml& value) {
    return Angle::degrees(value.integer(-360, 360));
}

inline Colour read_rgb(const Toml& value) {
    return Colour::hex(value.integer(0, 0xffffff));
}

/// The value under `key` through `read`, or a zero one if the key is absent.
template <class Read>
auto read_or_zero(const Toml& parent, std::string_view key, Read read) {
    const std::optional<Toml> value = parent.find(key);
    return value ? read(*value) : std::invoke_result_t<Read, const Toml&>{};
}

template <class Enum>
Enum read_choice_or_first(const Toml& parent, std::string_view key) {
    return read_or_zero(parent, key, [](const Toml& name) { return name.choice<Enum>(); });
}

/// How one alternative of a variant is read.
template <class Variant>
struct Verb {
    std::string_view name;
    Variant (*read)(const Toml& source, const Catalog& catalog);
};

/// Reads a table whose value under `key` names one of the verbs.
template <class Variant, std::size_t Count>
Variant read_verb(const Toml& source, std::string_view key, const std::array<Verb<Variant>, Count>& verbs,
                  const Catalog& catalog) {
    std::array<std::string_view, Count> names;
    std::ranges::transform(verbs, names.begin(), &Verb<Variant>::name);
    if (const auto verb = source[key].surely_one_of(names)) return verbs[*verb].read(source, catalog);
    source.give_up();
    return {};
}

} // namespace td
