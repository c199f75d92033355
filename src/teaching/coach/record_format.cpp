#include "teaching/coach/record_format.h"

#include "chess/rules/legal_moves.h"

namespace champion::coach {
namespace {

constexpr std::uint32_t record_version = 2;
constexpr std::size_t key_size = 5;
constexpr int largest_recorded_score = 50'000;

std::uint32_t code_of(analysis::Score score) {
    const int value = std::clamp(score.value, -largest_recorded_score, largest_recorded_score);
    return static_cast<std::uint32_t>(4 * std::abs(value) + (value < 0 ? 2 : 0) +
                                      (score.unit == analysis::Score::Unit::mate ? 1 : 0));
}

void append_fixed(std::string& bytes, std::uint64_t number, std::size_t size) {
    for (std::size_t place = 0; place < size; ++place) {
        bytes += static_cast<char>(number >> (8 * place) & 0xff);
    }
}

void append_number(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        bytes += static_cast<char>((number & 0x7f) | 0x80);
    }
    bytes += static_cast<char>(number);
}

/// After a fault it is at its end, and gives only zeros.
class RecordReader {
public:
    explicit RecordReader(std::string_view bytes) : rest_(bytes) {}

    bool is_at_end() const { return rest_.empty(); }
    bool has_failed() const { return has_failed_; }

    RecordKey key() {
        std::uint64_t key = 0;
        for (std::size_t place = 0; place < key_size; ++place) {
            key |= std::uint64_t{byte()} << (8 * place);
        }
        return RecordKey{key};
    }

    std::uint32_t number() {
        std::uint32_t number = 0;
        for (int shift = 0; shift < 28; shift += 7) {
            const std::uint32_t next = byte();
            number |= (next & 0x7f) << shift;
            if (next < 0x80) {
                return number;
            }
        }
        return fail();
    }

    /// Of things that take at least a byte each.
    std::size_t count() {
        const std::uint32_t count = number();
        return count <= rest_.size() ? count : fail();
    }

    analysis::Score score_from(std::uint32_t code) {
        const int size = static_cast<int>(code / 4 <= largest_recorded_score ? code / 4 : fail());
        return {(code & 1) != 0 ? analysis::Score::Unit::mate : analysis::Score::Unit::centipawns,
                (code & 2) != 0 ? -size : size};
    }

private:
    std::uint32_t byte() {
        if (rest_.empty()) {
            return fail();
        }
        const auto first = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return first;
    }

    std::uint32_t fail() {
        has_failed_ = true;
        rest_ = {};
        return 0;
    }

    std::string_view rest_;
    bool has_failed_ = false;
};

/// In an order that does not depend on the move generator.
std::vector<Move> moves_by_bits(const Position& position) {
    const MoveList legal = legal_moves(position);
    std::vector<Move> moves(legal.begin(), legal.end());
    std::ranges::sort(moves, {}, [](Move move) { return move.bits(); });
    return moves;
}

} // namespace

RecordedOpinion to_recorded(const analysis::Info& opinion, Position position) {
    RecordedOpinion recorded{opinion.score};
    for (const Move move : opinion.variation) {
        const std::vector<Move> legal = moves_by_bits(position);
        const auto found = std::ranges::find(legal, move);
        if (found == legal.end()) {
            break;
        }
        recorded.moves.push_back(static_cast<std::uint32_t>(found - legal.begin()));
        position = position.after(move);
    }
    return recorded;
}

std::optional<analysis::Info> from_recorded(const RecordedOpinion& opinion, Position position) {
    analysis::Info info{.score = opinion.score};
    for (const std::uint32_t index : opinion.moves) {
        const std::vector<Move> legal = moves_by_bits(position);
        if (index >= legal.size()) {
            return std::nullopt;
        }
        info.variation.push_back(legal[index]);
        position = position.after(legal[index]);
    }
    return info.variation.empty() ? std::nullopt : std::optional(info);
}

std::string write_record(const RecordContents& contents) {
    std::string bytes;
    append_number(bytes, record_version);
    append_number(bytes, static_cast<std::uint64_t>(contents.thoroughness));
    append_fixed(bytes, static_cast<std::uint64_t>(contents.game), key_size);
    append_number(bytes, contents.evaluations.size());
    for (const auto& evaluation : contents.evaluations) {
        append_number(bytes, evaluation ? code_of(*evaluation) + 1 : 0);
    }
    for (const auto& [key, opinion] : contents.opinions) {
        append_fixed(bytes, static_cast<std::uint64_t>(key), key_size);
        append_number(bytes, code_of(opinion.score));
        append_number(bytes, opinion.moves.size());
        for (const std::uint32_t move : opinion.moves) {
            append_number(bytes, move);
        }
    }
    return with_checksum(std::move(bytes));
}

std::optional<RecordContents> read_record(std::string_view bytes) {
    const std::string body(bytes.substr(0, std::max(bytes.size(), checksum_size) - checksum_size));
    RecordReader reader(body);
    const std::uint32_t version = reader.number();
    if (with_checksum(body) != bytes || version == 0 || version > record_version) {
        return std::nullopt;
    }
    const bool is_brisk = version > 1 && reader.number() != 0;
    RecordContents contents{.game = reader.key(),
                            .thoroughness = is_brisk ? Thoroughness::brisk : Thoroughness::full};
    contents.evaluations.resize(reader.count());
    for (auto& evaluation : contents.evaluations) {
        if (const std::uint32_t code = reader.number(); code != 0) {
            evaluation = reader.score_from(code - 1);
        }
    }
    while (!reader.is_at_end()) {
        RecordedOpinion& opinion = contents.opinions[reader.key()];
        opinion.score = reader.score_from(reader.number());
        opinion.moves.resize(reader.count());
        std::ranges::generate(opinion.moves, [&reader] { return reader.number(); });
    }
    return reader.has_failed() ? std::nullopt : std::optional(std::move(contents));
}

std::string with_checksum(std::string bytes) {
    std::uint32_t checksum = 0x811c9dc5;
    for (const char byte : bytes) {
        checksum = (checksum ^ static_cast<unsigned char>(byte)) * 0x01000193;
    }
    append_fixed(bytes, checksum, checksum_size);
    return bytes;
}

} // namespace champion::coach
