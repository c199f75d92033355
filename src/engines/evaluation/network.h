// The evaluation network, in sixteen-bit integers, and its file. docs/network.md describes both.
#pragma once

#include "chess/rules/square.h"
#include "core/base/expected.h"
#include "engines/evaluation/relations.h"

#include <hwy/aligned_allocator.h>

#include <cstdint>
#include <span>
#include <string>

namespace champion::engine {

/// One for each kind of man on each square. Each king bucket has its own.
inline constexpr int feature_count = 768;

struct Shape {
    static constexpr int width_step = 32; ///< A width is a whole number of the widest vectors.
    static constexpr int relation_step = 64;
    static constexpr int widest = 1024;
    static constexpr int most_buckets = 4;

    int width = 128;
    int relation_width = 0; ///< So many of the hidden values, the first, also take the relations.
    int king_buckets = 1;

    /// Empty if a network can have this shape.
    std::string flaw() const;

    bool operator==(const Shape&) const = default;
};

/// The board as one side's half of the network sees it: that side plays up the board, and left and
/// right are swapped when its king is on the kingside.
class Perspective {
public:
    static constexpr int most_views = 2 * Shape::most_buckets;

    Perspective() = default;
    Perspective(Color side, Square king, int king_buckets)
        : side_(side),
          flip_(static_cast<std::uint8_t>((side == Color::black ? 56 : 0) |
                                          (king.file() > File::d ? 7 : 0))),
          bucket_(king_buckets > 1 ? bucket_of(Square(king.index() ^ flip_)) : 0) {}

    int feature(Piece piece, Square square) const {
        const int kind = static_cast<int>(piece.role()) + (piece.color() == side_ ? 0 : 6);
        return bucket_ * feature_count + kind * 64 + (square.index() ^ flip_);
    }

    /// The same for all squares of the king from which the men have the same features.
    int view() const { return 2 * bucket_ + (flip_ & 1); }

private:
    /// In the corner, elsewhere on the first rank, on the second, or further out.
    static int bucket_of(Square king) {
        return king.row() == 0 ? king.column() / 2 : std::min(king.row() + 1, 3);
    }

    Color side_ = Color::white;
    std::uint8_t flip_ = 0;
    int bucket_ = 0;
};

class Network {
public:
    static constexpr int hidden_one = 255; ///< What 1.0 is in the hidden layer.
    static constexpr int output_one = 64;  ///< What 1.0 is in an output weight.
    static constexpr int largest_output_weight = 127;
    static constexpr int centipawns_per_unit = 400;

    /// The output layer has one head for each stage of the game, by the number of men.
    static constexpr int heads = 4;
    static int head_for(int men) { return std::min((men - 1) / 8, heads - 1); }

    /// Each head has two outputs: the score, and its uncertainty. That is the binary logarithm of
    /// the error to be expected, over the usual error.
    static constexpr int outputs = 2 * heads;
    static constexpr int uncertainty_of(int head) { return heads + head; }
    static constexpr int usual_error = 105;

    /// All zeroes.
    explicit Network(Shape shape);

    static Expected<Network, std::string> parse(std::span<const std::byte> file);
    std::string to_file() const;

    /// The one built into the program.
    static const Network& standard();

    const Shape& shape() const { return shape_; }
    int width() const { return shape_.width; }

    /// Each is `relation_width` long.
    std::int16_t* relation_weights(std::ptrdiff_t input) const {
        return weights_.get() + input * shape_.relation_width;
    }
    std::int16_t* feature_weights(int feature) const { return row(feature); }
    std::int16_t* hidden_biases() const { return row(features()); }

    /// Two widths: for the side to move, then for the other.
    std::int16_t* output_weights(int output) const { return row(features() + 1 + 2 * output); }

    /// In units of 1 / (hidden_one * output_one).
    std::int16_t& output_bias(int output) const { return output_weights(outputs)[output]; }

private:
    int features() const { return shape_.king_buckets * feature_count; }
    std::int16_t* row(std::ptrdiff_t index) const {
        return relation_weights(relation_inputs) + index * shape_.width;
    }
    std::size_t weight_count() const;

    /// The stretches of weights that a file of that version holds, in its order.
    std::array<std::span<std::int16_t>, 2> stored_in(std::uint32_t version) const;

    Shape shape_;
    hwy::AlignedFreeUniquePtr<std::int16_t[]> weights_; // NOLINT(modernize-avoid-c-arrays)
};

} // namespace champion::engine
