#pragma once

#include "content/catalog.hpp"
#include "dungeon/generate.hpp"

namespace td {

/// The arguments with which every command says which floor it means.
struct FloorChoice {
    Seed seed{};
    int number = 1;
    std::optional<std::filesystem::path> flow_file;
    bool bare = false;

    /// The flow in that file, if there is one. Throws an InputError if there is no such floor, or if no seed
    /// could lay the flow out.
    std::optional<Flow> checked_flow(const Catalog& catalog) const;

    /// It points into `flow`.
    FloorRequest request(const std::optional<Flow>& flow) const {
        return {.seed = seed, .number = number, .flow = flow ? &*flow : nullptr, .bare = bare};
    }
};

} // namespace td
