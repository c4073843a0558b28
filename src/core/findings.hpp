#pragma once

#include "core/result.hpp"

#include <compare>
#include <set>
#include <string>
#include <vector>

namespace td {

/// Something wrong in a file. They sort as one would work through them.
struct Flaw {
    std::string file;
    /// From 1, or 0 for the file as a whole.
    std::size_t line = 0;
    std::string cause;

    std::string where() const { return line == 0 ? file : file + ":" + std::to_string(line); }
    std::string text() const { return where() + ": " + cause; }
    auto operator<=>(const Flaw&) const = default;
};

/// An InputError that keeps its place apart from its cause.
struct FlawedFile : InputError {
    explicit FlawedFile(Flaw found) : InputError(found.text()), flaw(std::move(found)) {}
    Flaw flaw;
};

/// One to a line.
inline std::string text_of(const std::set<Flaw>& flaws) {
    std::string text;
    for (const Flaw& flaw : flaws) text += (text.empty() ? "" : "\n") + flaw.text();
    return text;
}

/// What came of reading one definition. The flaws are kept apart by what else could be to blame for them.
struct Findings {
    struct Mention {
        std::string kind;
        std::string name;
        auto operator<=>(const Mention&) const = default;
    };
    struct Dangling {
        std::string kind;
        Flaw flaw;
    };

    /// Keys and values that are wrong whatever else is.
    std::set<Flaw> flaws;
    /// Values that do not go together, or with a definition that they mention.
    std::set<Flaw> broken_rules;
    /// Names that nothing of their kind has.
    std::vector<Dangling> dangling;
    std::set<Mention> mentions;
    /// False if what was read holds stand-ins or breaks a rule, and so must not be used.
    bool usable = true;

    std::set<Flaw> all() const {
        std::set<Flaw> every = flaws;
        every.insert(broken_rules.begin(), broken_rules.end());
        for (const Dangling& name : dangling) every.insert(name.flaw);
        return every;
    }
};

} // namespace td
