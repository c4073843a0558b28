#pragma once

#include "content/ids.hpp"

namespace td {

struct Flow {};

inline Flow read_flow(const Toml& /*source*/, const Catalog& /*catalog*/) {
    return {};
}

} // namespace td
