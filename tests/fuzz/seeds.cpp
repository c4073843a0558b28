// Writes the inputs that the fuzzers start from, into corpus/ in the working folder.

#include "core/files.hpp"
#include "core/toml_text.hpp"
#include "fuzz/fuzzing.hpp"
#include "store/run_format.hpp"
#include "store/settings_format.hpp"
#include "store/trace.hpp"

#include <sstream>

namespace td {
namespace {

namespace fs = std::filesystem;

void keep(const char* fuzzer, std::string_view text) {
    write_file(unused_name(fs::path("corpus") / fuzzer, "seed", ""), text);
}

std::string heading(const fs::path& file, const fs::path& folder) {
    return "=== " + file.lexically_relative(folder).replace_extension().generic_string() + "\n";
}

/// Each of the game's definitions alone, under a new name.
void keep_definitions(const char* folder, int one_in) {
    int count = 0;
    for (const fs::path& file : files_in(fs::path("assets") / folder, ".toml")) {
        std::istringstream lines(read_toml_text(file) + "\n[end]\n");
        std::string definition;
        for (std::string line; std::getline(lines, line);) {
            const bool is_header = line.starts_with('[');
            if (is_header && line.find('.') == std::string::npos) {
                if (definition.starts_with('[') && count++ % one_in == 0)
                    keep("content", heading(file, "assets") + definition);
                definition.clear();
            }
            if (is_header) line.insert(line.find_first_not_of('['), "new_");
            if (!line.starts_with("# ")) definition += line + '\n';
        }
    }
}

void keep_content(const fs::path& example_mod) {
    for (const char* folder : {"projectiles", "attacks", "weapons", "items", "supplies", "synergies", "loot",
                               "heroes", "enemies", "elites", "props", "bargains", "injections", "unlocks"})
        keep_definitions(folder, 2);
    keep_definitions("rooms", 6);
    for (const fs::path& file : files_in("assets/floors", ".toml"))
        keep("content", heading(file, "assets") + read_toml_text(file));
    for (const char* folder : {"flows", "legends"}) {
        for (const fs::path& file : files_in(fs::path("assets") / folder, ".toml"))
            keep("content", "=== " + std::string(folder) + "/new\n" + read_toml_text(file));
    }
    keep("content", "=== prisoners\n" + read_toml_text("assets/prisoners.toml"));

    std::string whole;
    for (const fs::path& file : files_in(example_mod, ".toml"))
        whole += heading(file, example_mod) + read_toml_text(file);
    keep("content", whole);
}

void keep_play(const RunSetup& setup) {
    const Catalog& catalog = game_catalog();
    Run run = start_run(catalog, setup);
    Trace trace{setup};
    Bot bot;
    for (Ticks tick = 0; tick < 20 * ticks_per_second || run.world.fight; ++tick) {
        const Input input = bot.decide(run.world, catalog);
        step(run, catalog, input);
        if (tick >= 2 * ticks_per_second) continue;
        trace.record(input, run.world);
        trace.last_hash = state_hash(run.world);
    }
    keep("trace", trace_text(trace, catalog));
    keep("save", run_text(run, catalog));
}

} // namespace
} // namespace td

/// The argument is the checkout.
int main(int count, char** arguments) { // NOLINT(bugprone-exception-escape)
    using namespace td;
    if (count != 2) return 2;
    const std::filesystem::path checkout = arguments[1];
    const Catalog& catalog = game_catalog();
    keep_content(checkout / "docs/example-mod");
    for (const FloorSpec& spec : catalog.floors) {
        keep_play({.floor = spec.number, .terms = {.invulnerable = true}});
        keep_play({.floor = spec.number,
                   .rehearsal = {.foes = {spec.waves.enemies.begin()->value}},
                   .gifts = {static_cast<WeaponId>(spec.number), static_cast<ItemId>(spec.number)},
                   .terms = {.invulnerable = true}});
    }
    for (const RoomKind kind : {RoomKind::Shop, RoomKind::Shrine, RoomKind::Jail, RoomKind::Treasure}) {
        const auto room =
            std::ranges::find_if(catalog.rooms, [&](const RoomTemplate& one) { return one.serves(kind, 2); });
        keep_play({.floor = 2,
                   .rehearsal = {.room = static_cast<TemplateId>(room - catalog.rooms.begin())},
                   .terms = {.invulnerable = true}});
    }
    for (const auto& sample : files_in(checkout / "tests/store/samples", ".json"))
        keep("save", read_toml_text(sample));
    keep("save", settings_text({}));
}
