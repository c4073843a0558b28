#include "content/flow.hpp"

#include "content/reading.hpp"

#include <fmt/format.h>

#include <map>

namespace td {
namespace {

/// Far above the limit on a floor's rooms, which is refused by its own name.
constexpr int max_count = 1'000'000;

/// Of rooms, and of links, over all of a flow's branches.
constexpr std::size_t max_written = 5000;

std::vector<Toml> within_limit(std::vector<Toml> items) {
    if (items.size() > max_written) {
        const Toml& first = items.front();
        first.fail(fmt::format("it lists {} {}, and the limit is {}; a floor takes {} rooms at most",
                               items.size(), first.key(), max_written, max_flow_rooms));
    }
    return items;
}

class FlowReader {
public:
    explicit FlowReader(const Toml& source) {
        flow_.name = source.key();
        flow_.file = source.file();
        flow_.floors = read_floor_numbers(source);
        const std::vector<Toml> rooms = within_limit(source["rooms"].items());
        for (const Toml& room : rooms) add_room(room);
        for (const Toml& link : within_limit(source.items("links"))) add_link(link);
        for (const FlowRoomId id : flow_.rooms.ids()) check_optional(id, rooms[index_of(id)]);
    }

    Flow take() { return std::move(flow_); }

private:
    void add_room(const Toml& source) {
        FlowRoom room{.id = source["id"].text(), .kind = source["kind"].choice<RoomKind>()};
        if (room.id.empty()) source.report("a room's 'id' must not be empty");
        if (ids_.contains(room.id)) source.report(fmt::format("there is already a room '{}'", room.id));
        if (const auto count = source.find("count")) room.count = count->range(0, max_count);
        room.tags = read_tags(source);
        room.sealed = std::erase(room.tags, "sealed") > 0;
        room.branch = read_branch(source);
        ids_[room.id] = flow_.rooms.add(room);
    }

    void add_link(const Toml& source) {
        const FlowLink link{.from = room_named(source["from"]),
                            .to = room_named(source["to"]),
                            .gate = read_choice_or_first<Gate>(source, "gate"),
                            .corridor = read_choice_or_first<CorridorType>(source, "corridor"),
                            .branch = read_branch(source)};
        const FlowRoom& from = flow_.rooms[link.from];
        const FlowRoom& to = flow_.rooms[link.to];
        if (link.gate == Gate::Sector) source.report("a flow has no sectors: use the gate 'locked'");
        if (link.gate == Gate::Shortcut && link.corridor > CorridorType::Short) {
            source.report("a shortcut's corridor is always short");
        }
        if (link.from == link.to && from.count.low < 3) {
            source.report(fmt::format("'{}' is linked to itself", from.id));
        }
        // Out to a chain and back is a loop, but out to one room and back is the same link twice.
        const bool single_rooms = from.count.low < 2 && to.count.low < 2;
        if (has_link(link.from, link.to, link.branch) ||
            (single_rooms && has_link(link.to, link.from, link.branch))) {
            source.report(fmt::format("'{}' and '{}' are already linked", from.id, to.id));
        }
        linked_[{link.from, link.to}].push_back(link.branch);
        flow_.links.push_back(link);
    }

    /// Whether such a link can be on the same floor as one of that branch.
    bool has_link(FlowRoomId from, FlowRoomId to, std::optional<Branch> branch) {
        return std::ranges::any_of(linked_[{from, to}], [&](std::optional<Branch> other) {
            return !branch || !other || branch->choice != other->choice || branch == other;
        });
    }

    void check_optional(FlowRoomId id, const Toml& source) const {
        if (flow_.rooms[id].count.low > 0) return;
        if (std::ranges::count(flow_.links, id, &FlowLink::to) != 1 ||
            std::ranges::count(flow_.links, id, &FlowLink::from) > 1) {
            source.report("a room whose count may be 0 needs one link to it, and at most one from it");
        }
    }

    FlowRoomId room_named(const Toml& name) const {
        const auto found = ids_.find(name.text());
        if (found != ids_.end()) return found->second;
        // Ids may differ in case alone, so another case serves only where that leaves no doubt.
        const auto alike = [wanted = folded(name.text())](const auto& entry) {
            return lower_case(entry.first) == wanted;
        };
        if (std::ranges::count_if(ids_, alike) == 1) return std::ranges::find_if(ids_, alike)->second;

        Misspelling meant(name.text());
        for (const FlowRoom& room : flow_.rooms) meant.consider(room.id);
        name.dangle("room", fmt::format("there is no room '{}'{}", name.text(), meant.hint()));
        if (ids_.empty()) name.fail("there are no rooms");
        return {};
    }

    std::optional<Branch> read_branch(const Toml& parent) {
        const std::optional<Toml> source = parent.find("branch");
        if (!source) return std::nullopt;
        const std::string text = source->text();
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) source->fail("'branch' must be written \"choice/alternative\"");

        const std::string name = folded(text.substr(0, slash));
        const std::string way = folded(text.substr(slash + 1));
        auto choice = std::ranges::find(flow_.choices, name, &Choice::name);
        if (choice == flow_.choices.end()) choice = flow_.choices.insert(choice, {.name = name});
        std::vector<std::string>& names = choice->alternatives;
        auto alternative = std::ranges::find(names, way);
        if (alternative == names.end()) alternative = names.insert(alternative, way);
        if (flow_.variants() > max_flow_variants) {
            source->fail(
                fmt::format("the branches combine in more ways than the limit of {}", max_flow_variants));
        }
        return Branch{static_cast<std::size_t>(choice - flow_.choices.begin()),
                      static_cast<std::size_t>(alternative - names.begin())};
    }

    Flow flow_;
    std::map<std::string, FlowRoomId> ids_;
    std::map<std::pair<FlowRoomId, FlowRoomId>, std::vector<std::optional<Branch>>> linked_;
};

} // namespace

int Flow::variants() const {
    int product = 1;
    for (const Choice& choice : choices) product *= static_cast<int>(choice.alternatives.size());
    return product;
}

Flow read_flow(const Toml& source, const Catalog& /*catalog*/) {
    return FlowReader(source).take();
}

Flow load_flow(const std::filesystem::path& file, const Catalog& catalog) {
    Flow flow;
    const Findings findings =
        Toml::load(file).examine([&](const Toml& source) { flow = read_flow(source, catalog); });
    if (const std::set<Flaw> flaws = findings.all(); !flaws.empty()) throw InputError(text_of(flaws));
    return flow;
}

} // namespace td
