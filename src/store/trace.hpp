#pragma once

#include "sim/hash.hpp"
#include "sim/run.hpp"

#include <filesystem>
#include <iosfwd>

namespace td {

/// The inputs of one run, and what they led to. It is a diagnostic for the build that made it: any change to
/// the rules or the content may send the same inputs elsewhere.
struct Trace {
    /// One input, held for some ticks.
    struct Stretch {
        Input input;
        Ticks length = 1;
    };

    /// A flow or floor settings in it are not kept.
    RunSetup setup;
    std::vector<Stretch> stretches;
    /// Each ten seconds, so that a difference is caught near its cause.
    std::vector<StateHash> checkpoints;
    StateHash last_hash{};

    /// After each step.
    void record(const Input& input, const World& after);
};

/// Plays a trace again. Fails, saying between which ticks, if the run goes another way.
Result<Run> follow(const Trace& trace, const Catalog& catalog);

/// One line of JSON.
std::string trace_text(const Trace& trace, const Catalog& catalog);

/// Throws an InputError that gives the file and the line.
std::vector<Trace> read_traces(std::istream& stream, const std::filesystem::path& file,
                               const Catalog& catalog);

} // namespace td
