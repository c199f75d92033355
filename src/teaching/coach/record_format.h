// The bytes of `ReviewRecord::opinions`. They are kept in users' libraries, so any change to them,
// or to how topics are made, needs a new version of the format.
//
//     record     = version (2), depth, key of the game, count, evaluation..., opinion..., checksum
//     depth      = 0 for a full review and 1 for a brisk one. Version 1 lacks it, and is full.
//     evaluation = 0 if there is none, or else its score + 1
//     opinion    = key of its topic, score, count, move...
//     score      = 4 * its size, + 2 if it is below zero, + 1 if it is a mate
//     move       = how many legal moves have lower `Move::bits`
//
// A key is five bytes, and the checksum is the four of FNV-1a over all before it. Every other
// number has seven bits to a byte, with the top bit set if more follow. Low bytes come first.
#pragma once

#include "teaching/coach/evaluations.h"
#include "teaching/coach/judge.h"

#include <map>

namespace champion::coach {

/// Enough of a hash to tell the few hundred opinions of one review apart.
enum class RecordKey : std::uint64_t {};

constexpr RecordKey record_key(std::uint64_t hash) {
    return RecordKey{hash & 0xff'ffff'ffff};
}

/// Its moves mean something only in the position that it is about.
struct RecordedOpinion {
    analysis::Score score;
    std::vector<std::uint32_t> moves;

    bool operator==(const RecordedOpinion&) const = default;
};

using RecordedOpinions = std::map<RecordKey, RecordedOpinion>;

/// Only the score and the variation are kept.
RecordedOpinion to_recorded(const analysis::Info& opinion, Position position);

/// Empty if it has no moves, or one that the position lacks.
std::optional<analysis::Info> from_recorded(const RecordedOpinion& opinion, Position position);

struct RecordContents {
    RecordKey game{};
    Evaluations evaluations; ///< Those that guided the review, so that it asks the same again.
    RecordedOpinions opinions;
    Thoroughness thoroughness = Thoroughness::full;

    bool operator==(const RecordContents&) const = default;
};

std::string write_record(const RecordContents& contents);

/// Empty if the bytes are damaged, or in a later version of the format.
std::optional<RecordContents> read_record(std::string_view bytes);

inline constexpr std::size_t checksum_size = 4;

/// The last step of writing.
std::string with_checksum(std::string bytes);

} // namespace champion::coach
