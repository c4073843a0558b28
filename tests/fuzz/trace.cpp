// An input is a trace file, which is read and followed.

#include "store/trace.hpp"

#include "fuzz/fuzzing.hpp"

#include <sstream>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace td;
    try {
        std::istringstream lines{std::string(text_of(data, size))};
        // Each stops at its first wrong hash, so at ten seconds of play unless the fuzzer guesses it.
        for (const Trace& trace : read_traces(lines, "trace", game_catalog()))
            (void)follow(trace, game_catalog());
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
