#pragma once

#include "content/ids.hpp"
#include "content/kinds.hpp"
#include "core/weighted.hpp"

#include <string>
#include <vector>

namespace td {

/// Which rooms an injected room may hang off, by their links in the flow: any number, one, or several.
enum class InjectionPlace : std::uint8_t { Any, DeadEnd, Passage };
constexpr auto names_of(InjectionPlace /*tag*/) {
    return name_list("any", "dead_end", "passage");
}

/// A rule that adds one room to some floors.
struct Injection {
    RoomKind kind{};
    Gate gate{};
    Percent chance = 0;
    Weighted<InjectionPlace> places;
    /// The kinds of room that it may hang off; empty for all that can take one.
    std::vector<RoomKind> hosts;
    /// The numbers of the floors where it applies.
    Range depth;
    /// Conditions of the run that must all hold, and that must all not hold.
    std::vector<std::string> when;
    std::vector<std::string> unless;
};

Injection read_injection(const Toml& source, const Catalog& catalog);

} // namespace td
