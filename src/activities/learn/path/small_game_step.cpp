#include "activities/learn/path/small_game_step.h"

#include "chess/rules/attacks.h"
#include "chess/rules/names.h"
#include "core/base/text.h"

namespace champion::learn {
namespace {

using path::SmallGame;

Message rule_of(Role role) {
    return ByRole<Message>{
        phrase("Path", "A pawn walks straight ahead, one square at a time, or two from its "
                       "starting square. It goes diagonally only to capture."),
        phrase("Path", "A knight goes two squares in a straight line, and then one to the side."),
        phrase("Path", "A bishop moves along diagonals."),
        phrase("Path", "A rook moves in straight lines, and not along diagonals."),
        phrase("Path", "A queen moves in straight lines and along diagonals."),
        phrase("Path", "A king moves just one square."),
    }[role];
}

} // namespace

SmallGameStep::SmallGameStep(TaskContext& world, const path::Step& step, Terms terms)
    : StepTask(world, step, terms) {
    restart();
}

void SmallGameStep::restart() {
    stand_at(Line(), Color::white);
    game_ = start();
    last_move_ = {};
    moves_ = 0;
    say(waiting());
}

board::BoardState SmallGameStep::board_state() const {
    board::BoardState state{.placement = game_.men,
                            .marks = {.last_move = last_move_, .stars = game_.stars},
                            .is_tapped = StepTask::board_state().is_tapped};
    if (awaits_move()) {
        state.movable = game_.men.pieces(Color::white);
        for (const Square from : state.movable) {
            state.reach[from] = game_.reach(from);
        }
    }
    return state;
}

bool SmallGameStep::take_gesture(Square from, Square to) {
    if (!awaits_move() || !game_.men.pieces(Color::white).contains(from)) {
        return true;
    }
    if (!game_.reach(from).contains(to)) {
        explain_illegal({from, to});
        return true;
    }
    show({from, to});
    game_.play({from, to});
    ++moves_;
    forget_hints();
    say(waiting());
    const auto reply = game_.reply();
    if (reply && game_.kind == SmallGame::Kind::guarded) {
        const Role victim = game_.men.at(reply->to).role();
        const Message taker = the_man(game_.men.at(reply->from).role());
        refuse({victim == Role::king
                    ? phrase("Path",
                             "There %1 attacks your king, and a king may never stand under attack.")
                          .with(taker)
                    : phrase("Path", "%1 can be taken by %2.").with(your_man(victim), taker),
                {.arrows = {{reply->from, reply->to, Arrow::Meaning::danger}}}},
               LearnButton::skip);
    } else if (reply) {
        pause();
    } else {
        on_wake();
    }
    return true;
}

/// It takes a square, as in "d6" or "Rd6", or two, as in "d2d6".
bool SmallGameStep::take_text(std::string_view text) {
    std::vector<Square> named;
    const std::string lower = lower_case(text);
    for (std::size_t at = 0; at < lower.size(); ++at) {
        if (const auto square = Square::named(std::string_view(lower).substr(at, 2))) {
            named.push_back(*square);
        }
    }
    take_tap({});
    Bitboard movers;
    for (const Square from : game_.men.pieces(Color::white)) {
        const bool fits = named.size() == 2
                              ? from == named.front()
                              : named.size() == 1 && game_.reach(from).contains(named.back());
        movers |= fits ? Bitboard(from) : Bitboard();
    }
    if (movers.count() == 1) {
        take_gesture(movers.first(), named.back());
    } else if (awaits_move()) {
        Card card = waiting();
        card.text = phrase(
            "Path",
            "Type the square that a piece stands on and one that it can go to, such as d2d6.");
        say(card);
    }
    return true;
}

void SmallGameStep::show(path::Hop hop) {
    last_move_ = hop.from | hop.to;
    world().effects.emplace_back(
        game_.men.at(hop.to) || game_.stars.contains(hop.to) ? Sound::capture : Sound::move);
}

void SmallGameStep::explain_illegal(path::Hop hop) {
    const Piece piece = game_.men.at(hop.from);
    const bool is_blocked =
        piece.role() != Role::pawn && attacks(piece, hop.from, {}).contains(hop.to);
    Card card = waiting();
    card.tone = Card::Tone::warning;
    card.heading = phrase("Path", "It cannot go there");
    card.text =
        (is_blocked ? phrase("Path", "Another piece is in the way.") : rule_of(piece.role())) +
        (game_.reach(hop.from).any() ? phrase("Path", "The marks show where it can go.")
                                     : Message());
    card.drawing = {.targets = game_.reach(hop.from) & ~game_.men.occupied(),
                    .noted = game_.reach(hop.from) & game_.men.occupied()};
    say(card);
}

void SmallGameStep::on_wake() {
    if (const auto reply = game_.reply()) {
        show(*reply);
    }
    game_.answer();
    conclude();
}

void SmallGameStep::conclude() {
    if (game_.state == SmallGame::State::won) {
        const std::size_t fewest =
            game_.kind == SmallGame::Kind::race ? 0 : way_to_win(start()).size();
        const bool is_longer = fewest > 1 && moves_ > fewest;
        succeed(fewest > 1 && !is_longer ? phrase("Path", "Perfect, in the fewest moves")
                                         : phrase("Path", "Well done"),
                Message::verbatim(step().moral) +
                    (is_longer
                         ? plural_phrase("Path", "It can also be done in only %n moves.").of(fewest)
                         : Message()));
    } else if (game_.state == SmallGame::State::lost) {
        const Bitboard queened = game_.men.pieces(Color::black, Role::queen) &
                                 ~start().men.pieces(Color::black, Role::queen);
        refuse({queened.any() ? phrase("Path", "A black pawn has reached the far side first.")
                              : phrase("Path", "You have no move left."),
                {.noted = queened}},
               LearnButton::skip);
    }
}

void SmallGameStep::take_button(const Button& button) {
    if (button == TaskButton::hint) {
        give_hint();
    } else {
        restart();
    }
}

void SmallGameStep::give_hint() {
    if (!awaits_move()) {
        return;
    }
    Card card = waiting();
    if (const int depth = next_hint(card, moves_ == 0); depth > 0) {
        if (const std::vector<path::Hop> way = way_to_win(game_); way.empty()) {
            card.text = phrase("Path", "I see no way to win from here. Start again.");
        } else {
            // There is no need to point out the only piece.
            show_hint(card, game_.men.at(way.front().from), way.front(),
                      depth + (game_.men.pieces(Color::white).several() ? 0 : 1));
        }
    }
    say(card);
}

} // namespace champion::learn
