#include "content/enemy.hpp"

#include "content/catalog.hpp"
#include "content/fairness.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

template <class Paced>
Gait read_paced(const Toml& source, const Catalog& /*catalog*/) {
    return Paced{read_speed(source["speed"])};
}

constexpr auto gaits = std::to_array<Verb<Gait>>({
    {"chase", read_paced<gait::Chase>},
    {"circle",
     [](const Toml& source, const Catalog&) -> Gait {
         return gait::Circle{read_speed(source["speed"]), read_pixels(source["distance"])};
     }},
    {"flee", read_paced<gait::Flee>},
    {"wander", read_paced<gait::Wander>},
    {"escort", read_paced<gait::Escort>},
    {"centre", read_paced<gait::Centre>},
    {"bounce", read_paced<gait::Bounce>},
    {"dash", read_paced<gait::Dash>},
    {"leap", [](const Toml&, const Catalog&) -> Gait { return gait::Leap{}; }},
    {"blink",
     [](const Toml& source, const Catalog&) -> Gait { return gait::Blink{read_pixels(source["distance"])}; }},
});

using StateNames = Table<StateId, std::monostate>;

bool is_attack(const EnemyState& state) {
    return can_hurt(state.on_start) || can_hurt(state.on_end) ||
           std::holds_alternative<gait::Dash>(state.gait) || std::holds_alternative<gait::Leap>(state.gait);
}

EnemyState read_state(const Toml& source, const Toml& sprite, const StateNames& names,
                      const Catalog& catalog) {
    EnemyState state{.ticks = source["ticks"].range(1, max_ticks),
                     .guard = Angle::degrees(source.integer_or("guard", 1, 360, 0)),
                     .hidden = source.flag_or("hidden", false),
                     .beyond = read_or_zero(source, "beyond", read_pixels),
                     .on_start = read_effects(source, "on_start", catalog),
                     .on_end = read_effects(source, "on_end", catalog),
                     .pulse = read_pulse(source, catalog),
                     .next = read_some_ids(source, "next", names),
                     .on_wall = read_optional_id(source, "on_wall", names),
                     .on_struck = read_optional_id(source, "on_struck", names)};
    if (const auto turn = source.find("turn"))
        state.turn = Angle::degrees(turn->integer(0, 1440)) / ticks_per_second;
    if (const auto move = source.find("move")) state.gait = read_verb(*move, "by", gaits, catalog);
    if (const auto within = source.find("within")) state.within = read_pixels(*within);
    if (const auto warn = source.find("warn")) {
        state.warning = {(*warn)["ticks"].integer(shortest_warning, max_ticks),
                         read_id((*warn)["sound"], catalog.sounds), warn->flag_or("line", false)};
    }
    if (is_attack(state) && !state.warning) source.report("a state that attacks needs a 'warn'");
    for (const Effects* effects : {&state.on_start, &state.on_end, &state.pulse.effects})
        require_fair(*effects, state.warning ? Warned::Yes : Warned::No, source, catalog);

    const bool stands = std::holds_alternative<gait::Stand>(state.gait);
    const std::string_view calm_pose = stands ? "idle" : "move";
    state.pose = read_pose(sprite, source.text_or("pose", state.warning ? "attack" : calm_pose), catalog);
    return state;
}

void read_behaviour(EnemyKind& enemy, const Toml& source, const Catalog& catalog) {
    constexpr std::size_t most_states = 100;
    const std::vector<Toml> states = source["states"].entries();
    if (states.empty() || states.size() > most_states) source.fail("an enemy has from 1 to 100 states");

    StateNames names("state");
    for (const Toml& state : states) declare(names, state.key(), state);
    for (const Toml& state : states) enemy.states.add(read_state(state, source["sprite"], names, catalog));

    // These are entered whether or not the enemy is on screen, so they must not be attacks.
    const auto calm = [&](StateId state, const Toml& where) {
        if (enemy.states[state].warning)
            where.report(
                "no attack can be a first or 'on_wall' state, a phase's start or that start's first 'next'");
        return state;
    };
    calm(StateId{0}, states.front());
    for (const StateId id : enemy.states.ids()) {
        if (const auto on_wall = enemy.states[id].on_wall) calm(*on_wall, states[index_of(id)]);
    }
    enemy.phases = read_list(source, "phases", [&](const Toml& phase) {
        const StateId start = calm(read_id(phase["start"], names), phase);
        calm(enemy.states[start].next.front(), phase);
        return EnemyKind::Phase{phase["health"].integer(1, 99), start};
    });
    // The rules wait for each in turn.
    std::ranges::stable_sort(enemy.phases, std::greater{}, &EnemyKind::Phase::health);
}

} // namespace

EnemyKind read_enemy(const Toml& source, const Catalog& catalog) {
    const auto pose = [&](std::string_view name) { return read_pose(source["sprite"], name, catalog); };
    EnemyKind enemy{.name = source["name"].text(),
                    .text = source["text"].text(),
                    .rank = read_choice_or_first<Rank>(source, "rank"),
                    .role = read_choice_or_first<EnemyRole>(source, "role"),
                    .poses = {pose("idle"), pose("warn"), pose("hurt"), pose("death"), pose("remains")},
                    .health = source["health"].integer(1, max_damage),
                    .radius = source["radius"].integer(2, 40),
                    .flies = source.flag_or("flies", false),
                    .cost = source.integer_or("cost", 1, 100, 1),
                    .on_death = read_effects(source, "on_death", catalog)};
    require_fair(enemy.on_death, Warned::No, source, catalog);
    read_behaviour(enemy, source, catalog);
    return enemy;
}

} // namespace td
