#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace td {

/// Finds the name that a misspelt one was most likely meant to be.
class Misspelling {
public:
    explicit Misspelling(std::string_view written);

    template <class Names>
    Misspelling(std::string_view written, const Names& names) : Misspelling(written) {
        for (const auto& name : names) consider(name);
    }

    void consider(std::string_view name);
    /// Nothing if no name was close. The first wins a tie.
    const std::optional<std::string>& nearest() const { return nearest_; }
    /// The end of a message, such as "; did you mean 'moth'?", or nothing.
    std::string hint() const { return nearest_ ? "; did you mean '" + *nearest_ + "'?" : ""; }

private:
    std::string written_;
    std::optional<std::string> nearest_;
    /// A name must be fewer slips away than this.
    std::size_t to_beat_;
};

} // namespace td
