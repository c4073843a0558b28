// Changing bytes at random mostly breaks the syntax. Two times in three this keeps it, and puts an extreme
// value in place of a number, which is what reaches the rules behind the parser.

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    constexpr std::array edges{0,
                               0,
                               1,
                               1,
                               2,
                               3,
                               8,
                               24,
                               64,
                               100,
                               1000,
                               100'000,
                               1'000'000'000,
                               1'000'000'000,
                               1'000'000'000,
                               -1,
                               -1'000'000'000};
    constexpr const char* digits = "0123456789";
    std::minstd_rand random(seed);
    if (random() % 3 == 0) return LLVMFuzzerMutate(data, size, most);

    std::string text(data, data + size);
    for (auto changes = 1 + (random() % 4); changes > 0; --changes) {
        const std::size_t first = text.find_first_of(digits, random() % (text.size() + 1));
        if (first == std::string::npos) continue;
        const std::size_t start = text.find_last_not_of(digits, first) + 1;
        text.replace(start, text.find_first_not_of(digits, first) - start,
                     std::to_string(edges[random() % edges.size()]));
    }
    text.resize(std::min(text.size(), most));
    std::ranges::copy(text, data);
    return text.size();
}
// NOLINTEND(readability-identifier-naming)
