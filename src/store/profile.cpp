#include "store/profile.hpp"

#include "core/overloaded.hpp"
#include "store/field.hpp"

namespace td {
namespace {

Fate fate_of(const Run& run) {
    const Hero& hero = run.world.hero;
    if (run.outcome() != Outcome::Died) return run.won ? Fate::Won : Fate::Abandoned;
    if (hero.last_hurt_by) return Fate::Slain;
    // A fall takes its toll once the hero is back on its footing.
    return hero.position == hero.footing ? Fate::Fell : Fate::Trapped;
}

/// Counts it once in all, and once for each subject.
void count_feat(Profile& profile, Feat feat, std::initializer_list<std::string_view> subjects = {}) {
    const auto raise = [](int& count) { count = std::min(count + 1, highest_stored); };
    raise(profile.feats[counter_of(feat)]);
    for (const std::string_view subject : subjects) raise(profile.feats[counter_of(feat, subject)]);
}

void keep_best(Profile& profile, Feat feat, std::integral auto reached) {
    int& best = profile.feats[counter_of(feat)];
    best = std::max(best, static_cast<int>(reached));
}

std::optional<Feat> feat_of(Cue cue) {
    switch (cue) {
    case Cue::RoomCleared: return Feat::Rooms;
    case Cue::Flawless: return Feat::Flawless;
    case Cue::Graze: return Feat::Grazes;
    case Cue::Flip: return Feat::Flips;
    case Cue::Fall: return Feat::Falls;
    case Cue::Chest: return Feat::Chests;
    case Cue::WallBreak: return Feat::Secrets;
    case Cue::Buy: return Feat::Purchases;
    case Cue::Bargain: return Feat::Bargains;
    default: return std::nullopt;
    }
}

} // namespace

Record record_of(const Run& run, const Catalog& catalog) {
    const Hero& hero = run.world.hero;
    Record record{.id = run.setup.id,
                  .date = run.setup.date,
                  .mode = run.setup.mode,
                  .seed = run.setup.seed,
                  .hero = catalog.heroes.name(hero.kit.hero),
                  .hard = run.setup.terms.hard,
                  .assisted = run.assisted,
                  .fate = fate_of(run),
                  .floor = run.world.floor.number,
                  .tally = run.world.tally};
    if (record.fate == Fate::Slain) record.killer = catalog.enemies.name(*hero.last_hurt_by);
    for (const HeldWeapon& held : hero.kit.weapons) record.gear.push_back(id_of(catalog, held.kind));
    for (const ItemId item : hero.kit.items) record.gear.push_back(id_of(catalog, item));
    return record;
}

void witness(Profile& profile, const World& world, const Catalog& catalog) {
    const Overloaded note{
        [&](Cue cue) {
            if (const std::optional<Feat> feat = feat_of(cue)) count_feat(profile, *feat);
        },
        [&](event::Killed killed) { count_feat(profile, Feat::Kills, {catalog.enemies.name(killed.enemy)}); },
        [&](event::Freed freed) {
            count_feat(profile, Feat::Prisoners,
                       {catalog.prisoners.origins.name(freed.prisoner.origin),
                        catalog.prisoners.trades.name(freed.prisoner.trade)});
        },
        [&](event::Joined joined) {
            if (profile.synergies.insert(catalog.synergies.name(joined.synergy)).second)
                count_feat(profile, Feat::Synergies);
        },
        [](const auto&) {},
    };
    for (const Event& event : world.events) std::visit(note, event.what);

    const Kit& kit = world.hero.kit;
    for (const Enemy& enemy : world.enemies) profile.enemies.insert(catalog.enemies.name(enemy.kind));
    for (const HeldWeapon& held : kit.weapons) profile.gear.insert(id_of(catalog, held.kind));
    for (const ItemId item : kit.items) profile.gear.insert(id_of(catalog, item));
    keep_best(profile, Feat::Depth, world.floor.number);
    keep_best(profile, Feat::Coins, kit.coins);
    keep_best(profile, Feat::Weapons, kit.weapons.size());
    keep_best(profile, Feat::Items, kit.items.size());
}

void add_record(Profile& profile, Record record) {
    if (record.fate == Fate::Won) {
        count_feat(profile, Feat::Wins, {record.hero});
        if (record.hard) count_feat(profile, Feat::HardWins);
    } else if (record.fate != Fate::Abandoned) {
        count_feat(profile, Feat::Deaths);
    }
    if (record.mode == RunMode::Daily && record.fate != Fate::Abandoned) count_feat(profile, Feat::Dailies);
    if (profile.history.size() >= Profile::longest_history) profile.history.erase(profile.history.begin());
    profile.history.push_back(std::move(record));
}

} // namespace td
