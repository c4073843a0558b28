#include "content/perks.hpp"

#include "content/reading.hpp"

namespace td {
namespace {

Rule read_rule(const Toml& source, const Catalog& catalog) {
    Rule rule{.trigger = source["on"].choice<Trigger>(),
              .chance = source.integer_or("chance", 1, 100, 100),
              .when = read_choice_or_first<Condition>(source, "when"),
              .every = source.integer_or("every", 1, 1000, 1),
              .uses_up = source.flag_or("uses_up", false),
              .effects = read_effects(source, "effects", catalog)};
    if (const auto against = source.find("against")) rule.against = against->choice<Ailment>();
    return rule;
}

} // namespace

Perks read_perks(const Toml& source, const Catalog& catalog) {
    Perks perks{.shot_motions = read_motions(source, "shot_motions", catalog),
                .rules =
                    read_list(source, "rules", [&](const Toml& rule) { return read_rule(rule, catalog); })};
    if (const auto adds = source.find("adds")) {
        for (const Stat stat : all_of_enum<Stat>())
            perks.adds[stat] = adds->integer_or(name_of(stat), -max_stat, max_stat, 0);
        perks.adds_when = read_choice_or_first<Condition>(adds->find("when") ? *adds : source, "when");
    } else {
        refuse_without(source, "adds", {"when"});
    }
    return perks;
}

} // namespace td
