#pragma once

#include "dungeon/generate.hpp"
#include "report/floor_statistics.hpp"
#include "report/parallel.hpp"

namespace td {

/// What came of generating many floors. Only the times depend on the machine or the number of threads.
struct Survey {
    Count count = 0;
    /// Floors that stood only after one or more rebuilds.
    Count rebuilt = 0;
    /// The cause, for each seed that gave no floor.
    std::map<Seed, std::string> failures;
    /// For a whole floor: layout, tiles, contents, proof and any rebuilds.
    Histogram microseconds;
    FloorStatistics statistics;

    void add(const Survey& other);
};

/// Generates the floor that `first` asks for, and the same for each seed after it.
Survey take_survey(const Catalog& catalog, const FloorRequest& first, Count count, unsigned jobs,
                   const Progress& progress);

std::string survey_text(const Survey& survey);
std::string survey_json(const Survey& survey);

} // namespace td
