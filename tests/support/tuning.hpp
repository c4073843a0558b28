#pragma once

#include "dungeon/generate.hpp"
#include "support/content.hpp"

namespace td {

/// The game's first floor that has such a generator, with settings that a test may change.
template <class Settings>
struct Tuning {
    FloorSpec spec = *std::ranges::find_if(game_catalog().floors, [](const FloorSpec& floor) {
        return std::holds_alternative<Settings>(floor.generator);
    });

    Settings& settings() { return std::get<Settings>(spec.generator); }

    Result<Generated> generate(std::uint64_t seed, BuildObserver* observer = nullptr) const {
        return generate_counted(
            game_catalog(), {.seed = Seed{seed}, .number = spec.number, .spec = &spec, .observer = observer});
    }

    /// Those of the first seeds. Throws if one fails.
    std::vector<Floor> floors(std::uint64_t count) const {
        std::vector<Floor> made;
        for (std::uint64_t seed = 0; seed < count; ++seed) {
            Result<Generated> generated = generate(seed);
            if (!generated) throw std::runtime_error(generated.error().cause);
            made.push_back(std::move(generated->floor));
        }
        return made;
    }
};

} // namespace td
