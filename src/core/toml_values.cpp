// The parts of Toml that are made of its other parts, and need no parser.

#include "core/text.hpp"
#include "core/toml.hpp"

#include <fmt/core.h>

namespace td {
namespace {

/// The trimmed lines of a text from the first that is not blank, with any blank ones at the end.
std::vector<std::string> rows_of(const std::string& text) {
    std::vector<std::string> rows;
    for (const std::string& line : split(text, '\n')) {
        if (!rows.empty() || !trimmed(line).empty()) rows.emplace_back(trimmed(line));
    }
    return rows;
}

} // namespace

std::string Toml::where() const {
    return flaw("").where();
}

void Toml::fail(std::string_view cause) const {
    report(cause);
    stop();
}

void Toml::report(std::string_view cause) const {
    report(flaw(std::string(cause)));
}

void Toml::fail_at_row(int row, std::string_view cause) const {
    report_at_row(row, cause);
    stop();
}

void Toml::report_at_row(int row, std::string_view cause) const {
    // Counted from the closing quotes, because TOML drops a line end after the opening ones.
    report(flaw_above_end(rows_of(text()).size() - 1 - row, cause));
}

std::vector<Toml> Toml::items(std::string_view name) const {
    const std::optional<Toml> list = find(name);
    return list ? list->items() : std::vector<Toml>{};
}

Point Toml::point(int low, int high) const {
    const std::vector<Toml> parts = items();
    if (parts.size() == 2) return {parts[0].integer(low, high), parts[1].integer(low, high)};
    report(fmt::format("'{}' must be a list of two numbers", key()));
    give_up();
    return {low, low};
}

Range Toml::range(int low, int high) const {
    if (!is_list()) return {integer(low, high), integer(low, high)};
    const Point ends = point(low, high);
    if (ends.x > ends.y) report(fmt::format("'{}' must give its lower end first", key()));
    return {std::min(ends.x, ends.y), ends.y};
}

Grid<char> Toml::grid() const {
    std::vector<std::string> rows = rows_of(text());
    if (rows.empty()) fail(fmt::format("'{}' has no rows", key()));
    while (rows.back().empty()) rows.pop_back();

    const Point size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    for (int y = 0; y < size.y; ++y) {
        const std::string& row = rows[y];
        if (std::ranges::any_of(row, [](unsigned char letter) { return letter > '~'; }))
            fail_at_row(y, "a grid holds plain ASCII characters only");
        if (std::ssize(row) != size.x)
            fail_at_row(y, fmt::format("this row is {} wide, but the first is {}", row.size(), size.x));
    }
    Grid<char> cells(size);
    for (int y = 0; y < size.y; ++y) std::ranges::copy(rows[y], cells.row(y).begin());
    return cells;
}

std::size_t Toml::one_of(std::span<const std::string_view> names) const {
    return surely_one_of(names).value_or(0);
}

bool Toml::flag_or(std::string_view name, bool absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->flag() : absent;
}

int Toml::integer_or(std::string_view name, int low, int high, int absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->integer(low, high) : absent;
}

double Toml::number_or(std::string_view name, double low, double high, double absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->number(low, high) : absent;
}

std::string Toml::text_or(std::string_view name, std::string_view absent) const {
    const std::optional<Toml> value = find(name);
    return value ? value->text() : std::string(absent);
}

} // namespace td
