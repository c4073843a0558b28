#include "bake/art/sheets.hpp"

#include <fmt/format.h>

#include <cctype>

namespace td {
namespace {

constexpr int usual_ticks = 8;
constexpr int wrap_width = 384;
constexpr int largest_size = 256;
constexpr auto sheet_settings = name_list("parts", "align");
constexpr auto sprite_settings = name_list("parts", "align", "anchor", "outline", "window");

/// The frames of one pose, side by side.
struct Strip {
    Keys keys;
    Point frame_size;
    Point anchor;
    int frames = 0;
    int ticks = usual_ticks;
    bool loop = true;
};

/// A table's entries, but for those named.
std::vector<Toml> all_but(const Toml& table, std::span<const std::string_view> settings) {
    std::vector<Toml> entries = table.entries();
    std::erase_if(entries, [&](const Toml& entry) { return std::ranges::count(settings, entry.key()) > 0; });
    return entries;
}

/// It goes into the list without quotes, and into "sprite.pose".
const std::string& plain_name_of(const Toml& entry) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter > '~';
    };
    if (entry.key().empty() || !std::ranges::all_of(entry.key(), is_plain))
        entry.fail(fmt::format("the name '{}' may hold only letters, digits, '_' and '-'", entry.key()));
    return entry.key();
}

std::vector<Drawing> draw_frames(const Toml& sprite, const Toml& pictures, const Easel& easel) {
    const std::optional<Toml> window = sprite.find("window");
    std::vector<Drawing> frames;
    for (const Toml& picture : pictures.items()) {
        Drawing frame = easel.draw(picture);
        if (sprite.flag_or("outline", true)) frame = outlined(frame);
        if (window) frame = frame.within(Rect::at({}, window->point(1, largest_size)));
        frames.push_back(std::move(frame));
    }
    if (frames.empty()) pictures.fail("a pose needs a frame");
    return frames;
}

Strip draw_pose(const Toml& sprite, const Toml& pose, const Easel& easel) {
    const std::vector<Drawing> frames = draw_frames(sprite, pose.is_table() ? pose["frames"] : pose, easel);
    const std::optional<Toml> given_anchor = sprite.find("anchor");
    const Point anchor = given_anchor ? given_anchor->point(-largest_size, largest_size) : Point{};

    Rect area = Rect::at(anchor, {});
    for (const Drawing& frame : frames) area = area.joined(frame.bounds());

    Strip strip{.frame_size = area.size(), .anchor = anchor - area.corner()};
    strip.keys = Keys({area.w * static_cast<int>(frames.size()), area.h});
    for (const Drawing& frame : frames) {
        strip.keys.paste(frame.within(area).keys, {area.w * strip.frames++, 0});
    }
    if (pose.is_table()) {
        strip.ticks = pose.integer_or("ticks", 1, 600, usual_ticks);
        strip.loop = pose.flag_or("loop", true);
    }
    return strip;
}

std::string list_line(std::string_view pose, const Strip& strip, Point at) {
    return fmt::format(
        "{} = {{ at = [{}, {}], size = [{}, {}], frames = {}, ticks = {}, anchor = [{}, {}], loop = {} }}\n",
        pose, at.x, at.y, strip.frame_size.x, strip.frame_size.y, strip.frames, strip.ticks, strip.anchor.x,
        strip.anchor.y, strip.loop);
}

} // namespace

SpriteSheet lay_out_sprites(const Toml& source, const Easel& easel) {
    const Easel shared = easel.inside(source);
    Drawing sheet;
    std::vector<SpriteSheet::Pose> poses;
    std::string list = "# Written by bake. Change the source in assets/art/ instead.\n";
    for (const Toml& sprite : all_but(source, sheet_settings)) {
        list += fmt::format("\n[{}]\n", plain_name_of(sprite));
        const Easel own = shared.inside(sprite);
        Point at{0, sheet.keys.height()};
        for (const Toml& pose : all_but(sprite, sprite_settings)) {
            const Strip strip = draw_pose(sprite, pose, own);
            if (at.x + strip.keys.width() > wrap_width) at = {0, sheet.keys.height()};
            sheet = layered(sheet, {strip.keys, at});
            list += list_line(plain_name_of(pose), strip, at);
            poses.push_back({sprite.key() + '.' + pose.key(), Rect::at(at, strip.keys.size())});
            at.x += strip.keys.width();
        }
    }
    if (sheet.bounds().empty()) source.fail("a sheet needs a sprite with a pose");
    return {sheet.keys, list, poses};
}

Keys lay_out_cells(const Toml& source, const Easel& easel) {
    const Easel own = easel.inside(source);
    const Rect cell = Rect::at({}, source["cell_size"].point(1, largest_size));
    const Rect slots = Rect::at({}, source["layout"].point(1, 64));

    Keys sheet({slots.w * cell.w, slots.h * cell.h}, clear_key);
    Rect::Iterator slot = slots.begin();
    for (const Toml& picture : source["cells"].entries()) {
        if (slot == slots.end()) picture.fail(fmt::format("the layout holds only {} cells", slots.area()));
        sheet.paste(own.draw(picture).within(cell).keys, {(*slot).x * cell.w, (*slot).y * cell.h});
        ++slot;
    }
    return sheet;
}

} // namespace td
