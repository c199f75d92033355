#include "core/base/source.h"

namespace champion {

Source source_of_text(std::string text) {
    return [text = std::move(text), at = std::size_t{0}](std::span<char> buffer) mutable {
        const std::size_t count = text.copy(buffer.data(), buffer.size(), at);
        at += count;
        return Expected<std::size_t>(count);
    };
}

Source concatenated(Source first, Source second) {
    return [first = std::move(first), second = std::move(second)](std::span<char> buffer) mutable {
        if (first) {
            if (auto count = first(buffer); count != std::size_t{0}) {
                return count;
            }
            first = nullptr;
        }
        return second(buffer);
    };
}

} // namespace champion
