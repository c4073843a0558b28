// An input is a mod: a line "=== PATH" starts each of its files. Whatever passes the checks is then played.

#include "core/files.hpp"
#include "dungeon/content_check.hpp"
#include "fuzz/fuzzing.hpp"

#include <unistd.h>

namespace td {
namespace {

namespace fs = std::filesystem;

/// Reading all of the game for each input would allow two inputs a second. So it is read once, apart from its
/// floors, which no other definition looks into and an input may therefore amend or replace.
class Workbench {
public:
    Workbench() {
        fs::create_directories(game_ / "floors");
        fs::copy("assets/floors", game_ / "floors");
        known_.floors = Catalog().floors;
        // The rest only saves time in copying and checking.
        known_.files = {};
        for (const ClipId id : known_.clips.ids()) known_.clips[id].sheet = fs::path();
        for (const SoundId id : known_.sounds.ids()) known_.sounds[id].variants.clear();
        known_.flows = Catalog().flows;
        std::set<int> served;
        for (const Flow& flow : game_catalog().flows) {
            if (served.insert(flow.floors.front()).second) known_.flows.add(flow.name, flow);
        }
    }
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench() {
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    Content read(std::string_view input) const {
        constexpr std::string_view mark = "=== ";
        constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_/";
        const std::array mod{folder_ / "mod"};
        fs::remove_all(mod[0]);
        fs::create_directories(mod[0]);
        while (input.starts_with(mark) && input.find('\n') != std::string_view::npos) {
            const std::size_t body = input.find('\n') + 1;
            const std::string name(input.substr(mark.size(), body - 1 - mark.size()));
            const std::size_t end = std::min(input.find(mark, body), input.size());
            if (name.size() < 40 && name.find_first_not_of(plain) == std::string::npos) {
                const fs::path file = mod[0].string() + "/" + name + ".toml";
                fs::create_directories(file.parent_path());
                write_file(file, input.substr(body, end - body));
            }
            input.remove_prefix(end);
        }
        return read_content({game_, mod}, known_);
    }

private:
    fs::path folder_ = fs::temp_directory_path() / ("tallowdeep-fuzz-" + std::to_string(getpid()));
    fs::path game_ = folder_ / "game";
    Catalog known_ = game_catalog();
};

/// A number out of range is read as the nearest that is allowed. Playing on with that tries each limit
/// exactly.
bool leaves_valid_content(const Flaw& error) {
    return error.cause.find(", but must be from ") != std::string::npos;
}

/// The ids that the input added to a table.
template <class Id, class T>
std::vector<Id> added(const Catalog& catalog, Table<Id, T> Catalog::* table) {
    std::vector<Id> ids;
    for (std::size_t index = (game_catalog().*table).size(); index < (catalog.*table).size(); ++index)
        ids.push_back(static_cast<Id>(index));
    return ids;
}

/// Puts all that is new into the hero's hands or into the first fight.
RunSetup cast(Catalog& catalog, Seed seed) {
    RunSetup setup{.seed = seed};
    for (const HeroId hero : added(catalog, &Catalog::heroes)) setup.hero = hero;
    for (const ProjectileId shot : added(catalog, &Catalog::projectiles))
        catalog.attacks.add("?" + catalog.projectiles.name(shot), {shot, pattern::Fan{1}});
    if (const auto attacks = added(catalog, &Catalog::attacks); !attacks.empty())
        catalog.weapons[catalog.heroes[setup.hero].weapon].attacks = attacks;
    for (const SynergyId id : added(catalog, &Catalog::synergies))
        setup.gifts = {catalog.synergies[id].partners.front(), catalog.synergies[id].weapon};
    for (const ItemId item : added(catalog, &Catalog::items)) setup.gifts.emplace_back(item);
    for (const SupplyId supply : added(catalog, &Catalog::supplies)) setup.gifts.emplace_back(supply);
    for (const WeaponId weapon : added(catalog, &Catalog::weapons)) setup.gifts.emplace_back(weapon);

    for (const EliteId elite : added(catalog, &Catalog::elites)) {
        for (const EliteId other : catalog.elites.ids()) catalog.elites[other] = Elite(catalog.elites[elite]);
        setup.terms.hard = true;
    }
    for (const TemplateId room : added(catalog, &Catalog::rooms)) setup.rehearsal.room = room;
    setup.rehearsal.foes = added(catalog, &Catalog::enemies);
    if (setup.rehearsal.foes.empty()) setup.rehearsal.foes = {EnemyId{}};
    return setup;
}

void play(Content content, Seed seed) {
    Catalog& catalog = content.catalog;
    std::set<int> changed_floors;
    for (const Flaw& change : content.replacements) {
        if (const auto floor = catalog.floors.find(fs::path(change.file).stem().string()))
            changed_floors.insert(catalog.floors[*floor].number);
    }
    for (const FloorId floor : catalog.floors.ids()) {
        if (index_of(floor) >= game_catalog().floors.size())
            changed_floors.insert(catalog.floors[floor].number);
    }
    for (const Flow& flow : catalog.flows) {
        if (!game_catalog().flows.find(flow.name))
            changed_floors.insert(flow.floors.begin(), flow.floors.end());
    }
    for (const TemplateId room : added(catalog, &Catalog::rooms)) {
        const auto& floors = catalog.rooms[room].floors;
        if (floors && !floors->empty()) changed_floors.insert(floors->front());
    }
    if (!added(catalog, &Catalog::injections).empty()) changed_floors.insert(2);

    RunSetup setup = cast(catalog, seed);
    const auto play_from = [&](Ticks ticks) {
        try {
            Run run = start_run(catalog, setup);
            play_briefly(run, catalog, ticks);
        } catch (const InputError&) {
            // A floor that cannot be built is refused, which is no crash.
            return;
        }
    };
    play_from(4 * ticks_per_second);
    setup.rehearsal = {};
    for (const int number : changed_floors) {
        setup.floor = number;
        if (catalog.floor(number)) play_from(ticks_per_second);
    }
}

} // namespace
} // namespace td

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const td::Workbench bench;
    td::Content content = bench.read(td::text_of(data, size));
    std::erase_if(content.errors, td::leaves_valid_content);
    if (content.errors.empty()) td::check_flows(content);
    if (content.errors.empty()) td::play(std::move(content), td::Seed{size % 4});
    return 0;
}
