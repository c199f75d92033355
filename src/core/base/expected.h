// Errors as values. By default an error is the sentence to show the user.
#pragma once

#include "core/base/message.h"

#include <tl/expected.hpp>

#include <utility>

namespace champion {

template <typename Value, typename Error = Message>
using Expected = tl::expected<Value, Error>;

template <typename Error>
auto failure(Error&& error) {
    return tl::make_unexpected(std::forward<Error>(error));
}

} // namespace champion
