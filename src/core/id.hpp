#pragma once

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace td {

/// The position that an id or an enumerator stands for.
template <class Id>
constexpr std::size_t index_of(Id id) {
    return static_cast<std::size_t>(id);
}

/// The position one step (-1, 0 or 1) on in a ring of `count`.
constexpr std::size_t turned(std::size_t position, int by, std::size_t count) {
    return (position + count + by) % count;
}

/// The ids below a count, for a range-based loop.
template <class Id>
struct IdRange {
    struct Iterator {
        std::size_t index;
        Id operator*() const { return static_cast<Id>(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    std::size_t count;
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }
};

/// A vector that only its own kind of id can index.
template <class Id, class T>
class IdVector {
public:
    IdVector() = default;
    explicit IdVector(std::size_t count, const T& value = {}) : items_(count, value) {}

    Id add(T item) {
        items_.push_back(std::move(item));
        return static_cast<Id>(items_.size() - 1);
    }
    void remove_last() { items_.pop_back(); }
    void reserve(std::size_t count) { items_.reserve(count); }

    decltype(auto) operator[](Id id) { return items_[index_of(id)]; }
    decltype(auto) operator[](Id id) const { return items_[index_of(id)]; }
    IdRange<Id> ids() const { return {items_.size()}; }
    std::size_t size() const { return items_.size(); }
    bool empty() const { return items_.empty(); }

    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }
    bool operator==(const IdVector&) const = default;

private:
    std::vector<T> items_;
};

} // namespace td
