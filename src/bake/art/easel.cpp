#include "bake/art/easel.hpp"

#include "core/text.hpp"

#include <fmt/format.h>

#include <regex>
#include <sstream>

namespace td {
namespace {

constexpr int deepest_nesting = 8;

Point point_in(const std::smatch& match) {
    return {std::stoi(match[1]), std::stoi(match[2])};
}

std::optional<Keys> reshaped(const Keys& keys, const std::string& word) {
    static const std::regex size(R"(([1-9]\d{0,2})x([1-9]\d{0,2}))");
    if (word == "flip") return keys.mirrored();
    if (word == "upend") return turned(turned(keys)).mirrored();
    if (word == "turn") return turned(keys);
    if (word == "mirror") return completed(keys, 0);
    if (word == "mirror_odd") return completed(keys, 1);
    if (std::smatch match; std::regex_match(word, match, size)) return resized(keys, point_in(match));
    return std::nullopt;
}

} // namespace

Easel Easel::inside(const Toml& table) const {
    Easel inner = *this;
    if (const auto parts = table.find("parts")) inner.part_tables_.insert(inner.part_tables_.begin(), *parts);
    if (const auto align = table.find("align")) inner.align_ = align->choice<Align>();
    return inner;
}

Drawing Easel::draw(const Toml& picture, int depth) const {
    const std::string text = picture.text();
    if (text.find('\n') != std::string::npos) return draw_grid(picture);
    if (depth > deepest_nesting) picture.fail("parts nest too deeply: does one contain itself?");

    std::optional<Drawing> whole;
    for (const std::string& layer : split(text, ',')) {
        const Drawing drawing = draw_layer(picture, layer, depth);
        whole = whole ? layered(*whole, drawing) : drawing;
    }
    return *whole;
}

Drawing Easel::draw_grid(const Toml& picture) const {
    const Keys keys = picture.grid();
    for (const Point p : keys.bounds()) {
        if (palette_->has(keys[p])) continue;
        picture.fail_at_row(p.y, fmt::format("'{}' is not in the palette", keys[p]));
    }
    return {keys, pivot(keys) * -1};
}

Drawing Easel::draw_layer(const Toml& picture, const std::string& layer, int depth) const {
    static const std::regex offset(R"( (-?\d{1,3}) +(-?\d{1,3})\b)");
    std::smatch match;
    const Point position = std::regex_search(layer, match, offset) ? point_in(match) : Point{};

    std::istringstream words(std::regex_replace(layer, offset, "", std::regex_constants::format_first_only));
    std::string name;
    words >> name;
    Drawing drawing = draw(part(picture, name), depth + 1);
    for (std::string word; words >> word;) drawing = changed(picture, drawing, word);
    drawing.corner += position;
    return drawing;
}

Toml Easel::part(const Toml& picture, const std::string& name) const {
    for (const Toml& table : part_tables_) {
        if (const auto found = table.find(name)) return *found;
    }
    picture.fail(fmt::format("there is no part called '{}'", name));
}

Drawing Easel::changed(const Toml& picture, const Drawing& drawing, const std::string& word) const {
    if (word == "outline") return outlined(drawing);
    if (const std::size_t arrow = word.find('>'); arrow != std::string::npos) {
        return {recoloured(picture, drawing.keys, word.substr(0, arrow), word.substr(arrow + 1)),
                drawing.corner};
    }
    const std::optional<Keys> keys = reshaped(drawing.keys, word);
    if (!keys) picture.fail(fmt::format("'{}' is not a change that a layer can have", word));
    return {*keys, drawing.corner + pivot(drawing.keys) - pivot(*keys)};
}

Keys Easel::recoloured(const Toml& picture, Keys keys, std::string_view from, std::string_view to) const {
    const auto known = [&](char key) { return palette_->has(key); };
    if (from.size() != to.size() || !std::ranges::all_of(from, known) || !std::ranges::all_of(to, known)) {
        picture.fail(fmt::format("'{}>{}' must have as many palette keys on each side", from, to));
    }
    for (char& key : keys.cells()) {
        if (const std::size_t index = from.find(key); index != std::string_view::npos) key = to[index];
    }
    return keys;
}

Point Easel::pivot(const Keys& keys) const {
    if (align_ == Align::Corner) return {};
    return {keys.width() / 2, align_ == Align::Base ? keys.height() : keys.height() / 2};
}

} // namespace td
