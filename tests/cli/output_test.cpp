#include "cli/invoke.hpp"
#include "core/os.hpp"
#include "core/screen.hpp"
#include "platform/png.hpp"
#include "report/json.hpp"
#include "report/parallel.hpp"
#include "screens/snapshot.hpp"
#include "support/content.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace td {
namespace {

class EachFloor : public testing::TestWithParam<int> {
protected:
    static Printed print(const char* command, std::vector<std::string> words) {
        words.insert(words.begin(), {command, "--seed", "9", "--floor", std::to_string(GetParam())});
        Printed printed = invoke(words);
        EXPECT_EQ(printed.status, Status::Success) << printed.messages;
        return printed;
    }

    const Floor floor = *generate_floor(game_catalog(), {Seed{9}, GetParam()});
    const Scratch folder;
};
INSTANTIATE_TEST_SUITE_P(Floors, EachFloor, testing::Range(1, 7));

Rect box_of(const Json& thing) {
    return {thing["x"], thing["y"], thing["w"], thing["h"]};
}

TEST_P(EachFloor, JsonHoldsTheFloorThatARunGets) {
    const Json json = Json::parse(print("generate", {"--format", "json"}).results);
    EXPECT_EQ(json["seed"], "9");
    EXPECT_EQ(json["floor"], GetParam());
    EXPECT_EQ(json["flow"].is_null(), floor.generator != Generator::Graph);
    EXPECT_EQ(json["links"].size(), floor.links.size());
    for (const RoomId id : floor.rooms.ids())
        EXPECT_EQ(box_of(json["rooms"][index_of(id)]), floor.rooms[id].box);
    for (const DoorId id : floor.doors.ids())
        EXPECT_EQ(box_of(json["doors"][index_of(id)]), floor.doors[id].tiles);

    const std::vector<std::string> rows = json["tiles"];
    for (const Point tile : floor.tiles.bounds()) {
        const char letter = rows.at(tile.y).at(tile.x);
        ASSERT_EQ(letter == '.' || letter == '^', is_walkable(floor.tiles[tile]));
    }
    for (const Json& marker : json["markers"]) {
        if (marker["kind"] != "switch" && marker["kind"] != "key") continue;
        for (const std::size_t door : marker.at("opens"))
            EXPECT_EQ(json["doors"][door]["gate"], marker["kind"] == "key" ? "sector" : "shortcut");
    }
}

TEST_P(EachFloor, TextShowsTheStartWhereItIs) {
    std::istringstream text(print("generate", {}).results);
    const Point start = std::ranges::find_if(floor.markers, [](const Marker& marker) {
                            return std::holds_alternative<mark::Start>(marker.what);
                        })->tile;
    constexpr int heading = 2;
    std::string line;
    for (int row = 0; row <= heading + start.y; ++row) std::getline(text, line);
    EXPECT_EQ(line.find('@'), start.x);
}

TEST_P(EachFloor, ATiledMapHasItsSheetBesideItAndATileWhereverTheFloorHas) {
    print("generate", {"--format", "tiled", "-o", folder.path() / "map.json"});
    const Json map = Json::parse(std::ifstream(folder.path() / "map.json"));
    const std::string sheet = map["tilesets"][0]["image"];
    EXPECT_TRUE(load_png(folder.path() / sheet) == load_png(game_catalog().themes[floor.theme].sheet));
    const std::vector<int> ids = map["layers"][0]["data"];
    ASSERT_EQ(ids.size(), floor.tiles.cells().size());
    for (std::size_t index = 0; index < ids.size(); ++index)
        ASSERT_EQ(ids[index] == 0, floor.tiles.cells()[index] == Terrain::Void);
}

TEST_P(EachFloor, APictureIsAsLargeAsTheFloor) {
    print("generate", {"--format", "png", "-o", folder.path() / "floor.png"});
    EXPECT_EQ(load_png(folder.path() / "floor.png").size(), floor.tiles.size() * tile_size);
}

TEST_P(EachFloor, ASurveyIsTheSameOnOneThreadAsOnSeveral) {
    const auto survey_on = [](const char* jobs) {
        Json json = Json::parse(print("survey", {"--count", "200", "--jobs", jobs, "--json"}).results);
        for (const char* time : {"median_ms", "p99_ms", "max_ms"}) EXPECT_EQ(json.erase(time), 1U);
        return json;
    };
    const Json alone = survey_on("1");
    EXPECT_EQ(alone, survey_on("5"));
    EXPECT_EQ(alone["count"], 200);
    EXPECT_EQ(alone["failed"], 0);
}

TEST(Count, TakesTheSeedsThatFollowAndGivesEachMapAFile) {
    const auto from = [](const char* seed, const char* count) {
        return invoke({"generate", "--seed", seed, "--count", count, "--format", "json"}).results;
    };
    EXPECT_EQ(from("18446744073709551615", "2"), from("18446744073709551615", "1") + from("0", "1"));

    const Scratch folder;
    invoke({"generate", "--seed", "3", "--count", "2", "--format", "tiled", "-o", folder.path() / "map.tmj"});
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "map-3.tmj"));
    EXPECT_TRUE(std::filesystem::exists(folder.path() / "map-4.tmj"));
}

TEST(Generate, TheEndingOfTheFileChoosesTheFormatUnlessOneIsGiven) {
    const Scratch folder;
    const auto written = [&](const char* name, std::vector<std::string> words) {
        words.insert(words.begin(), {"generate", "--seed", "3", "-o", folder.path() / name});
        invoke(words);
        return read_whole(folder.path() / name);
    };
    for (const auto& [name, format] :
         {std::pair("a.PNG", "png"), {"a.json", "json"}, {"a.tmj", "tiled"}, {"a.txt", "text"}})
        EXPECT_TRUE(written(name, {}) == written("plain", {"--format", format})) << name;
    EXPECT_EQ(written("b.png", {"--format", "text"}), written("plain", {}));
}

TEST(Shot, EachScreenHasAPictureOfItsOwnThatIsTheSameEveryTime) {
    const Scratch folder;
    const auto picture_of = [&](const std::string& screen) {
        invoke({"shot", "--seed", "1", "--tick", "30", "--screen", screen, "-o", folder.path() / "a.png"});
        return load_png(folder.path() / "a.png");
    };
    std::vector<Image> pictures;
    for (const std::string& screen : screen_names()) {
        const Image picture = picture_of(screen);
        EXPECT_EQ(picture.size(), screen_size);
        EXPECT_EQ(std::ranges::count(pictures, picture), 0) << screen;
        pictures.push_back(picture);
    }
    EXPECT_TRUE(picture_of(screen_names().front()) == pictures.front());
}

TEST(Histogram, GivesPercentilesByRank) {
    Histogram seen;
    for (int value = 200; value > 0; --value) seen.add(value);
    EXPECT_EQ(seen.percentile(0), 1);
    EXPECT_EQ(seen.percentile(50), 100);
    EXPECT_EQ(seen.percentile(99), 198);
    EXPECT_EQ(seen.percentile(100), 200);
    EXPECT_DOUBLE_EQ(seen.mean(), 100.5);
}

TEST(Parallel, OneFailureEndsABatchThatWouldNeverFinish) {
    const auto work = [](Histogram& /*total*/, Count index) {
        if (index == 0) throw InputError("no floor");
    };
    EXPECT_THROW(total_in_parallel<Histogram>(Count{1} << 62, 2, [](Count /*started*/) {}, work), InputError);
}

} // namespace
} // namespace td
