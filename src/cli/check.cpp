#include "cli/commands.hpp"
#include "dungeon/content_check.hpp"
#include "report/census.hpp"
#include "view/media_check.hpp"
#include "view/painter.hpp"
#include "view/speaker.hpp"

#include <ostream>

namespace td {

Status check(ContentFiles files, bool json, const Console& console) {
    Content content = read_content(std::move(files));
    check_flows(content);
    const Catalog& catalog = content.catalog;
    if (content.errors.empty()) content.errors = unbuildable_floors(catalog);
    content.errors.merge(broken_media(catalog));

    Census census = take_census(content);
    try {
        // What the game asks of its own font, tiles and sprites shows when it loads them.
        if (census.errors.empty()) {
            Canvas canvas(screen_size);
            const Painter painter(catalog, canvas);
            const Speaker speaker(catalog, Mixer::Output::Nowhere);
        }
    } catch (const InputError& error) {
        census.errors.emplace_back(error.what());
    }
    console.results << (json ? census_json(census) : census_text(census));
    return census.errors.empty() ? Status::Success : Status::WorkFailed;
}

} // namespace td
