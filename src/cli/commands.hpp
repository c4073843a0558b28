#pragma once

// Each command is defined in the file of its name. Bad input throws an InputError.

#include "bot/skill.hpp"
#include "cli/run_choice.hpp"
#include "report/histogram.hpp"
#include "screens/snapshot.hpp"

#include <iosfwd>

namespace td {

enum class Status : std::uint8_t { Success, WorkFailed, BadInput };

struct Console {
    std::ostream& results;
    std::ostream& messages;
    bool shows_progress = false;
};

struct PlayOptions {
    RunChoice run;
    /// Skip the title, for a practice run on that floor.
    bool practice = false;
    /// Skip the title, for the workshop on that floor.
    bool workshop = false;
    std::optional<int> scale;
    bool full_screen = false;
    std::optional<std::filesystem::path> data_folder;
};
Status play(const Catalog& catalog, const PlayOptions& options, const Console& console);

enum class Format : std::uint8_t { Text, Json, Png, Tiled };
constexpr auto names_of(Format /*tag*/) {
    return name_list("text", "json", "png", "tiled");
}

struct GenerateOptions {
    FloorChoice floor;
    Count count = 1;
    /// Without one, the ending of the output chooses.
    std::optional<Format> format;
    std::optional<std::filesystem::path> output;
};
Status generate(const Catalog& catalog, const GenerateOptions& options, const Console& console);

struct SurveyOptions {
    FloorChoice floor;
    Count count = 1000;
    unsigned jobs = 1;
    bool json = false;
    /// As the user typed it, for the commands that repeat a failure.
    std::string program;
};
Status survey(const Catalog& catalog, const SurveyOptions& options, const Console& console);

struct AutoplayOptions {
    RunChoice run;
    Count count = 1;
    Skill skill{};
    Style style{};
    bool invulnerable = false;
    bool hard = false;
    std::optional<std::filesystem::path> trace;
    unsigned jobs = 1;
    bool json = false;
};
Status autoplay(const Catalog& catalog, const AutoplayOptions& options, const Console& console);

struct RetraceOptions {
    std::filesystem::path file;
    bool json = false;
};
Status retrace(const Catalog& catalog, const RetraceOptions& options, const Console& console);

struct ShotOptions {
    RunChoice run;
    Exposure exposure;
    std::filesystem::path output;
};
Status shot(const Catalog& catalog, const ShotOptions& options);

/// Loads the content itself, since a fault in that is its result.
Status check(ContentFiles files, bool json, const Console& console);

} // namespace td
