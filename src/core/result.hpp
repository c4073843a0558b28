#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace td {

/// A file or an argument is at fault. The message names it and is fit to show as it is.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// One seed gave no floor, where another might. The message names the seed.
struct NoFloor : InputError {
    using InputError::InputError;
};

/// Why some work gave no value.
struct Failure {
    std::string cause;
};

/// A value or a Failure, for work that is expected to fail now and then.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : held_(std::move(value)) {}
    Result(Failure failure) : held_(std::move(failure)) {}

    explicit operator bool() const { return held_.index() == 0; }
    T& operator*() { return std::get<T>(held_); }
    const T& operator*() const { return std::get<T>(held_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Failure& error() const { return std::get<Failure>(held_); }

private:
    std::variant<T, Failure> held_;
};

} // namespace td
