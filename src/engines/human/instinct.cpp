#include "engines/human/instinct.h"

#include <cmath>
#include <cstring>
#include <numeric>
#include <span>

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {
std::span<const std::byte> standard_instinct();
} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::human {
namespace {

constexpr float instinct_unit = 2048;

} // namespace

const Instinct& Instinct::standard() {
    static const Instinct instinct = [] {
        const std::span<const std::byte> bytes = embedded::standard_instinct();
        Instinct read;
        std::vector<std::int16_t> weights(read.rows.size() * width);
        std::memcpy(weights.data(), bytes.data(), std::min(bytes.size(), 2 * weights.size()));
        for (std::size_t i = 0; i < weights.size(); ++i) {
            read.rows[i / width][i % width] = static_cast<float>(weights[i]) / instinct_unit;
        }
        return read;
    }();
    return instinct;
}

std::string Instinct::to_bytes() const {
    std::string bytes;
    for (const Row& row : rows) {
        for (const float weight : row) {
            const long whole = std::clamp(std::lround(weight * instinct_unit), -32'767L, 32'767L);
            bytes += {static_cast<char>(whole & 255), static_cast<char>((whole >> 8) & 255)};
        }
    }
    return bytes;
}

float Instinct::scaled(int rating) {
    return static_cast<float>(std::clamp(rating, 500, 2600) - 1600) / 600;
}

Instinct::Row Instinct::hidden(const Traits& traits, int rating) const {
    const float strength = scaled(rating);
    Row sums;
    std::ranges::transform(rows[rating_row], sums.begin(),
                           [&](float weight) { return weight * strength; });
    for (const std::uint16_t trait : traits) {
        std::ranges::transform(sums, rows[trait], sums.begin(), std::plus());
    }
    std::ranges::transform(sums, sums.begin(), [](float sum) { return std::max(sum, 0.0F); });
    return sums;
}

float Instinct::appeal(const Row& hidden) const {
    return std::inner_product(hidden.begin(), hidden.end(), rows[output_row].begin(), 0.0F);
}

std::vector<Inclination> inclinations(const Line& game, int rating) {
    const Instinct& instinct = Instinct::standard();
    std::vector<Inclination> found;
    for (const SeenMove& seen : look_over(game)) {
        found.push_back({seen.move, instinct.appeal(instinct.hidden(seen.traits, rating))});
    }
    std::ranges::stable_sort(found, std::greater(), &Inclination::appeal);
    for (auto each = found.rbegin(); each != found.rend(); ++each) {
        each->appeal -= found.front().appeal;
    }
    return found;
}

} // namespace champion::human
