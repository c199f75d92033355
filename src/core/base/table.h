// A fixed array indexed by a small type, such as a colour or a square, instead of by a number.
#pragma once

#include <array>
#include <cstddef>

namespace champion {

template <typename Key, typename Value, std::size_t Size>
struct Table {
    std::array<Value, Size> values;

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const {
        return values[static_cast<std::size_t>(key)];
    }

    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }

    bool operator==(const Table&) const = default;
};

} // namespace champion
