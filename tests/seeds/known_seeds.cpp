// Checks that known seeds still give the same floors and runs, or records what they give now.
//
//     known_seeds check|record ASSETS_FOLDER CATALOGUE

#include "bot/bot.hpp"
#include "core/overloaded.hpp"
#include "dungeon/generate.hpp"
#include "sim/hash.hpp"
#include "sim/run.hpp"
#include "support/content.hpp"
#include "support/graphs.hpp"

#include <fmt/format.h>

#include <fstream>

namespace td {
namespace {

constexpr std::uint64_t seeds_per_floor = 20;
constexpr std::uint64_t tangled_graphs = 8;

/// Hashes numbers one by one, so that neither padding nor byte order can show.
class Digest {
public:
    template <class... Parts>
    void operator()(const Parts&... parts) {
        (add(parts), ...);
    }
    std::uint64_t value() const { return number_of(state_); }

private:
    template <class Number>
    void add(Number number) {
        state_ = derive(state_, "digest", static_cast<std::uint64_t>(number));
    }
    template <class T>
    void add(const std::vector<T>& items) {
        for (const T& item : items) add(item);
    }
    void add(Point point) { (*this)(point.x, point.y); }
    void add(Rect rect) { (*this)(rect.corner(), rect.size()); }

    Seed state_{};
};

std::uint64_t digest_of(const Floor& floor) {
    Digest digest;
    digest(floor.tiles.size());
    for (const Terrain tile : floor.tiles.cells()) digest(tile);
    for (const Room& room : floor.rooms) digest(room.kind, room.box, room.shape);
    for (const Link& link : floor.links) digest(link.from, link.to, link.gate, link.origin, link.length);
    for (const Door& door : floor.doors) digest(door.room, door.tiles, door.gate, door.sector);
    for (const PropSpot& spot : floor.props) digest(spot.prop, spot.tile);
    const Overloaded details{[&](const mark::Switch& lever) { digest(lever.opens); },
                             [&](const mark::Key& key) { digest(key.opens, key.sector); },
                             [&](const mark::Chest& chest) { digest(chest.loot, chest.locked); },
                             [&](const mark::Ware& ware) { digest(ware.loot, ware.for_sale); },
                             [&](const mark::Enemy& enemy) { digest(enemy.enemy, enemy.wave); },
                             [](const auto& /*plain*/) {}};
    for (const Marker& marker : floor.markers) {
        digest(marker.room, marker.tile, marker.what.index());
        std::visit(details, marker.what);
    }
    return digest.value();
}

std::string line_for(const Catalog& catalog, const FloorRequest& request) {
    const Result<Floor> floor = generate_floor(catalog, request);
    if (!floor) throw std::runtime_error(floor.error().cause);
    return fmt::format("floor {} seed {:2}: {:016x} {:2} rooms, {}", request.number, number_of(request.seed),
                       digest_of(*floor), floor->rooms.size(),
                       floor->flow.empty() ? name_of(floor->generator) : floor->flow);
}

/// The bot's play from the top, or from a later floor with every weapon.
std::string line_for_run(const Catalog& catalog, int floor) {
    constexpr Ticks length = 5 * 60 * ticks_per_second;
    RunSetup setup{.seed = static_cast<Seed>(floor), .floor = floor, .terms = {.invulnerable = true}};
    for (const WeaponId weapon : catalog.weapons.ids()) {
        if (floor > 1) setup.gifts.emplace_back(weapon);
    }
    Run run = start_run(catalog, setup);
    Bot bot;
    for (Ticks tick = 0; tick < length; ++tick) step(run, catalog, bot.decide(run.world, catalog));
    return fmt::format("run from floor {}: {} {} kills", floor, text_of(state_hash(run.world)),
                       run.world.tally.kills);
}

std::vector<std::string> catalogue_of(const Catalog& catalog) {
    std::vector<std::string> lines;
    for (const FloorSpec& spec : catalog.floors) {
        for (std::uint64_t seed = 0; seed < seeds_per_floor; ++seed) {
            lines.push_back(line_for(catalog, {.seed = Seed{seed}, .number = spec.number}));
        }
    }
    // The game's own flows never need tightening.
    for (std::uint64_t seed = 0; seed < tangled_graphs; ++seed) {
        Rng rng(Seed{seed});
        const Flow flow = flow_of(planar_graph(bushy, 24, 6, rng));
        lines.push_back(line_for(catalog, {.seed = Seed{seed}, .flow = &flow, .bare = true}));
    }
    for (const FloorSpec& spec : catalog.floors) lines.push_back(line_for_run(catalog, spec.number));
    return lines;
}

void record(const std::vector<std::string>& lines, const std::string& path) {
    std::ofstream file(path);
    for (const std::string& line : lines) file << line << '\n';
    if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

void check(const std::vector<std::string>& lines, const std::string& path) {
    std::ifstream file(path);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::vector<std::string> known;
    for (std::string line; std::getline(file, line);) known.push_back(line);

    const auto [was, is] = std::ranges::mismatch(known, lines);
    if (was == known.end() && is == lines.end()) return;
    throw std::runtime_error(fmt::format("{}:{}: a known seed has changed\n  was {}\n  is  {}\nIf that is "
                                         "meant, build the target record-seeds.",
                                         path, was - known.begin() + 1, was == known.end() ? "missing" : *was,
                                         is == lines.end() ? "missing" : *is));
}

} // namespace
} // namespace td

int main(int count, char** values) try {
    const std::vector<std::string> arguments(values + 1, values + count);
    if (arguments.size() != 3 || (arguments[0] != "check" && arguments[0] != "record")) {
        std::fputs("usage: known_seeds check|record ASSETS_FOLDER CATALOGUE\n", stderr);
        return 2;
    }
    const auto command = arguments[0] == "check" ? td::check : td::record;
    command(td::catalogue_of(td::load_catalog(arguments[1])), arguments[2]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
