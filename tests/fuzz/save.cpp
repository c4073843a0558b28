// An input is offered as each of the stored files. A run that opens is played, saved and opened again.

#include "fuzz/fuzzing.hpp"
#include "store/kept_file.hpp"
#include "store/profile_format.hpp"
#include "store/run_format.hpp"
#include "store/settings_format.hpp"
#include "store/unlocks.hpp"

namespace td {
namespace {

template <class Read>
void offer(Read read) {
    try {
        read();
    } catch (const InputError&) {
        return;
    } catch (const NewerFormat&) {
        return;
    }
}

} // namespace
} // namespace td

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace td;
    const Catalog& catalog = game_catalog();
    const std::string_view text = text_of(data, size);
    offer([&] { settings_text(read_settings(text)); });
    offer([&] {
        Profile profile = read_profile(text);
        earn_unlocks(profile, catalog);
        start_run(catalog, ordinary_setup(profile, catalog, Seed{1}));
        profile_text(profile);
    });
    offer([&] {
        Run run = read_run(parse_run(text), catalog);
        play_briefly(run, catalog, 2 * ticks_per_second);
        read_run(parse_run(run_text(run, catalog)), catalog);
    });
    return 0;
}
