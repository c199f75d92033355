#include "chess/arbiter/status.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "chess/notation/uci_move.h"
#include "chess/rules/names.h"
#include "commands.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace champion::cli {
namespace {

nlohmann::ordered_json status_json(const Line& game, const GameStatus& status) {
    const Variant variant = variant_needed_by(game.start());
    std::vector<std::string> claims;
    std::ranges::transform(status.claims, std::back_inserter(claims),
                           [&](const Claim& claim) { return key_of(claim, variant); });
    std::ranges::sort(claims);
    nlohmann::ordered_json json{
        {"fen", to_fen(game.position())},
        {"state", status.ending ? key_of(status.ending->reason) : "ongoing"},
        {"claims", claims}};
    for (const Color side : both_colors) {
        const MatingChance& chance = status.chances[side];
        const char* name = side == Color::white ? "white" : "black";
        json["can_mate"][name] = nullptr;
        json["helpmate"][name] = nullptr;
        if (chance.is_decided()) {
            json["can_mate"][name] = *chance.possible;
        }
        for (const Move move : chance.helpmate) {
            json["helpmate"][name].push_back(to_uci(move, variant));
        }
    }
    return json;
}

Message chance_in_words(const Position& position, Color side, const MatingChance& chance) {
    if (!chance.is_decided()) {
        return phrase("Command", "Whether %1 can still mate is undecided.").with(name_of(side));
    }
    return chance.is_ruled_out()
               ? phrase("Command", "%1 cannot mate by any legal moves.").with(name_of(side))
               : phrase("Command", "%1 can still mate, with help: %2")
                     .with(name_of(side), numbered_moves(position, chance.helpmate));
}

void print_status(const Line& game, const GameStatus& status) {
    const auto say = [](const Message& message) { fmt::print("{}\n", message.english()); };
    const Position& position = game.position();
    fmt::print("{}\n", to_fen(position));
    if (status.ending) {
        say(explain(*status.ending, game).text);
        return;
    }
    say((position.in_check() ? phrase("Command", "%1 is to move, and is in check.")
                             : phrase("Command", "%1 is to move."))
            .with(name_of(position.turn())));
    for (const Claim& claim : status.claims) {
        say(phrase("Command", "A draw can be claimed.") + explain(claim, game).text);
    }
    for (const Color side : both_colors) {
        say(chance_in_words(position, side, status.chances[side]));
    }
}

Status run_status(const LineCall& call) {
    const auto start = position_argument(call.fen);
    if (!start) {
        return complain(start.error());
    }
    Line game(*start);
    if (const auto bad = play_arguments(game, call.moves)) {
        if (call.json) {
            fmt::print("{}", json_line({{"illegal",
                                         {{"move", bad->text},
                                          {"reason", bad->reason},
                                          {"message", bad->message.english()}}}}));
        }
        return complain(describe(*bad, game));
    }
    const GameStatus status = status_of(game);
    if (call.json) {
        fmt::print("{}", json_line(status_json(game, status)));
    } else {
        print_status(game, status);
    }
    return Status::done;
}

} // namespace

Action add_status(CLI::App& command) {
    return add_line_call(command, "Moves to play first, in any notation", run_status);
}

} // namespace champion::cli
