#pragma once

#include "core/result.hpp"

#include <string>

namespace td {

/// The message of the InputError that `work` throws.
template <class Work>
std::string error_of(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace td
