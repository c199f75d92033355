// A match with a pretend world around it: a clock to advance, an engine to answer for, and a disk.
#pragma once

#include "activities/play/match.h"
#include "chess/pgn/reader.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"
#include "support/chess.h"

#include <gmock/gmock.h>

#include <map>

namespace champion::play {

inline const Seating between_friends{.against_computer = false};

class AtTable : public testing::Test {
protected:
    AtTable() { begin({}); }

    void begin(const Seating& seating, const Position& start = Position()) {
        take_up(new_record(start, Variant::standard, seating, "2026.01.01"));
    }
    void begin_timed(std::string_view clocks, const Seating& seating = between_friends,
                     const Position& start = Position(), Conditions conditions = {}) {
        conditions.clocks = parse_clocks(clocks);
        take_up(new_record(start, Variant::standard, seating, "2026.01.01", conditions));
    }
    void reopen() { open(pgn::write_game(to_game(match.live_game().snapshot(now)))); }
    void take_up(Record record) {
        send(event::Begin{std::move(record), "game-" + std::to_string(++games)});
    }
    void open(const std::string& text) { take_up(from_game(pgn::read_all(text).at(0).game)); }

    void send(const Event& event) {
        for (Effect& each : match.handle(event, now)) {
            if (auto* search = std::get_if<effect::Search>(&each)) {
                asked = std::move(*search);
                hurried = false;
            } else if (auto* save = std::get_if<effect::Save>(&each)) {
                saved = std::move(*save);
            } else if (auto* past = std::get_if<effect::Archive>(&each)) {
                archive[past->id] = std::move(past->game);
            } else if (auto* seek = std::get_if<effect::SeekMate>(&each)) {
                inquiry = *seek;
            } else if (auto* question = std::get_if<effect::AskCoach>(&each)) {
                coach_asked = question->request;
            } else if (auto* game = std::get_if<effect::Rate>(&each)) {
                rated.push_back(*game);
            } else if (auto* sound = std::get_if<Sound>(&each)) {
                heard.push_back(*sound);
            }
            hurried |= std::holds_alternative<effect::HurrySearch>(each);
            asked = std::holds_alternative<effect::CancelSearch>(each) ? std::nullopt : asked;
        }
    }

    void type(std::string_view moves) {
        for (const std::string_view move : words_of(moves)) {
            send(event::TypeMove{std::string(move)});
        }
    }

    void drag(Square from, Square to) {
        send(event::Touch{from});
        send(event::MovePiece{from, to});
    }

    /// Time passes, and the match is woken whenever it has asked to be.
    void wait(Duration time) {
        const Instant end = now + time;
        while (match.next_wake() && match.next_wake() <= end) {
            now = std::max(now, *match.next_wake());
            send(event::Wake{});
        }
        now = end;
    }

    /// The search that a forfeit calls for comes to its end.
    void deliberate() {
        const effect::SeekMate seek = std::exchange(inquiry, std::nullopt).value();
        send(event::MateSought{seek.ticket, can_mate(seek.position, seek.side)});
    }

    uci::Answer answer_with(std::string_view move, int centipawns = 100) const {
        return {asked.value().request.ticket, test::move(asked->request.game.position(), move),
                analysis::Info{.score = {.value = centipawns}}};
    }

    /// The engine answers, and a second passes.
    void reply(std::string_view move, int centipawns = 100) {
        const uci::Answer answer = answer_with(move, centipawns);
        asked.reset();
        send(answer);
        now += 1s;
        send(event::Wake{});
        if (match.is_thinking() && !asked) { // The higher levels seem to think for longer.
            wait(2s);
        }
    }

    std::string saved_text() const { return pgn::write_game(saved.game); }
    std::string card_text() const { return match.display().card().value_or(Card()).text.english(); }
    std::vector<Button> buttons() const { return match.display().card().value_or(Card()).buttons; }
    Result result() const { return match.game().result; }
    Duration timer(Color side) const { return match.clock().reading(side, now); }

    Match match;
    Instant now{1h};
    int games = 0;
    std::optional<effect::Search> asked;
    std::optional<effect::SeekMate> inquiry;
    std::optional<uci::Request> coach_asked;
    bool hurried = false;
    effect::Save saved;
    std::map<std::string, Game> archive;
    std::vector<Sound> heard;
    std::vector<RatedGame> rated;
};

} // namespace champion::play
