#include "engines/engine/search/transposition_table.h"

#include <limits>

namespace champion::engine {
namespace {

/// Whether what is known of a position is worth more than a new finding. A proven result is, at any
/// depth, since the line of a mate is read from such entries.
bool outweighs(const TableEntry& old, const TableEntry& finding) {
    const auto is_proof = [](const TableEntry& entry) {
        return is_decided(entry.score) && entry.settles(drawn);
    };
    if (finding.bound == Bound::exact) {
        return false;
    }
    return is_proof(old) == is_proof(finding) ? old.depth > finding.depth + 3 : is_proof(old);
}

} // namespace

bool TranspositionTable::resize(std::size_t megabytes) {
    os::ZeroedMemory memory(megabytes << 20);
    if (memory.data() == nullptr) {
        return false;
    }
    memory_ = std::move(memory);
    bucket_count_ = (megabytes << 20) / sizeof(Bucket);
    return true;
}

void TranspositionTable::clear() {
    memory_.reset();
    age_ = 0;
}

int TranspositionTable::fullness() const {
    int used = 0;
    const auto* buckets = static_cast<const Bucket*>(memory_.data());
    for (int i = 0; i < 1000; ++i) {
        const std::uint64_t bits = buckets[i / slots].entries[i % slots].load();
        used += bits != 0 && std::bit_cast<Entry>(bits).age == age_ ? 1 : 0;
    }
    return used;
}

/// The position's own slot, or else the one whose entry is shallowest and oldest.
int TranspositionTable::slot_for(const Bucket& bucket, std::uint64_t tags, Key key) const {
    int cheapest = 0;
    int least_worth = std::numeric_limits<int>::max();
    for (int slot = 0; slot < slots; ++slot) {
        if (tag_in(tags, slot) == tag_of(key) || tag_in(tags, slot) == 0) {
            return slot;
        }
        const auto entry =
            std::bit_cast<Entry>(bucket.entries[slot].load(std::memory_order_relaxed));
        const int worth = entry.height - 4 * ((age_ - entry.age) & (ages - 1));
        if (worth < least_worth) {
            least_worth = worth;
            cheapest = slot;
        }
    }
    return cheapest;
}

void TranspositionTable::store(Key key, Ply ply, const TableEntry& finding) {
    Bucket& bucket = bucket_of(key);
    const std::uint64_t tags = bucket.tags.load(std::memory_order_relaxed);
    const int slot = slot_for(bucket, tags, key);
    Entry entry{finding.move.bits(), static_cast<std::int16_t>(moved_away(finding.score, -ply)),
                static_cast<std::int16_t>(finding.evaluation.score)};
    entry.height = std::min(finding.depth + 1, tallest) & tallest;
    entry.bound = static_cast<int>(finding.bound) & 3;
    entry.was_principal = finding.was_principal;
    entry.uncertainty = (finding.evaluation.uncertainty - Evaluation::least_uncertainty) & 7;
    entry.age = age_ & (ages - 1);

    if (tag_in(tags, slot) == tag_of(key)) {
        const std::uint64_t bits = bucket.entries[slot].load(std::memory_order_relaxed);
        const auto old = std::bit_cast<Entry>(bits);
        if (old.age == age_ && outweighs(unpack(bits, ply), finding)) {
            return;
        }
        entry.move = finding.move ? entry.move : old.move;
    } else {
        const int shift = slot * tag_bits;
        bucket.tags.store((tags & ~(tag_mask << shift)) | tag_of(key) << shift,
                          std::memory_order_relaxed);
    }
    bucket.entries[slot].store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
}

} // namespace champion::engine
