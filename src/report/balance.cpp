#include "report/balance.hpp"

#include <fmt/core.h>

namespace td {
namespace {

template <class Key, class Sum>
void add_each(std::map<Key, Sum>& sums, const std::map<Key, Sum>& more) {
    for (const auto& [key, sum] : more) sums[key].add(sum);
}

std::string attempts_heading(std::string_view title) {
    return fmt::format("\n{:<24}{:>7}{:>8}{:>8}{:>8}{:>13}{:>13}{:>9}", title, "tried", "passed", "unhurt",
                       "deaths", "% of deaths", "mean wounds", "seconds");
}

std::string attempts_row(std::string_view name, const Attempts& attempts, Count all_deaths) {
    return fmt::format("{:<24}{:>7}{:>8}{:>8}{:>8}{:>13.0f}{:>13.2f}{:>9}", name, attempts.tried,
                       attempts.passed, attempts.unhurt, attempts.deaths,
                       100 * share_of(attempts.deaths, all_deaths), share_of(attempts.wounds, attempts.tried),
                       attempts.seconds.percentile(50));
}

std::string floor_table(const Balance& balance) {
    if (balance.floors.empty()) return {};
    std::string text = attempts_heading("Floor") + fmt::format("{:>9}\n", "a room");
    for (const auto& [number, attempts] : balance.floors) {
        const auto rooms = balance.rooms.find(number);
        text += attempts_row(std::to_string(number), attempts, balance.runs_that(Verdict::Died));
        text += rooms == balance.rooms.end() ? "\n" : fmt::format("{:>9}\n", rooms->second.percentile(50));
    }
    return text;
}

std::string boss_table(const Balance& balance, const Catalog& catalog) {
    if (balance.bosses.empty()) return {};
    std::string text = attempts_heading("Floor and boss") + '\n';
    for (const auto& [meeting, attempts] : balance.bosses) {
        const auto [floor, boss] = meeting;
        const std::string name = fmt::format("{} {}", floor, catalog.enemies.name(boss));
        text += attempts_row(name, attempts, balance.runs_that(Verdict::Died)) + '\n';
    }
    return text;
}

/// The most harmful first.
std::string cause_table(const Balance& balance, const Catalog& catalog) {
    std::multimap<Count, std::string, std::greater<>> rows;
    for (const auto& [enemy, toll] : balance.causes) {
        const std::string name = enemy ? catalog.enemies.name(*enemy) : "falls, traps and kegs";
        rows.emplace(toll.wounds, fmt::format("{:<24}{:>7}{:>8}\n", name, toll.wounds, toll.deaths));
    }
    std::string text = rows.empty() ? "" : fmt::format("\n{:<24}{:>7}{:>8}\n", "Cause", "wounds", "deaths");
    for (const auto& [wounds, row] : rows) text += row;
    return text;
}

std::string pace_table(const Balance& balance) {
    std::string text =
        fmt::format("\n{:<34}{:>8}{:>8}{:>8}{:>8}\n", "Tempo and economy", "10%", "median", "90%", "mean");
    for (const Pace pace : all_of_enum<Pace>()) {
        const Histogram& seen = balance.paces[pace];
        if (seen.empty()) continue;
        text += fmt::format("{:<34}{:>8}{:>8}{:>8}{:>8.1f}\n", name_of(pace), seen.percentile(10),
                            seen.percentile(50), seen.percentile(90), seen.mean());
    }
    return text;
}

} // namespace

void Attempts::add(const Attempts& other) {
    tried += other.tried;
    passed += other.passed;
    unhurt += other.unhurt;
    deaths += other.deaths;
    wounds += other.wounds;
    seconds.add(other.seconds);
}

void Balance::add(const Balance& other) {
    endings.insert(other.endings.begin(), other.endings.end());
    failures.insert(other.failures.begin(), other.failures.end());
    add_each(floors, other.floors);
    add_each(rooms, other.rooms);
    add_each(bosses, other.bosses);
    add_each(causes, other.causes);
    for (const Pace pace : all_of_enum<Pace>()) paces[pace].add(other.paces[pace]);
}

Count Balance::runs_that(Verdict verdict) const {
    return std::ranges::count_if(endings, [&](const auto& run) { return run.second.verdict == verdict; });
}

std::string balance_text(const Balance& balance, const Catalog& catalog) {
    const Count runs = balance.endings.size();
    const Count won = balance.runs_that(Verdict::Won);
    return fmt::format("{} {}: {} won ({:.1f}%), {} died, {} stuck\n", runs, runs == 1 ? "run" : "runs", won,
                       100 * share_of(won, runs), balance.runs_that(Verdict::Died),
                       balance.runs_that(Verdict::Stuck)) +
           floor_table(balance) + boss_table(balance, catalog) + cause_table(balance, catalog) +
           pace_table(balance);
}

} // namespace td
