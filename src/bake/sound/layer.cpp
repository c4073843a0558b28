#include "bake/sound/layer.hpp"

namespace td {
namespace {

constexpr Seconds longest = 8;

std::vector<double> read_numbers(const Toml& table, std::string_view key, double low, double high) {
    std::vector<double> numbers;
    for (const Toml& item : table.items(key)) numbers.push_back(item.number(low, high));
    return numbers;
}

Sweep read_sweep(const Toml& table, std::string_view key) {
    return read_numbers(table, key, 10, 16000);
}

Wobble read_wobble(const Toml& table, std::string_view key, double deepest) {
    const std::optional<Toml> value = table.find(key);
    if (!value) return {};
    const std::vector<Toml> parts = value->items();
    if (parts.size() != 2) value->fail("'" + value->key() + "' must be [rate, depth]");
    return {parts[0].number(0, 200), parts[1].number(0, deepest)};
}

Layer read_layer(const Toml& table) {
    Layer layer{
        .wave = table["wave"].choice<Wave>(),
        .pitch = read_sweep(table, "pitch"),
        .ratio = table.number_or("ratio", 0.1, 20, 1),
        .fm = read_wobble(table, "fm", 10),
        .vibrato = read_wobble(table, "vibrato", 12),
        .tremolo = read_wobble(table, "tremolo", 1),
        .drive = table.number_or("drive", 0, 20, 0),
        .resonance = table.number_or("resonance", 0.5, 20, Filter::flat),
        .attack = table.number_or("attack", 0.0005, longest, 0.002),
        .hold = table.number_or("hold", 0, longest, 0),
        .decay = table["decay"].number(0.005, longest),
        .sustain = table.flag_or("sustain", false),
        .starts = read_numbers(table, "start", 0, longest),
        .level = table.number_or("level", -60, 12, 0),
    };
    for (const Pass pass : all_of_enum<Pass>()) layer.cutoffs[pass] = read_sweep(table, name_of(pass));
    if (const std::optional<Toml> glide = table.find("glide")) layer.glide = glide->number(0.001, longest);
    if (layer.starts.empty()) layer.starts = {0};
    return layer;
}

} // namespace

Instrument read_layers(const Toml& table) {
    Instrument layers;
    for (const Toml& item : table.items("layers")) layers.push_back(read_layer(item));
    return layers;
}

Instruments read_instruments(const Toml& file) {
    Instruments instruments;
    for (const Toml& entry : file.entries()) {
        if (entry["layers"].items().empty()) entry.fail("an instrument needs a layer");
        instruments[entry.key()] = read_layers(entry);
    }
    file.reject_unread_keys();
    return instruments;
}

} // namespace td
