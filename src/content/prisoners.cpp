#include "content/prisoners.hpp"

#include "content/catalog.hpp"
#include "content/reading.hpp"

namespace td {
namespace {

template <class Id>
void read_words(Table<Id, std::string>& table, const Toml& source) {
    constexpr std::size_t most_words = 200;
    if (source.entries().size() > most_words) source.fail("this is past the limit of 200 entries");
    for (const Toml& entry : source.entries()) table[declare(table, entry.key(), entry)] = entry.text();
}

void require_every_case(const Prisoners& all, const Toml& source) {
    if (all.origin.empty()) source.fail("'origin' needs at least one weight");
    for (const auto& origin : all.origin) {
        const std::string& name = all.origins.name(origin.value);
        if (all.trade.given(origin.value).empty())
            source.fail("no 'trade' is given for the origin '" + name + "'");
        for (const auto& trade : all.trade.given(origin.value)) {
            const auto lacks = [&](const auto& table) {
                return table.given(origin.value, trade.value).empty();
            };
            if (lacks(all.look) || lacks(all.voice) || lacks(all.gift))
                source.fail("the trade '" + all.trades.name(trade.value) + "' of the origin '" + name +
                            "' lacks a look, voice or gift");
        }
    }
}

} // namespace

Prisoner Prisoners::draw(Rng& rng) const {
    Prisoner one{origin.draw(rng)};
    one.trade = trade.given(one.origin).draw(rng);
    one.look = look.given(one.origin, one.trade).draw(rng);
    one.voice = voice.given(one.origin, one.trade).draw(rng);
    one.gift = gift.given(one.origin, one.trade).draw(rng);
    return one;
}

Prisoners read_prisoners(const Toml& source, const Catalog& catalog) {
    Prisoners all;
    read_words(all.origins, source["origins"]);
    read_words(all.trades, source["trades"]);
    read_words(all.voices, source["voices"]);

    all.origin = read_weights(source["origin"], all.origins);
    for (const Toml& row : source.items("trade"))
        all.trade.set({read_optional_id(row, "origin", all.origins)}, read_weights(row["odds"], all.trades));
    const auto read_rows = [&](std::string_view key, auto& table, const auto& names) {
        for (const Toml& row : source.items(key)) {
            table.set(
                {read_optional_id(row, "origin", all.origins), read_optional_id(row, "trade", all.trades)},
                read_weights(row["odds"], names));
        }
    };
    read_rows("look", all.look, catalog.clips);
    read_rows("voice", all.voice, all.voices);
    read_rows("gift", all.gift, catalog.loot);
    require_every_case(all, source);
    return all;
}

} // namespace td
