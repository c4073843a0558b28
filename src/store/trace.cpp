#include "store/trace.hpp"

#include "store/mods_format.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <istream>

namespace td {
namespace {

constexpr int trace_format = 1;
constexpr Ticks between_checkpoints = 10 * ticks_per_second;

/// An input as a file has it: the move across and down, the aim, the teleporter, and a bit for each button.
using Spelling = std::array<int, 5>;
constexpr int left_out = -1;

Spelling spell(const Input& input) {
    int buttons = (input.fire_held ? 1 : 0) | (input.assisted ? 2 : 0);
    for (const Action action : all_of_enum<Action>())
        buttons |= input.pressed[action] ? 4 << index_of(action) : 0;
    return {input.move.x.raw(), input.move.y.raw(),
            input.aim ? input.aim->steps & (Angle::full - 1) : left_out,
            input.teleport ? static_cast<int>(*input.teleport) : left_out, buttons};
}

Trace::Stretch read_stretch(const Field& source) {
    constexpr int longest_move = screen_size.x * Fixed::one;
    const std::vector<Field> cells = source.items();
    if (cells.size() != 2 || cells[1].items().size() != Spelling().size())
        source.fail("has a row of the wrong shape");
    const std::vector<Field> parts = cells[1].items();
    const auto move = [](const Field& part) {
        return Fixed::from_raw(part.integer(-longest_move, longest_move));
    };

    Input input{.move = {move(parts[0]), move(parts[1])}};
    if (const int aim = parts[2].integer(left_out, Angle::full - 1); aim != left_out)
        input.aim = Angle{aim}.wrapped();
    if (const int pad = parts[3].integer(left_out, UINT16_MAX); pad != left_out)
        input.teleport = static_cast<TeleporterId>(pad);
    const int buttons = parts[4].integer();
    input.fire_held = (buttons & 1) != 0;
    input.assisted = (buttons & 2) != 0;
    for (const Action action : all_of_enum<Action>())
        input.pressed[action] = (buttons & (4 << index_of(action))) != 0;
    return {input, cells[0].integer(1, between_checkpoints)};
}

Json json_of_start(const RunSetup& setup, const Catalog& catalog) {
    const Rehearsal& rehearsal = setup.rehearsal;
    return {{"seed", std::to_string(number_of(setup.seed))},
            {"floor", setup.floor},
            {"hero", catalog.heroes.name(setup.hero)},
            {"room", rehearsal.room ? Json(catalog.rooms.name(*rehearsal.room)) : Json()},
            {"boss", rehearsal.boss ? Json(catalog.enemies.name(*rehearsal.boss)) : Json()},
            {"foes", json_list(rehearsal.foes, [&](EnemyId foe) { return catalog.enemies.name(foe); })},
            {"gifts", json_list(setup.gifts, [&](Loot gift) { return id_of(catalog, gift); })},
            {"hard", setup.terms.hard},
            {"invulnerable", setup.terms.invulnerable}};
}

RunSetup read_start(const Field& source, const Catalog& catalog) {
    RunSetup setup{Seed{source["seed"].wide()}, source["floor"].integer(),
                   catalog.heroes.id(source["hero"].text())};
    if (!catalog.floor(setup.floor)) source["floor"].fail("is no floor of this game");
    if (const auto room = source.find("room")) setup.rehearsal.room = catalog.rooms.id(room->text());
    if (const auto boss = source.find("boss")) setup.rehearsal.boss = catalog.enemies.id(boss->text());
    for (const std::string& foe : source["foes"].texts())
        setup.rehearsal.foes.push_back(catalog.enemies.id(foe));
    for (const std::string& name : source["gifts"].texts()) setup.gifts.push_back(loot_named(catalog, name));
    setup.terms.hard = source["hard"].flag();
    setup.terms.invulnerable = source["invulnerable"].flag();
    return setup;
}

Trace read_trace(std::string_view line, const Catalog& catalog) {
    const Field source = Field::parse(line, trace_format);
    if (const std::vector<Mod> missing = missing_mods(source, catalog); !missing.empty())
        throw InputError("it needs --mod for " + mods_text(missing));
    Trace trace{.setup = read_start(source["start"], catalog), .last_hash = StateHash{source["last"].wide()}};
    for (const Field& row : source["inputs"].items()) trace.stretches.push_back(read_stretch(row));
    for (const Field& hash : source["checkpoints"].items())
        trace.checkpoints.push_back(StateHash{hash.wide()});
    return trace;
}

} // namespace

void Trace::record(const Input& input, const World& after) {
    const bool held = !stretches.empty() && stretches.back().length < between_checkpoints &&
                      spell(stretches.back().input) == spell(input);
    if (held) {
        ++stretches.back().length;
    } else {
        stretches.push_back({input});
    }
    if (after.tally.ticks % between_checkpoints == 0) checkpoints.push_back(state_hash(after));
}

Result<Run> follow(const Trace& trace, const Catalog& catalog) {
    Run run = start_run(catalog, trace.setup);
    std::size_t passed = 0;
    const auto astray = [&] {
        return Failure{fmt::format("seed {} goes another way between ticks {} and {}",
                                   number_of(trace.setup.seed), passed * between_checkpoints,
                                   run.world.tally.ticks)};
    };
    for (const Trace::Stretch& stretch : trace.stretches) {
        for (Ticks tick = 0; tick < stretch.length; ++tick) {
            step(run, catalog, stretch.input);
            if (run.world.tally.ticks % between_checkpoints != 0) continue;
            if (passed == trace.checkpoints.size() || trace.checkpoints[passed] != state_hash(run.world))
                return astray();
            ++passed;
        }
    }
    if (state_hash(run.world) != trace.last_hash) return astray();
    return run;
}

std::string trace_text(const Trace& trace, const Catalog& catalog) {
    const auto digits = [](StateHash hash) { return std::to_string(static_cast<std::uint64_t>(hash)); };
    const auto row = [](const Trace::Stretch& stretch) { return Json{stretch.length, spell(stretch.input)}; };
    return stored_text(trace_format, {{"start", json_of_start(trace.setup, catalog)},
                                      {"mods", json_of_mods(catalog)},
                                      {"last", digits(trace.last_hash)},
                                      {"checkpoints", json_list(trace.checkpoints, digits)},
                                      {"inputs", json_list(trace.stretches, row)}});
}

std::vector<Trace> read_traces(std::istream& stream, const std::filesystem::path& file,
                               const Catalog& catalog) {
    std::vector<Trace> traces;
    std::size_t number = 0;
    for (std::string line; std::getline(stream, line);) {
        ++number;
        if (trimmed(line).empty()) continue;
        try {
            traces.push_back(read_trace(line, catalog));
        } catch (const std::runtime_error& error) {
            throw InputError(
                fmt::format("{}:{}: not a trace of this game: {}", file.string(), number, error.what()));
        }
    }
    if (traces.empty()) throw InputError(file.string() + ": cannot be read, or is empty");
    return traces;
}

} // namespace td
