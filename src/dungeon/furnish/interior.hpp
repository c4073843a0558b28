#pragma once

#include "content/catalog.hpp"
#include "dungeon/floor.hpp"
#include "dungeon/furnish/tile_set.hpp"

namespace td::furnishing {

/// One room while it is furnished. It adds props and markers to the floor, and knows what space is left.
class Interior {
public:
    Interior(Floor& floor, const Catalog& catalog, RoomId id, std::vector<Door> doors);

    RoomKind kind() const { return floor_.rooms[id_].kind; }
    Rect box() const { return floor_.rooms[id_].box; }
    const std::vector<Door>& doors() const { return doors_; }
    /// Null for a room that has no template.
    const RoomTemplate* design() const { return design_; }
    const RoomShape* shape() const { return design_ ? &design_->shapes[floor_.rooms[id_].shape] : nullptr; }

    /// Where the hero can walk to from the doors.
    const TileSet& ground() const { return ground_; }
    /// The ground that is not hazard, flat prop, the way in from a door, or kept clear for a marker.
    const TileSet& spare() const { return spare_; }
    /// The template's spots of one kind that can still be used, as tiles of the floor.
    std::vector<Point> spots(SpotKind kind) const;
    /// Whether the generator left all of it plain ground, even if out of reach.
    bool is_bare(Rect area) const { return bare_.contains_all(area); }
    bool is_kept_clear(Rect area) const { return kept_clear_.contains_any(area); }
    bool is_before_a_door(Rect area) const { return aprons_.contains_any(area); }

    void put(PropId prop, Point corner);
    /// Forgets the ground that props have cut off.
    void drop_pockets();

    /// Keeps a tile, and some rings round it, for a marker.
    void keep_clear(Point tile, int rings);
    void mark_at(Point tile, int rings, Marker::What what);
    /// On the nearest spare tile that has no ring, or one, of spare tiles round it. False if there is none.
    bool mark_near(Point wanted, int rings, Marker::What what);
    /// On the first spot of that kind, or else near the middle.
    bool mark(SpotKind kind, Marker::What what);

private:
    Floor& floor_;
    const Catalog& catalog_;
    RoomId id_;
    std::vector<Door> doors_;
    const RoomTemplate* design_ = nullptr;
    TileSet bare_;
    TileSet ground_;
    TileSet spare_;
    TileSet aprons_;
    TileSet kept_clear_;
};

} // namespace td::furnishing
