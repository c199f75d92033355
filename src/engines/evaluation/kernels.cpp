// Highway includes this file again for each target.

#include "engines/evaluation/kernels.h"

#include "engines/evaluation/network.h"
#include "engines/evaluation/relations/describe.h"

#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/evaluation/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace champion::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Row = Kernels::Row;

constexpr hn::CappedTag<std::int16_t, Shape::width_step> shorts;

int lanes() {
    return static_cast<int>(hn::Lanes(shorts));
}

void move(std::int16_t* out, Row in, Row add, Row remove, int width) {
#pragma GCC unroll 4
    for (int i = 0; i < width; i += lanes()) {
        const auto change = hn::Sub(hn::Load(shorts, add + i), hn::Load(shorts, remove + i));
        hn::Store(hn::Add(hn::Load(shorts, in + i), change), shorts, out + i);
    }
}

void capture(std::int16_t* out, Row in, Row add, Row remove, Row victim, int width) {
#pragma GCC unroll 4
    for (int i = 0; i < width; i += lanes()) {
        const auto gained = hn::Add(hn::Load(shorts, in + i), hn::Load(shorts, add + i));
        const auto lost = hn::Add(hn::Load(shorts, remove + i), hn::Load(shorts, victim + i));
        hn::Store(hn::Sub(gained, lost), shorts, out + i);
    }
}

void change(std::int16_t* out, Row in, std::span<const Row> added, std::span<const Row> removed,
            int width) {
    for (int i = 0; i < width; i += lanes()) {
        auto sum = hn::Load(shorts, in + i);
        for (const Row row : added) {
            sum = hn::Add(sum, hn::Load(shorts, row + i));
        }
        for (const Row row : removed) {
            sum = hn::Sub(sum, hn::Load(shorts, row + i));
        }
        hn::Store(sum, shorts, out + i);
    }
}

#if HWY_TARGET == HWY_SCALAR // One lane cannot widen, and this compiler has no better fallback.

/// On its own, this is a loop that the compiler makes vector code of.
[[gnu::noinline]] void add_row(std::int16_t* __restrict sums, Row __restrict row) {
    for (int i = 0; i < Shape::relation_step; ++i) {
        sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
    }
}

void add_relations(std::int16_t* out, Row white, Row black, std::span<const std::uint16_t> inputs,
                   Row weights, std::ptrdiff_t length, int width) {
    std::copy_n(white, length, out);
    std::copy_n(black, length, out + width);
    for (int start = 0; start < length; start += Shape::relation_step) {
        for (const int input : inputs) {
            add_row(out + start, weights + start + input * length);
            add_row(out + width + start, weights + start + (input ^ 1) * length);
        }
    }
}

Kernels::Sums output(Row ours, Row theirs, Row first, Row second, int width) {
    std::uint32_t first_sum = 0;
    std::uint32_t second_sum = 0;
    for (const Row half : {ours, theirs}) {
        for (int i = 0; i < width; ++i) {
            const auto value = std::clamp<std::int16_t>(half[i], 0, Network::hidden_one);
            first_sum += static_cast<std::int16_t>(value * *first++) * value;
            second_sum += static_cast<std::int16_t>(value * *second++) * value;
        }
    }
    return {static_cast<std::int32_t>(first_sum), static_cast<std::int32_t>(second_sum)};
}

#else

/// Four vectors of a row, which stay in registers while many rows are added.
class Tile {
public:
    static int length() { return 4 * step(); }

    explicit Tile(Row row)
        : a_(part(row, 0)), b_(part(row, 1)), c_(part(row, 2)), d_(part(row, 3)) {}

    void add(Row row) {
        a_ = hn::Add(a_, part(row, 0));
        b_ = hn::Add(b_, part(row, 1));
        c_ = hn::Add(c_, part(row, 2));
        d_ = hn::Add(d_, part(row, 3));
    }
    void store(std::int16_t* out) const {
        for (const auto& vector : {a_, b_, c_, d_}) {
            hn::Store(vector, Lanes(), out);
            out += step();
        }
    }

private:
    using Lanes = hn::CappedTag<std::int16_t, Shape::relation_step / 4>;

    static int step() { return static_cast<int>(hn::Lanes(Lanes())); }
    static hn::Vec<Lanes> part(Row row, std::ptrdiff_t index) {
        return hn::Load(Lanes(), row + index * step());
    }

    hn::Vec<Lanes> a_, b_, c_, d_;
};

void add_relations(std::int16_t* out, Row white, Row black, std::span<const std::uint16_t> inputs,
                   Row weights, std::ptrdiff_t length, int width) {
    for (int start = 0; start < length; start += Tile::length()) {
        Tile for_white(white + start);
        Tile for_black(black + start);
        for (const int input : inputs) {
            for_white.add(weights + start + input * length);
            for_black.add(weights + start + (input ^ 1) * length);
        }
        for_white.store(out + start);
        for_black.store(out + width + start);
    }
}

/// A running sum of weight * value^2.
class SquareSum {
public:
    SquareSum() : even_(hn::Zero(Ints())), odd_(hn::Zero(Ints())) {}

    void add(hn::Vec<decltype(shorts)> values, Row weights) {
        // value * weight fits sixteen bits, so only the second product needs widening.
        const auto weighted = hn::Mul(values, hn::Load(shorts, weights));
        even_ = hn::ReorderWidenMulAccumulate(Ints(), weighted, values, even_, odd_);
    }
    std::int32_t total() const { return hn::GetLane(hn::SumOfLanes(Ints(), hn::Add(even_, odd_))); }

private:
    using Ints = hn::Repartition<std::int32_t, decltype(shorts)>;

    hn::Vec<Ints> even_, odd_;
};

Kernels::Sums output(Row ours, Row theirs, Row first, Row second, int width) {
    const auto one = hn::Set(shorts, Network::hidden_one);
    SquareSum first_sum;
    SquareSum second_sum;
    for (const Row half : {ours, theirs}) {
#pragma GCC unroll 4
        for (int i = 0; i < width; i += lanes()) {
            const auto value = hn::Min(hn::Max(hn::Load(shorts, half + i), hn::Zero(shorts)), one);
            first_sum.add(value, first + i);
            second_sum.add(value, second + i);
        }
        first += width;
        second += width;
    }
    return {first_sum.total(), second_sum.total()};
}

#endif

[[gnu::flatten]] Relations relations(const Placement& placement) {
    return survey::find_relations(placement);
}

void relate(std::int16_t* out, Row white, Row black, std::span<const std::uint16_t> inputs,
            Row weights, int relation_width, int width) {
    add_relations(out, white, black, inputs, weights, relation_width, width);
    for (int i = relation_width; i < width; i += lanes()) {
        hn::Store(hn::Load(shorts, white + i), shorts, out + i);
        hn::Store(hn::Load(shorts, black + i), shorts, out + width + i);
    }
}

Kernels kernels() {
    return {hwy::TargetName(HWY_TARGET), move, capture, change, relations, relate, output};
}

} // namespace
} // namespace champion::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace champion::engine {

HWY_EXPORT(kernels);

const std::vector<Kernels>& available_kernels() {
    static const std::vector<Kernels> all = [] {
        std::vector<Kernels> found;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::GetChosenTarget().Update(target);
            found.push_back(HWY_DYNAMIC_DISPATCH(kernels)());
        }
        hwy::GetChosenTarget().DeInit();
        return found;
    }();
    return all;
}

Relations relations_in(const Placement& placement) {
    return available_kernels().front().relations(placement);
}

} // namespace champion::engine
#endif
