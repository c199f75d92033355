#include "teaching/insights/digest_format.h"

#include "chess/catalogue/bytes.h"

namespace champion::insights {

std::string write_digest(const Digest& digest) {
    std::string bytes;
    const auto append = [&bytes](auto... values) {
        (catalogue::append_number(bytes, static_cast<std::uint64_t>(values)), ...);
    };
    append(Digest::version);
    catalogue::append_text(bytes, digest.start);
    append(digest.first_mover, digest.accuracy[Color::white], digest.accuracy[Color::black]);
    for (const Turn& turn : digest.turns) {
        append(turn.move.bits(), turn.best.bits(), turn.standing, turn.loss, turn.stage, turn.pace,
               turn.cause.index(), turn.grade);
    }
    return bytes;
}

std::optional<Digest> read_digest(std::string_view bytes) {
    constexpr std::size_t least_bytes_in_a_turn = 8;
    constexpr std::uint8_t points = 100;
    catalogue::ByteReader reader(bytes);
    bool is_sound = reader.number() == Digest::version;
    const auto up_to = [&]<typename Value>(Value highest) {
        const std::uint64_t number = reader.number();
        is_sound = is_sound && number <= static_cast<std::uint64_t>(highest);
        return is_sound ? static_cast<Value>(number) : highest;
    };

    Digest digest{std::string(reader.text()), up_to(Color::black), {up_to(points), up_to(points)}};
    digest.turns.reserve(reader.bytes_left() / least_bytes_in_a_turn);
    while (is_sound && !reader.has_failed() && reader.bytes_left() > 0) {
        digest.turns.push_back(
            {Move::from_bits(up_to(0xffff)), Move::from_bits(up_to(0xffff)), up_to(points),
             up_to(points), up_to(Stage::mixed_ending), up_to(Pace::short_of_time),
             Cause::numbered(up_to(Cause::count - 1)), up_to(coach::Grade::blunder)});
    }
    return is_sound && !reader.has_failed() && !digest.turns.empty()
               ? std::optional(std::move(digest))
               : std::nullopt;
}

} // namespace champion::insights
