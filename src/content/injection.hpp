#pragma once

#include "content/ids.hpp"

namespace td {

struct Injection {};

inline Injection read_injection(const Toml& /*source*/, const Catalog& /*catalog*/) {
    return {};
}

} // namespace td
