#pragma once

#include "core/findings.hpp"
#include "core/id.hpp"
#include "core/misspelling.hpp"
#include "core/result.hpp"
#include "core/text.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace td {

/// Definitions of one kind, found by id or by name. Names ignore ASCII case and surrounding spaces.
template <class Id, class T>
class Table {
public:
    /// The kind is a noun for messages, such as "weapon".
    explicit Table(std::string_view kind) : kind_(kind) {}

    /// The name is new to the table.
    Id add(std::string_view name, T definition) {
        const Id id = definitions_.add(std::move(definition));
        ids_.emplace(folded(name), id);
        names_.add(folded(name));
        places_.add({});
        return id;
    }

    /// Notes where a definition is written, for faults that show only after loading.
    void place(Id which, Flaw where) { places_[which] = std::move(where); }
    Flaw flaw(Id which, std::string cause) const {
        return {places_[which].file, places_[which].line, std::move(cause)};
    }

    std::optional<Id> find(std::string_view name) const {
        const auto found = ids_.find(folded(name));
        return found == ids_.end() ? std::nullopt : std::optional(found->second);
    }

    /// Throws an InputError if nothing has that name.
    Id id(std::string_view name) const {
        if (const std::optional<Id> found = find(name)) return *found;
        throw InputError(missing(name));
    }

    std::string missing(std::string_view name) const {
        return "there is no " + kind_ + " named '" + std::string(name) + "'" +
               Misspelling(name, names_).hint();
    }

    const T& operator[](Id which) const { return definitions_[which]; }
    T& operator[](Id which) { return definitions_[which]; }
    const std::string& name(Id which) const { return names_[which]; }
    const IdVector<Id, std::string>& names() const { return names_; }
    const std::string& kind() const { return kind_; }
    IdRange<Id> ids() const { return definitions_.ids(); }
    std::size_t size() const { return definitions_.size(); }
    auto begin() const { return definitions_.begin(); }
    auto end() const { return definitions_.end(); }

private:
    std::string kind_;
    IdVector<Id, T> definitions_;
    IdVector<Id, std::string> names_;
    IdVector<Id, Flaw> places_;
    std::map<std::string, Id> ids_;
};

} // namespace td
