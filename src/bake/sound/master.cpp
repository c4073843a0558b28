#include "bake/sound/master.hpp"

#include <fmt/format.h>

namespace td {

void master(Audio& audio, Decibels measured, const Toml& source) {
    constexpr Decibels silent = -120;
    const Toml loudness = source["loudness"];
    const Decibels wanted = loudness.number(-50, 0);
    if (measured < silent) source.fail(fmt::format("'{}' makes no sound", source.key()));
    for (Signal& channel : audio) {
        amplify(channel, gain_of(wanted - measured));
        const Decibels excess = 20 * std::log10(peak_of(channel)) - ceiling;
        if (excess > 0) {
            loudness.fail(fmt::format("'{}' would clip: lower its loudness to {} or less", source.key(),
                                      std::floor(wanted - excess)));
        }
    }
}

} // namespace td
