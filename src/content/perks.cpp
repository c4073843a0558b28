#include "content/perks.hpp"

#include "content/reading.hpp"

namespace td {
namespace {

Rule read_rule(const Toml& source, PerksOf owner, const Catalog& catalog) {
    Rule rule{.trigger = source["on"].choice<Trigger>(),
              .chance = source.integer_or("chance", 1, 100, 100),
              .when = read_choice_or_first<Condition>(source, "when"),
              .every = source.integer_or("every", 1, 1000, 1),
              .uses_up = source.flag_or("uses_up", false),
              .effects = read_effects(source, "effects", catalog)};
    if (const auto against = source.find("against")) rule.against = against->choice<Ailment>();
    if (rule.uses_up && owner != PerksOf::Item)
        source["uses_up"].report("'uses_up' is only for an item's rules");
    return rule;
}

} // namespace

void refuse_if_lasting(Stat stat, const Toml& where) {
    if (stat == Stat::Hearts || stat == Stat::Flares)
        where.report("'" + std::string(name_of(stat)) +
                     "' cannot come and go: only a hero or an item adds it, with no 'when'");
}

Perks read_perks(const Toml& source, PerksOf owner, const Catalog& catalog) {
    Perks perks{.shot_motions = read_motions(source, "shot_motions", catalog),
                .rules = read_list(source, "rules",
                                   [&](const Toml& rule) { return read_rule(rule, owner, catalog); })};
    if (const auto adds = source.find("adds")) {
        for (const Stat stat : all_of_enum<Stat>())
            perks.adds[stat] = adds->integer_or(name_of(stat), -max_stat, max_stat, 0);
        perks.adds_when = read_choice_or_first<Condition>(adds->find("when") ? *adds : source, "when");
        if (owner == PerksOf::Weapon || perks.adds_when != Condition::Always) {
            for (const Stat stat : all_of_enum<Stat>()) {
                if (perks.adds[stat] != 0) refuse_if_lasting(stat, (*adds)[name_of(stat)]);
            }
        }
    } else {
        refuse_without(source, "adds", {"when"});
    }
    return perks;
}

} // namespace td
