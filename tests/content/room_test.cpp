#include "support/content.hpp"
#include "support/errors.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

namespace td {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Rows = std::vector<std::string>;

constexpr std::string_view usual_keys = "kind = 'fight'\nlegend = 'cellars'";

/// After two lines of keys, row 0 of the grid is line 4 of the file.
std::string text_of(const Rows& rows, std::string_view keys = usual_keys) {
    return fmt::format("{}\ngrid = '''\n{}\n'''", keys, fmt::join(rows, "\n"));
}

RoomTemplate room_from(const std::string& text) {
    return read_room_template(Toml::parse(text, "room.toml"), game_catalog());
}

std::string error_in(const std::string& text) {
    return error_of([&] { room_from(text); });
}

/// An empty room with one socket, and these letters written over it.
Rows room_with(Point corner = {}, const Rows& letters = {}) {
    Rows rows{"##++######", "#........#", "#........#", "#........#",
              "#........#", "#........#", "##########"};
    for (const std::string& row : letters) rows[corner.y++].replace(corner.x, row.size(), row);
    return rows;
}

RoomShape shape_with(Point corner, const Rows& letters) {
    return room_from(text_of(room_with(corner, letters))).shapes.front();
}

std::string room_error_with(Point corner, const Rows& letters) {
    return error_in(text_of(room_with(corner, letters)));
}

std::string error_with_legend(std::string_view legend) {
    return error_in(text_of(room_with(), fmt::format("kind = 'fight'\nlegend = {{ {} }}", legend)));
}

/// Terrain, props and sockets. Spots are left out: moving the enemies does not make a new room.
Grid<char> layout_of(const RoomShape& shape) {
    Grid<char> layout(shape.tiles.size());
    for (const Point tile : layout.bounds()) layout[tile] = static_cast<char>(shape.tiles[tile]);
    for (const PropSlot& slot : shape.slots) layout.fill(slot.tiles, 'p');
    for (const ObstacleSlot& slot : shape.obstacles) layout.fill(slot.tiles, 'o');
    for (const Socket& socket : shape.sockets) layout.fill(socket.wall, '+');
    return layout;
}

TEST(RoomTemplate, FixedLettersGiveTerrainAndSocketsStayShut) {
    const RoomShape shape = shape_with({6, 0}, {"###_", "~^##", "I..#"});
    EXPECT_EQ((shape.tiles[{2, 0}]), Terrain::Wall);
    EXPECT_EQ((shape.tiles[{9, 0}]), Terrain::Void);
    EXPECT_EQ((shape.tiles[{6, 1}]), Terrain::Pit);
    EXPECT_EQ((shape.tiles[{7, 1}]), Terrain::Hazard);
    EXPECT_EQ((shape.tiles[{6, 2}]), Terrain::Ground) << "a prop is drawn later, and stands on ground";
}

TEST(RoomTemplate, EachRunOfOneSocketLetterIsOneSocket) {
    const RoomShape shape = shape_with({4, 0}, {"===###", ".....+", ".....+"});
    ASSERT_EQ(shape.sockets.size(), 3);
    EXPECT_EQ(shape.sockets[0].wall, (Rect{2, 0, 2, 1}));
    EXPECT_EQ(shape.sockets[1].wall, (Rect{4, 0, 3, 1}));
    EXPECT_EQ(shape.sockets[1].side, Side::North);
    EXPECT_EQ(shape.sockets[2].wall, (Rect{9, 1, 1, 2}));
    EXPECT_EQ(shape.sockets[2].side, Side::East);
}

TEST(RoomTemplate, ARunOfWidePropsIsCutIntoSlotsThatShareAChoice) {
    const RoomShape shape = shape_with({5, 5}, {"tttt"});
    ASSERT_EQ(shape.slots.size(), 2);
    EXPECT_EQ(shape.slots[0].tiles, (Rect{5, 5, 2, 1}));
    EXPECT_EQ(shape.slots[1].tiles, (Rect{7, 5, 2, 1}));
    EXPECT_EQ(shape.slots[0].choice, shape.slots[1].choice);
}

TEST(RoomTemplate, ASpotMayLieOnAFlatPropOnly) {
    EXPECT_THAT(shape_with({4, 2}, {":::", ":C:"}).spots[SpotKind::Chest], ElementsAre(Point{5, 3}));
    EXPECT_EQ(room_error_with({4, 2}, {"te"}), "room.toml:6: 't' must be written over 2x1 tiles (column 5)");
}

TEST(RoomTemplate, ItsMirrorImageIsTheRoomDrawnBackwards) {
    Rows rows = room_with({5, 1}, {"tt.~#", "....+", "e...+"});
    const RoomShape image = room_from(text_of(rows)).shapes.at(1);
    for (std::string& row : rows) std::ranges::reverse(row);
    const RoomShape backwards = room_from(text_of(rows)).shapes.front();
    EXPECT_EQ(layout_of(image), layout_of(backwards));
    EXPECT_EQ(image.spots, backwards.spots);
    EXPECT_EQ(image.sockets.at(1).side, Side::West);
}

TEST(RoomTemplate, MirroringCanBeForbidden) {
    EXPECT_EQ(room_from(text_of(room_with(), "kind = 'fight'\nmirror = false")).shapes.size(), 1);
}

TEST(RoomTemplate, ItServesItsKindsOnItsFloorsOrElseOnAll) {
    const RoomTemplate room = room_from(text_of(room_with(), "kind = ['fight', 'Quiet']\nfloors = [2, 4]"));
    EXPECT_TRUE(room.serves(RoomKind::Quiet, 4));
    EXPECT_FALSE(room.serves(RoomKind::Quiet, 1));
    EXPECT_FALSE(room.serves(RoomKind::Hub, 4));
    EXPECT_TRUE(room_from(text_of(room_with())).serves(RoomKind::Fight, 6));
}

TEST(RoomTemplate, ALaterLegendReplacesTheLettersOfAnEarlierOne) {
    const auto* keys = "kind = 'fight'\nlegend = ['cellars', { I = { spot = 'enemy' } }]";
    const RoomShape shape = room_from(text_of(room_with({6, 3}, {"Ie"}), keys)).shapes.front();
    EXPECT_THAT(shape.spots[SpotKind::Enemy], ElementsAre(Point{6, 3}, Point{7, 3}));
}

TEST(RoomTemplate, ItReadsTheSameHoweverItWasSaved) {
    const auto saved_forms = [](const Rows& rows) {
        const auto saved = [&](std::string_view before, std::string_view between, std::string_view after) {
            return fmt::format("{}\ngrid = '''{}{}{}'''", usual_keys, before, fmt::join(rows, between),
                               after);
        };
        return std::array{saved("\r\n", "\r\n", "\r\n"), saved("\n    ", "\n    ", "\n    "),
                          saved("\n\t", "\n\t", "\n"),   saved("\n", "  \n", " \t\n"),
                          saved("\n", "\n", "\n\n \n"),  saved("\n", "\n", ""),
                          "\xEF\xBB\xBF" + text_of(rows)};
    };
    const Rows letters{"tt.~", "e..."};
    const RoomShape clean = shape_with({5, 2}, letters);
    for (const std::string& text : saved_forms(room_with({5, 2}, letters))) {
        const RoomShape shape = room_from(text).shapes.front();
        EXPECT_EQ(layout_of(shape), layout_of(clean)) << text;
        EXPECT_EQ(shape.spots, clean.spots) << text;
    }
    for (const std::string& text : saved_forms(room_with({5, 2}, {"?"}))) {
        EXPECT_EQ(error_in(text), "room.toml:6: '?' is not in the legend (column 6)") << text;
    }
}

TEST(RoomTemplate, BlankLinesAboveAGridMoveItsErrorsAndNothingElse) {
    const auto lowered = [](Rows rows) {
        rows.insert(rows.begin(), {"", "  "});
        return text_of(rows);
    };
    EXPECT_EQ(layout_of(room_from(lowered(room_with())).shapes.front()), layout_of(shape_with({}, {})));
    EXPECT_THAT(error_in(lowered(room_with({5, 2}, {"?"}))), StartsWith("room.toml:8: "));
}

TEST(RoomTemplate, BadKeysAreRefusedWithTheirLine) {
    const auto error_for = [](std::string_view keys) { return error_in(text_of(room_with(), keys)); };
    EXPECT_THAT(error_for("weight = 1"), StartsWith("room.toml:1: a room template needs a 'kind'"));
    EXPECT_THAT(error_for("\nkind = 'attic'"), StartsWith("room.toml:2: 'kind' is 'attic'"));
    EXPECT_THAT(error_for("kind = 'hub'\nfloors = [0]"), StartsWith("room.toml:2: 'floors'"));
    EXPECT_THAT(error_for("kind = 'hub'\nweight = 0"), StartsWith("room.toml:2: 'weight'"));
    EXPECT_EQ(error_for("kind = 'hub'\nlegend = 'attic'"), "room.toml:2: there is no legend named 'attic'");
}

TEST(RoomTemplate, ItsGridIsARectangleOfLimitedSize) {
    EXPECT_EQ(room_error_with({9, 3}, {".#"}), "room.toml:7: this row is 11 wide, but the first is 10");
    EXPECT_EQ(error_in(text_of({})), "room.toml:3: 'grid' has no rows");
    EXPECT_EQ(error_in(text_of(Rows(max_room_side + 1, "###"))),
              "room.toml:3: this room is 3x65, and the limit is 64 tiles each way");
}

TEST(RoomTemplate, ASocketLiesOnTheEdgeAndIsAsWideAsADoor) {
    EXPECT_EQ(room_error_with({5, 3}, {"++"}),
              "room.toml:7: a socket must lie on the edge of the grid (column 6)");
    EXPECT_EQ(room_error_with({5, 6}, {"+"}), "room.toml:10: this socket is narrower than a door (column 6)");
}

TEST(Legend, BadEntriesAreRefusedWithTheirLine) {
    EXPECT_EQ(error_with_legend("ab = { prop = 'pot' }"),
              "room.toml:2: a legend's key is one letter, not 'ab'");
    EXPECT_EQ(error_with_legend("'~' = { prop = 'pot' }"), "room.toml:2: '~' means the same in every grid");
    EXPECT_EQ(error_with_legend("a = { prop = 'harp' }"), "room.toml:2: there is no prop named 'harp'");
    EXPECT_EQ(error_with_legend("a = { prop = { pot = 1, table = 1 } }"),
              "room.toml:2: props that share a letter must have the same size");
    EXPECT_THAT(error_with_legend("a = { prop = {} }"), StartsWith("room.toml:2: "));
    EXPECT_THAT(error_with_legend("a = { prop = 'pot', chance = 101 }"), StartsWith("room.toml:2: 'chance'"));
    EXPECT_THAT(error_with_legend("a = { spot = 'bed' }"), StartsWith("room.toml:2: 'spot' is 'bed'"));
}

TEST(RoomCheck, WallsHaveNoHoleEvenOnADiagonal) {
    EXPECT_EQ(room_error_with({9, 3}, {"."}), "room.toml:7: there is a hole in the wall (column 10)");
    EXPECT_EQ(room_error_with({9, 6}, {"_"}), "room.toml:10: there is a hole in the wall (column 10)");
}

TEST(RoomCheck, AHoleInTheFirstOrLastRowIsReportedLikeAnyOther) {
    EXPECT_EQ(room_error_with({7, 0}, {"."}), "room.toml:4: there is a hole in the wall (column 8)");
    EXPECT_EQ(room_error_with({7, 6}, {"."}), "room.toml:10: there is a hole in the wall (column 8)");
}

TEST(RoomCheck, ARoomNeedsASocket) {
    EXPECT_EQ(room_error_with({2, 0}, {"##"}), "room.toml:3: a room needs at least one socket");
}

TEST(RoomCheck, OnlyPropsThatGiveWayMayStandBeforeASocketAndOnlyTwoDeep) {
    const std::string blocked = "room.toml:4: this socket is blocked (column 4)";
    EXPECT_EQ(room_error_with({3, 1}, {"I"}), blocked);
    EXPECT_EQ(room_error_with({3, 1}, {"~"}), blocked);
    EXPECT_EQ(room_error_with({3, 1}, {"o", "o", "o"}), blocked);
    EXPECT_EQ(room_error_with({3, 1}, {"o", "o"}), "(no error)");
}

TEST(RoomCheck, ASocketOpensOnTheMainFloor) {
    EXPECT_THAT(room_error_with({1, 1}, {"...~", "~~~~"}), StartsWith("room.toml:4: this socket is blocked"));
}

TEST(RoomCheck, ASpotIsReachedOnFootWhicheverPropsAreDrawn) {
    // A pit, a pot that breaks, and one that is there only by chance.
    for (const char* barrier : {"~", "o", "p"}) {
        EXPECT_EQ(room_error_with({7, 4}, {std::string(".") + barrier, "#e"}),
                  "room.toml:9: this enemy spot is cut off from the room (column 9)");
    }
}

TEST(RoomCheck, OnlyAnEnemyMayStandAgainstSomething) {
    EXPECT_EQ(room_error_with({6, 3}, {"eI"}), "(no error)");
    EXPECT_EQ(room_error_with({6, 3}, {"CI"}),
              "room.toml:7: this chest spot needs free tiles all round it (column 7)");
}

TEST(RoomCheck, EveryRoomHasSpaceForATeleporter) {
    EXPECT_THAT(room_error_with({3, 3}, {"I..I"}), StartsWith("room.toml:3: a room needs 3x3 free tiles"));
}

TEST(RoomCheck, AShopNeedsWares) {
    EXPECT_THAT(error_in(text_of(room_with(), "kind = 'shop'")), HasSubstr(":2: a shop needs spots"));
}

TEST(ShippedRooms, NoTwoAreEqualUpToMirroring) {
    const auto& rooms = game_catalog().rooms;
    std::vector<std::pair<Grid<char>, TemplateId>> seen;
    for (const TemplateId id : rooms.ids()) {
        const Grid<char> layout = layout_of(rooms[id].shapes.front());
        for (const auto& [other, owner] : seen) {
            EXPECT_FALSE(layout == other) << rooms.name(id) << " repeats " << rooms.name(owner);
        }
        Grid<char> turned = layout;
        std::ranges::reverse(turned.cells());
        for (const auto& image : {layout, layout.mirrored(), turned, turned.mirrored()}) {
            seen.emplace_back(image, id);
        }
    }
}

} // namespace
} // namespace td
