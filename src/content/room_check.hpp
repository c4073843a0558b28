#pragma once

#include "content/room_template.hpp"

namespace td {

/// Throws an InputError with the line of the tile's row, and its column.
[[noreturn]] void fail_at_tile(const Toml& grid, Point tile, std::string_view cause);
void report_at_tile(const Toml& grid, Point tile, std::string_view cause);

/// Refuses a template that could spoil a floor, whichever props are drawn and wherever doors are cut.
void check_room(const RoomTemplate& room, const Toml& grid);

} // namespace td
