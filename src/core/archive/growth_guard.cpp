#include "core/archive/growth_guard.h"

#include <algorithm>
#include <vector>

namespace champion::archive {

void GrowthGuard::count_packed(std::size_t bytes) {
    // It is capped, or a long honest start would excuse whatever came after it.
    constexpr std::int64_t most_credit = 16 << 20;
    credit_ = std::min(credit_ + limits::growth * static_cast<std::int64_t>(bytes), most_credit);
}

Expected<std::size_t> GrowthGuard::read(const Source& unpacked, std::span<char> buffer) {
    if (held_.empty()) {
        auto count = read_counted(unpacked, buffer);
        if (!is_suspect()) {
            return count;
        }
        for (; count && *count > 0; count = read_counted(unpacked, buffer)) {
            held_.insert(held_.end(), buffer.data(), buffer.data() + *count);
            if (!is_suspect()) {
                break;
            }
        }
        if (!count) {
            held_.clear();
            return count;
        }
    }
    const auto count = static_cast<std::ptrdiff_t>(std::min(buffer.size(), held_.size()));
    std::copy_n(held_.begin(), count, buffer.begin());
    held_.erase(held_.begin(), held_.begin() + count);
    return count;
}

Expected<void> GrowthGuard::skip(const Source& unpacked) {
    held_.clear();
    std::vector<char> buffer(1 << 14);
    auto count = read_counted(unpacked, buffer);
    while (count && *count > 0) {
        count = read_counted(unpacked, buffer);
    }
    return count.map([](std::size_t /*none*/) {});
}

Expected<std::size_t> GrowthGuard::read_counted(const Source& unpacked, std::span<char> buffer) {
    auto count = unpacked(buffer);
    credit_ -= static_cast<std::int64_t>(count.value_or(0));
    suspect_bytes_ = is_suspect() ? suspect_bytes_ + count.value_or(0) : 0;
    if (suspect_bytes_ > limits::megabytes_of_excess << 20) {
        return failure(phrase("Archive", "The file unpacks to over %1 MB, and to over %2 times its "
                                         "own size, which no real collection does. If you trust "
                                         "it, unpack it first.")
                           .with(limits::megabytes_of_excess, limits::growth));
    }
    return count;
}

} // namespace champion::archive
