#include "view/picture_cache.hpp"

namespace td {
namespace {

/// In pixels. SDL's records of a texture weigh more than most sprites do.
int weight_of(const Texture& texture) {
    constexpr int records = 300;
    return Rect::at({}, texture.size()).area() + records;
}

} // namespace

std::size_t PictureCache::Hash::operator()(const Key& key) const {
    std::size_t hash = index_of(key.kind);
    for (const int part : key.parts) hash = (hash * 257) + part;
    return hash;
}

const PictureCache::Picture* PictureCache::find(const Key& key) {
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return nullptr;
    kept_.splice(kept_.begin(), kept_, found->second);
    return &found->second->second;
}

const PictureCache::Picture& PictureCache::add(const Key& key, Picture picture) {
    // A few at a time, since freeing thousands at once would drop a frame.
    for (; pixels_ > most_pixels; kept_.pop_back()) {
        pixels_ -= weight_of(kept_.back().second.texture);
        by_key_.erase(kept_.back().first);
    }
    pixels_ += weight_of(picture.texture);
    kept_.emplace_front(key, std::move(picture));
    by_key_.emplace(key, kept_.begin());
    return kept_.front().second;
}

} // namespace td
