#include "content/kinds.hpp"
#include "content/odds.hpp"
#include "support/errors.hpp"
#include "support/odds.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

Weighted<std::string> read_words(const Toml& weights) {
    Weighted<std::string> words;
    for (const Toml& entry : weights.entries()) words.add(entry.key(), entry.integer(1, max_weight));
    return words;
}

std::string read_word(const Toml& entry) {
    return entry.key();
}

TEST(Conditional, TheMostExactCaseHoldsInWhateverOrderTheyAreWritten) {
    const Toml source = Toml::parse(R"(
        any.any = { bread = 1 }
        any.miner = { keg = 1 }
        coast.any = { salt = 1 }
        coast.diver = { pearl = 1 })",
                                    "gifts");
    const auto gifts = read_conditional<std::string>(source, read_words, read_word, read_word);
    Rng rng;
    EXPECT_EQ(gifts.given("coast", "diver").draw(rng), "pearl");
    EXPECT_EQ(gifts.given("coast", "miner").draw(rng), "salt");
    EXPECT_EQ(gifts.given("hills", "miner").draw(rng), "keg");
    EXPECT_EQ(gifts.given("hills", "diver").draw(rng), "bread");
}

TEST(Conditional, ChainedDrawsMultiplyTheirChances) {
    const Toml source = Toml::parse(R"(
        origin = { hills = 3, coast = 1 }
        trade.hills = { miner = 4, diver = 1 }
        trade.coast = { diver = 1 })",
                                    "prisoners");
    const Weighted<std::string> origins = read_words(source["origin"]);
    const auto trades = read_conditional<std::string>(source["trade"], read_words, read_word);
    Rng rng(Seed{1});
    Frequency miners;
    for (int draws = 0; draws < 10'000; ++draws) {
        const std::string& origin = origins.draw(rng);
        miners.count(trades.given(origin).draw(rng) == "miner");
    }
    EXPECT_TRUE(miners.is_about(0.75 * 0.8));
    EXPECT_TRUE(trades.given("marsh").empty());
}

TEST(Conditional, AnUnknownConditionIsRefusedWithItsLine) {
    const Toml source = Toml::parse("shop = { a = 1 }\nshed = { a = 1 }", "odds.toml");
    EXPECT_THAT(error_of([&] { read_conditional<std::string>(source, read_words, read_enum_key<RoomKind>); }),
                testing::HasSubstr("odds.toml:2: 'shed' is not one of: entrance, fight"));
}

TEST(Weighted, ADrawAmongSomeValuesKeepsTheirProportions) {
    const Weighted<std::string> words = read_words(Toml::parse("a = 1\nb = 50\nc = 3", "words"));
    Rng rng(Seed{1});
    Frequency firsts;
    for (int draws = 0; draws < 10'000; ++draws) {
        firsts.count(words.draw_if(rng, [](const std::string& word) { return word != "b"; }) == "a");
    }
    EXPECT_TRUE(firsts.is_about(0.25));
    EXPECT_FALSE(words.draw_if(rng, [](const std::string&) { return false; }));
}

} // namespace
} // namespace td
