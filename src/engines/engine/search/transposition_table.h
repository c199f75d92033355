// What the search has learnt about positions, shared by its threads with no locks. A torn or
// colliding entry is harmless: the search checks that its move is legal.
#pragma once

#include "chess/rules/move.h"
#include "chess/rules/zobrist.h"
#include "core/os/zeroed_memory.h"
#include "engines/evaluation/score.h"

#include <atomic>
#include <bit>
#include <optional>

namespace champion::engine {

enum class Bound : std::uint8_t { none = 0, upper = 1, lower = 2, exact = 3 };

struct TableEntry {
    Move move{};
    Score score = no_score;
    Evaluation evaluation{};
    Depth depth = -1;
    Bound bound = Bound::none;
    bool was_principal = false;

    bool is_at_least() const { return bound == Bound::lower || bound == Bound::exact; }
    bool is_at_most() const { return bound == Bound::upper || bound == Bound::exact; }

    /// Whether the true score is known to lie on the same side of `threshold` as `score` does.
    bool settles(Score threshold) const {
        return score >= threshold ? is_at_least() : is_at_most();
    }
};

class TranspositionTable {
public:
    static constexpr std::size_t default_megabytes = 16;

    TranspositionTable() { resize(default_megabytes); }

    /// Keeps the old table, and returns false, if there is not that much memory.
    bool resize(std::size_t megabytes);
    void clear();

    /// Makes all that is stored older, and so the first to be replaced.
    void begin_search() { age_ = (age_ + 1) % ages; }

    /// In thousandths.
    int fullness() const;

    void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

    /// A default `TableEntry` if there is none.
    TableEntry probe(Key key, Ply ply) const {
        const Bucket& bucket = bucket_of(key);
        const std::uint64_t tags = bucket.tags.load(std::memory_order_relaxed);
        for (int slot = 0; slot < slots; ++slot) {
            if (tag_in(tags, slot) == tag_of(key)) {
                return unpack(bucket.entries[slot].load(std::memory_order_relaxed), ply);
            }
        }
        return {};
    }

    void store(Key key, Ply ply, const TableEntry& finding);

private:
    static constexpr int slots = 3;
    static constexpr int tag_bits = 21;
    static constexpr std::uint64_t tag_mask = (1 << tag_bits) - 1;
    static constexpr int ages = 8;
    static constexpr int tallest = 127;

    struct Entry {
        std::uint16_t move;
        std::int16_t score;
        std::int16_t evaluation;
        std::uint16_t height : 7; ///< The depth plus one.
        std::uint16_t bound : 2;
        std::uint16_t was_principal : 1;
        std::uint16_t uncertainty : 3; ///< Above the least.
        std::uint16_t age : 3;
    };

    /// Half a cache line.
    struct Bucket {
        std::atomic<std::uint64_t> tags;
        std::array<std::atomic<std::uint64_t>, slots> entries;
    };

    /// Never zero, which marks an empty slot.
    static std::uint64_t tag_of(Key key) { return std::max<Key>(key & tag_mask, 1); }
    static std::uint64_t tag_in(std::uint64_t tags, int slot) {
        return (tags >> (slot * tag_bits)) & tag_mask;
    }

    /// A proven result is stored as its distance from the position, not from the root.
    static Score moved_away(Score score, Ply plies) {
        if (score == no_score || !is_decided(score)) {
            return score;
        }
        return score > 0 ? score - plies : score + plies;
    }

    static TableEntry unpack(std::uint64_t bits, Ply ply) {
        const auto entry = std::bit_cast<Entry>(bits);
        return {Move::from_bits(entry.move),
                moved_away(entry.score, ply),
                {entry.evaluation, entry.uncertainty + Evaluation::least_uncertainty},
                entry.height - 1,
                static_cast<Bound>(entry.bound),
                entry.was_principal != 0};
    }

    Bucket& bucket_of(Key key) const {
        return static_cast<Bucket*>(memory_.data())[((key >> 32) * bucket_count_) >> 32];
    }
    int slot_for(const Bucket& bucket, std::uint64_t tags, Key key) const;

    os::ZeroedMemory memory_;
    std::uint64_t bucket_count_ = 0;
    int age_ = 0;
};

} // namespace champion::engine
