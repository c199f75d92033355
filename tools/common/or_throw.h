// How a development tool gives up: it throws, and its main function prints the reason and ends.
#pragma once

#include "core/base/expected.h"

#include <stdexcept>

namespace champion {

template <typename Value>
Value or_throw(Expected<Value, std::string> result) {
    if (!result) {
        throw std::runtime_error(result.error());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

template <typename Value>
Value or_throw(Expected<Value, Message> result) {
    return or_throw(std::move(result).map_error(&Message::english));
}

} // namespace champion
