// Times the game as it is played, on the software renderer, without a window.
//
//     play_bench [--benchmark_filter=REGEX]

#include "bench/samples.hpp"
#include "bot/bot.hpp"
#include "screens/game.hpp"
#include "screens/screens.hpp"
#include "sim/step.hpp"
#include "support/content.hpp"
#include "support/floor_plan.hpp"
#include "support/scratch.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

namespace td {
namespace {

/// The crowd is set up anew after this long, before it can pile up in one place.
constexpr int ticks_a_round = 120;

FloorPlan hall_of(Point size) {
    Grid<char> plan(size, '#');
    plan.fill(plan.bounds().grown(-1), '.');
    plan[size / 2] = '@';
    std::string rows;
    for (int y = 0; y < size.y; ++y) rows += std::string(plan.row(y).data(), size.x) + "\n";
    return FloorPlan(rows);
}

/// So many times 50 enemies of all floors and 2,000 shots, a fifth of them the hero's, on as many times a
/// standard room's ground. Nothing dies and the shots bounce, so the numbers hold; the enemies add shots of
/// their own.
Run crowded(int times) {
    const Catalog& catalog = game_catalog();
    const Point size = times == 1 ? standard_room : Point{62, 2 + (3 * times)};
    Run run{
        {},
        make_world(catalog, hall_of(size).enemy("moth", {1, 1}).floor(), starting_kit(catalog, HeroId{}))};
    World& world = run.world;
    step(world, catalog, {});
    world.enemies.clear();
    world.hero.shielded = 10 * ticks_a_round;

    Rng rng(Seed{1});
    const auto anywhere = [&] {
        const int x = rng.between(1, size.x - 2);
        return centre_of(Point{x, rng.between(1, size.y - 2)});
    };
    for (int count = 0; count < 50 * times; ++count) {
        const EnemyId kind = catalog.floor(1 + (count % 6))->waves.enemies.draw(rng);
        world.enemies.push_back({world.new_body(anywhere()), kind, 1'000'000, 1'000'000, {}, Stage::Waking});
    }
    const ProjectileId hostile = catalog.projectiles.id("orb");
    const ProjectileId heros =
        catalog.attacks[catalog.weapons[world.hero.kit.weapon().kind].attacks.front()].projectile;
    for (int count = 0; count < 2000 * times; ++count) {
        const bool is_heros = count % 5 == 0;
        Shot shot{world.new_body(anywhere()), is_heros ? heros : hostile,
                  is_heros ? Team::Hero : Team::Hostile};
        shot.heading = {rng.below(Angle::full)};
        shot.speed = catalog.projectiles[shot.kind].speed;
        shot.life = 2 * ticks_a_round;
        shot.damage = catalog.projectiles[shot.kind].damage;
        shot.bounces = shot.pierces = endless_pierces;
        world.shots.push_back(shot);
    }
    return run;
}

void crowded_tick(benchmark::State& state) {
    const World start = crowded(static_cast<int>(state.range())).world;
    World world;
    Samples samples(state);
    while (state.KeepRunning()) {
        if (samples.count() % ticks_a_round == 0) world = start;
        samples.time([&] { step(world, game_catalog(), {}); });
    }
    state.counters["shots"] = static_cast<double>(world.shots.size());
    state.counters["enemies"] = static_cast<double>(world.enemies.size());
}

Game quiet_game() {
    return {game_catalog(), Mixer::Output::Nowhere, Seed{1}};
}

void time_frame(Samples& samples, Game& game) {
    samples.time([&] {
        game.tick();
        game.draw(Fixed::ratio(1, 2));
    });
}

void crowded_frame(benchmark::State& state) {
    const Run start = crowded(1);
    Game game = quiet_game();
    Samples samples(state);
    while (state.KeepRunning()) {
        if (samples.count() % ticks_a_round == 0) game.open(practice_screen(game.shell(), start));
        time_frame(samples, game);
    }
}

/// A real run that the bot plays, with its saves.
struct Sitting {
    Sitting(Game& into, Seed seed) : game(into) {
        auto owned = std::make_unique<Session>(
            start_run(game_catalog(), {.seed = seed, .terms = {.invulnerable = true}}), game.shell().store);
        session = owned.get();
        game.open(play_screen(std::move(owned)));
    }
    bool goes_on() const { return session->run().outcome() == Outcome::Playing; }
    Input decide() { return bot.decide(session->world(), game_catalog()); }
    void advance(const Input& input) { session->advance(input, game.shell().painter, &game.shell().speaker); }

