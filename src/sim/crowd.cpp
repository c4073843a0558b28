#include "sim/crowd.hpp"

#include "sim/enemy_body.hpp"

namespace td {

Crowd::Crowd(const World& world, const Catalog& catalog, Fixed margin)
    : words_((world.enemies.size() + word_bits - 1) / word_bits), columns_(lines * words_),
      rows_(lines * words_) {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const Enemy& enemy = world.enemies[index];
        const int reach = (catalog.enemies[enemy.kind].radius + margin).floor() + 2;
        const Rect tiles = tiles_under(enemy.position, {reach, reach})
                               .joined(tiles_under(heart_of(catalog, enemy), {reach, reach}));
        const std::size_t word = index / word_bits;
        const Bits bit = Bits{1} << (index % word_bits);
        for (int x = tiles.x; x < tiles.right(); ++x) columns_[start_of(x) + word] |= bit;
        for (int y = tiles.y; y < tiles.bottom(); ++y) rows_[start_of(y) + word] |= bit;
    }
}

} // namespace td
