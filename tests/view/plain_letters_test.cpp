#include "view/plain_letters.hpp"

#include <gtest/gtest.h>

namespace td {
namespace {

TEST(PlainLetters, KeepWhatTheFontCanShowOfAnyText) {
    EXPECT_EQ(plain_letters("Épée d’Łódź – Straße"), "Epee d'Lodz - Strasse");
    EXPECT_EQ(plain_letters("e\u0301 剣 \xFF"), "e ? ?");
}

} // namespace
} // namespace td
