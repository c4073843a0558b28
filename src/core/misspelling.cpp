#include "core/misspelling.hpp"

#include "core/grid.hpp"
#include "core/text.hpp"

namespace td {
namespace {

/// Letters added, left out, changed, or swapped with their neighbour.
std::size_t slips_between(std::string_view a, std::string_view b) {
    Grid<int> slips({static_cast<int>(a.size()) + 1, static_cast<int>(b.size()) + 1});
    int last = 0;
    for (const auto [x, y] : slips.bounds()) {
        if (x == 0 || y == 0) {
            last = x + y;
        } else {
            last = std::min(
                {last + 1, slips[{x, y - 1}] + 1, slips[{x - 1, y - 1}] + (a[x - 1] == b[y - 1] ? 0 : 1)});
            if (x > 1 && y > 1 && a[x - 1] == b[y - 2] && a[x - 2] == b[y - 1])
                last = std::min(last, slips[{x - 2, y - 2}] + 1);
        }
        slips[{x, y}] = last;
    }
    return last;
}

} // namespace

Misspelling::Misspelling(std::string_view written) : written_(folded(written)) {
    constexpr std::size_t longest_name = 64;
    to_beat_ = written_.size() > longest_name ? 0 : ((written_.size() + 1) / 3) + 1;
}

void Misspelling::consider(std::string_view name) {
    const auto [shorter, longer] = std::minmax({name.size(), written_.size()});
    if (longer - shorter >= to_beat_) return;
    const std::size_t slips = slips_between(written_, lower_case(name));
    if (slips >= to_beat_) return;
    to_beat_ = slips;
    nearest_ = name;
}

} // namespace td
