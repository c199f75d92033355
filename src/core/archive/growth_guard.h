// Refuses input that unpacks to far more than any real file does, quickly and in little memory.
#pragma once

#include "core/base/source.h"

#include <cstdint>
#include <deque>

namespace champion::archive {

namespace limits {

/// Real collections shrink to a tenth or so. Input that grows by more than this factor, for more
/// than this many megabytes on end, is refused before any of those bytes is handed on.
inline constexpr std::int64_t growth = 100;
inline constexpr std::size_t megabytes_of_excess = 64;

} // namespace limits

class GrowthGuard {
public:
    /// That much more of the packed input has been read.
    void count_packed(std::size_t bytes);

    /// Reads from `unpacked`. While the growth is suspect it reads ahead, to see how it goes on.
    Expected<std::size_t> read(const Source& unpacked, std::span<char> buffer);

    /// Passes over the rest of `unpacked`.
    Expected<void> skip(const Source& unpacked);

private:
    Expected<std::size_t> read_counted(const Source& unpacked, std::span<char> buffer);
    bool is_suspect() const { return credit_ < 0; }

    std::int64_t credit_ = 0; // How much more may be unpacked without suspicion.
    std::size_t suspect_bytes_ = 0;
    std::deque<char> held_;
};

} // namespace champion::archive
