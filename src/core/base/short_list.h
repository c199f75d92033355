// A list with a fixed capacity that never allocates, for the inner loops.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

namespace champion {

template <typename Value, std::size_t Capacity>
class ShortList {
public:
    // Written out so that even `ShortList{}` leaves the storage untouched.
    constexpr ShortList() {} // NOLINT(modernize-use-equals-default)

    constexpr void push_back(const Value& value) {
        assert(size_ < Capacity);
        values_[size_++] = value;
    }
    constexpr void pop_back() { --size_; }
    constexpr void clear() { size_ = 0; }

    constexpr std::size_t size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr bool full() const { return size_ == Capacity; }
    constexpr bool contains(const Value& value) const {
        return std::find(begin(), end(), value) != end();
    }

    constexpr Value& operator[](std::size_t index) { return values_[index]; }
    constexpr const Value& operator[](std::size_t index) const { return values_[index]; }
    constexpr Value* begin() { return values_.data(); }
    constexpr Value* end() { return values_.data() + size_; }
    constexpr const Value* begin() const { return values_.data(); }
    constexpr const Value* end() const { return values_.data() + size_; }

private:
    std::size_t size_ = 0;
    std::array<Value, Capacity> values_;
};

} // namespace champion
