// An open file descriptor, closed with its owner.
#pragma once

#include "core/base/message.h"

#include <string_view>
#include <utility>

namespace champion::os {

class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int number() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

    /// False, with `errno` set, unless every byte was written.
    bool write_all(std::string_view bytes) const;

private:
    int number_ = -1;
};

bool errors_go_to_a_terminal();

/// The system's words for `errno`.
Message last_error();

} // namespace champion::os
