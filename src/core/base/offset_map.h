// Where each place in decoded text came from in the bytes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace champion {

/// Text and bytes advance together, except at the places that have been marked. Some bytes leave no
/// text, as a byte-order mark does, so one character may end before the next one starts.
class OffsetMap {
public:
    /// A character ends at these offsets. Places are marked in order.
    void mark_end(std::uint64_t text, std::uint64_t bytes) {
        if (marks_.back().bytes_at(text) != bytes) {
            marks_.push_back({text, bytes, bytes});
        }
    }

    /// The bytes up to this offset have added nothing to the text.
    void mark_skip(std::uint64_t text, std::uint64_t bytes) {
        if (marks_.back().bytes_at(text) == bytes) {
            return;
        }
        if (marks_.back().text != text) {
            marks_.push_back({text, marks_.back().bytes_at(text)});
        }
        marks_.back().start = bytes;
    }

    /// The first byte of the character that starts at `text`.
    std::uint64_t start_of(std::uint64_t text) const { return last_mark(text)->bytes_at(text); }

    /// Just past the last byte of the character that ends at `text`.
    std::uint64_t end_of(std::uint64_t text) const {
        const auto mark = last_mark(text);
        return mark->text == text ? mark->end : mark->bytes_at(text);
    }

    /// Nothing before `text` will be asked for again.
    void forget_before(std::uint64_t text) { marks_.erase(marks_.begin(), last_mark(text)); }

private:
    struct Mark {
        std::uint64_t text = 0;
        std::uint64_t end = 0;   ///< Of the character before, in the bytes.
        std::uint64_t start = 0; ///< Of the character after.

        std::uint64_t bytes_at(std::uint64_t later) const { return start + (later - text); }
    };

    std::vector<Mark>::const_iterator last_mark(std::uint64_t text) const {
        return std::prev(std::ranges::upper_bound(marks_, text, {}, &Mark::text));
    }

    std::vector<Mark> marks_{Mark()};
};

} // namespace champion
