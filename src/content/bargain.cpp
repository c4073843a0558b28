#include "content/bargain.hpp"

#include "content/reading.hpp"

namespace td {

Bargain read_bargain(const Toml& source, const Catalog& catalog) {
    const Toml price = source["price"];
    return {.name = source["name"].text(),
            .text = source["text"].text(),
            .price = {price["what"].choice<Resource>(), price["amount"].integer(1, 1000)},
            .effects = read_effects(source, "effects", catalog)};
}

} // namespace td
