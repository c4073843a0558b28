#include "cli/commands.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "platform/png.hpp"
#include "report/floor_json.hpp"
#include "report/floor_text.hpp"
#include "report/tiled_map.hpp"
#include "view/floor_picture.hpp"

#include <fmt/core.h>

#include <ostream>

namespace td {
namespace {

namespace fs = std::filesystem;

/// Hands each floor to `use`, until that returns false. A seed that gives no floor gives a message.
template <class Use>
Status each_floor(const Catalog& catalog, FloorRequest request, Count count, const Console& console,
                  Use use) {
    Status status = Status::Success;
    for (Count done = 0; done < count; ++done, request.seed = request.seed + 1) {
        const Result<Floor> floor = generate_floor(catalog, request);
        if (!floor) {
            console.messages << fmt::format("seed {}: {}\n", number_of(request.seed), floor.error().cause);
            status = Status::WorkFailed;
        } else if (!use(*floor)) {
            break;
        }
    }
    return status;
}

Format format_of(const GenerateOptions& options) {
    if (options.format) return *options.format;
    const std::string ending = options.output ? lower_case(options.output->extension().string()) : "";
    if (ending == ".png") return Format::Png;
    if (ending == ".tmj") return Format::Tiled;
    return ending == ".json" ? Format::Json : Format::Text;
}

/// A picture or a map is a file for each floor, so several of them, or a folder, need the seed in the name.
fs::path file_for(const Floor& floor, const GenerateOptions& options) {
    const fs::path& output = *options.output;
    const std::uint64_t seed = number_of(floor.seed);
    if (fs::is_directory(output) || !output.has_filename()) {
        fs::create_directories(output);
        return output / fmt::format("floor-{}-{}.{}", floor.number, seed,
                                    format_of(options) == Format::Png ? "png" : "tmj");
    }
    if (options.count == 1) return output;
    return output.parent_path() /
           fmt::format("{}-{}{}", output.stem().string(), seed, output.extension().string());
}

void save_tiled_map(const Catalog& catalog, const Floor& floor, const fs::path& file) {
    const fs::path& sheet = catalog.themes[floor.theme].sheet;
    const fs::path beside = "tallowdeep-" + sheet.filename().string();
    write_file(file, tiled_map(catalog, floor, beside));
    fs::copy_file(sheet, file.parent_path() / beside, fs::copy_options::overwrite_existing);
}

std::string printed(const Catalog& catalog, const Floor& floor, Format format) {
    switch (format) {
    case Format::Json: return floor_json(catalog, floor);
    case Format::Tiled: return tiled_map(catalog, floor, catalog.themes[floor.theme].sheet);
    default: return floor_text(catalog, floor) + '\n';
    }
}

} // namespace

Status generate(const Catalog& catalog, const GenerateOptions& options, const Console& console) {
    const std::optional<Flow> flow = options.floor.checked_flow(catalog);
    const auto with_each = [&](auto use) {
        return each_floor(catalog, options.floor.request(flow), options.count, console, use);
    };

    const Format format = format_of(options);
    const bool picture = format == Format::Png;
    if (picture && !options.output) throw InputError("--format png needs a file to write: add -o FILE.png");
    if (picture || (format == Format::Tiled && options.output)) {
        return with_each([&](const Floor& floor) {
            const fs::path file = file_for(floor, options);
            picture ? save_png(floor_picture(catalog, floor), file) : save_tiled_map(catalog, floor, file);
            return true;
        });
    }

    // The file is opened for the first floor, so that a run in which every seed fails leaves it as it was.
    std::optional<OutputFile> file;
    const Status status = with_each([&](const Floor& floor) {
        if (options.output && !file) file.emplace(*options.output);
        return static_cast<bool>((file ? file->stream() : console.results)
                                 << printed(catalog, floor, format));
    });
    if (file) file->finish();
    return status;
}

} // namespace td
