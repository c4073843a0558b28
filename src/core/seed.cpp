#include "core/seed.hpp"

#include "core/text.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace td {

Seed parse_seed(std::string_view text) {
    const std::string plain = folded(text);
    if (const std::optional<std::uint64_t> number = number_in(plain)) return Seed{*number};
    return Seed{XXH64(plain.data(), plain.size(), 0)};
}

Seed derive(Seed seed, std::string_view purpose, std::uint64_t number) {
    XXH64_canonical_t bytes; // The same on either byte order.
    XXH64_canonicalFromHash(&bytes, number);
    return Seed{XXH64(&bytes, sizeof bytes, XXH64(purpose.data(), purpose.size(), number_of(seed)))};
}

} // namespace td
