#include "content/fairness.hpp"

#include "content/catalog.hpp"
#include "core/toml.hpp"

#include <set>

namespace td {
namespace {

/// Follows effects through the shots that they launch, each attack once.
struct FairnessCheck {
    const Toml& where;
    const Catalog& catalog;
    std::set<AttackId> followed;
    /// A chain of attacks may be longer than the stack is deep.
    std::vector<const Effects*> waiting;

    void check_all(const Effects& effects, Warned warned) {
        check(effects, warned);
        while (!waiting.empty()) {
            const Effects& later = *waiting.back();
            waiting.pop_back();
            check(later, Warned::Yes);
        }
    }

    void check(const Effects& effects, Warned warned) {
        for (const Effect& effect : effects) {
            if (warned == Warned::No && std::holds_alternative<effect::Blast>(effect.deed))
                where.report("a 'blast' here would come without warning: launch a shot with an 'arming' that "
                             "ends in one");
            if (const auto* launch = std::get_if<effect::Launch>(&effect.deed)) check(launch->attack, warned);
        }
    }

    void check(AttackId id, Warned warned) {
        const Attack& attack = catalog.attacks[id];
        const Projectile& shot = catalog.projectiles[attack.projectile];
        const std::string name = "the attack '" + catalog.attacks.name(id) + "'";
        if (shot.beam > 0) where.report(name + " is a beam, which only the hero may fire");
        const bool seen_coming =
            shot.arming >= shortest_warning || (shot.lob > 0 && shot.life >= shortest_warning);
        if (!seen_coming && (warned == Warned::No || attack.origin != Origin::Self))
            where.report(name + " would come without warning: give its projectile an 'arming' of 24 or more");
        if (!followed.insert(id).second) return;
        waiting.insert(waiting.end(), {&shot.on_hit, &shot.on_bounce, &shot.on_end, &shot.pulse.effects});
    }
};

} // namespace

bool can_hurt(const Effects& effects) {
    return std::ranges::any_of(effects, [](const Effect& effect) {
        return std::holds_alternative<effect::Launch>(effect.deed) ||
               std::holds_alternative<effect::Blast>(effect.deed);
    });
}

void require_fair(const Effects& effects, Warned warned, const Toml& where, const Catalog& catalog) {
    FairnessCheck{where, catalog}.check_all(effects, warned);
}

} // namespace td
