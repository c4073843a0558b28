#include "content/bargain.hpp"

#include "content/reading.hpp"

namespace td {

Bargain read_bargain(const Toml& source, const Catalog& catalog) {
    const Toml price = source["price"];
    const auto resource = price["what"].choice<Resource>();
    if (resource == Resource::Ammo || resource == Resource::Loaded || resource == Resource::Charge)
        price["what"].report("a price is in health, hearts, armour, coins, keys or flares");
    return {.name = source["name"].text(),
            .text = source["text"].text(),
            .price = {resource, price["amount"].integer(1, 1000)},
            .effects = read_effects(source, "effects", catalog)};
}

} // namespace td