    Game& game;
    Session* session;
    Bot bot;
};

/// By the clock on the wall, since a save waits for the disk. That also counts any time that the machine
/// spends on other work, so the most processor time that a frame took is given too.
void whole_run(benchmark::State& state) {
    const Scratch folder;
    Game game = quiet_game();
    game.keep_files_in(folder.path());
    Samples samples(state);
    std::clock_t most_work = 0;
    while (state.KeepRunning()) {
        for (Sitting sitting(game, Seed{1}); sitting.goes_on();) {
            const Input input = sitting.decide();
            const auto start = std::chrono::steady_clock::now();
            const std::clock_t work_before = std::clock();
            sitting.advance(input);
            game.draw();
            most_work = std::max(most_work, std::clock() - work_before);
            samples.add(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    state.counters["worst_cpu_ms"] = 1000.0 * static_cast<double>(most_work) / CLOCKS_PER_SEC;
    state.counters["frames"] = static_cast<double>(samples.count());
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Run it alone: the peak is the whole process's. It draws a frame for each second of play.
void memory(benchmark::State& state) {
    const Scratch folder;
    Game game = quiet_game();
    game.keep_files_in(folder.path());
    for (std::uint64_t run = 1; state.KeepRunning(); ++run) {
        for (Sitting sitting(game, Seed{run}); sitting.goes_on();) {
            sitting.advance(sitting.decide());
            if (sitting.session->world().tally.ticks % ticks_per_second == 0) game.draw();
        }
        if (run == 1 || run % 10 == 0) state.counters[fmt::format("mb_{:02}", run)] = peak_megabytes();
    }
}

/// From nothing loaded to the title's first picture.
void launch(benchmark::State& state) {
    Samples samples(state);
    while (state.KeepRunning()) {
        samples.time([] {
            const Catalog catalog = load_catalog("assets");
            Game(catalog, Mixer::Output::Nowhere, Seed{1}).draw();
        });
    }
}

/// One of the game's flows, drawn out to about so many rooms by a chain before its boss.
RunSetup with_rooms(std::int64_t rooms) {
    Flow flow = *game_catalog().flows.begin();
    const int chain = static_cast<int>(rooms) - 16;
    const auto to_boss = std::ranges::find_if(
        flow.links, [&](const FlowLink& link) { return flow.rooms[link.to].kind == RoomKind::Boss; });
    const FlowRoomId added = flow.rooms.add({"chain", RoomKind::Quiet, {chain, chain}});
    flow.links.push_back({added, std::exchange(to_boss->to, added)});
    return {.seed = Seed{1}, .flow = std::move(flow)};
}

/// The first frame includes opening it.
void map(benchmark::State& state) {
    Run run = start_run(game_catalog(), with_rooms(state.range()));
    run.world.revealed = true;
    Game game = quiet_game();
    game.open(practice_screen(game.shell(), std::move(run)));
    game.handle(device::Pressed{Button::Tab});
    Samples samples(state);
    while (state.KeepRunning()) time_frame(samples, game);
}

/// The first sample is the build.
void workshop(benchmark::State& state) {
    Game game = quiet_game();
    Samples samples(state);
    samples.time([&] { game.open(workshop_screen(game.shell(), with_rooms(state.range()))); });
    while (state.KeepRunning()) time_frame(samples, game);
}

} // namespace
} // namespace td

int main(int count, char** arguments) {
    using benchmark::RegisterBenchmark;
    return td::run_benchmarks(count, arguments, [](std::span<char*> /*rest*/) {
        td::sampled(RegisterBenchmark("tick", td::crowded_tick), 1200)->Arg(1)->Arg(10);
        td::sampled(RegisterBenchmark("frame", td::crowded_frame), 2400);
        td::sampled(RegisterBenchmark("launch", td::launch), 5);
        td::sampled(RegisterBenchmark("map", td::map), 300)->Arg(20)->Arg(200);
        td::sampled(RegisterBenchmark("workshop", td::workshop), 1500)->Arg(20)->Arg(200);
        td::sampled(RegisterBenchmark("run", td::whole_run), 1);
        RegisterBenchmark("memory", td::memory)->Iterations(50)->Unit(benchmark::kSecond);
    });
}
