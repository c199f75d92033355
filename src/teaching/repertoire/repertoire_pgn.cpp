#include "teaching/repertoire/repertoire_pgn.h"

#include "chess/game/comment.h"
#include "chess/game/glyphs.h"
#include "chess/notation/fen.h"
#include "chess/pgn/writer.h"
#include "core/base/text.h"
#include "teaching/coach/grading.h"

#include <algorithm>

namespace champion::repertoire {
namespace {

enum class Content : std::uint8_t { lines, played_game, other };

Content content_of(const Game& game) {
    if (const std::string_view type = game.tags.get("ContentType"); !type.empty()) {
        return type == "Study Tree" ? Content::lines : Content::other;
    }
    const bool has_players = !game.tags.known("White").empty() && !game.tags.known("Black").empty();
    return has_players && game.result != Result::unfinished ? Content::played_game : Content::lines;
}

bool is_called_bad(const Notes& notes) {
    const auto verdict = verdict_in(notes.glyphs);
    return verdict && std::ranges::count(coach::grade_glyphs, *verdict) > 0;
}

/// The words and the arrows, without what other programs keep for themselves.
std::string note_in(const Notes& notes) {
    const std::string comment =
        notes.preface.empty() ? notes.comment : notes.preface + ' ' + notes.comment;
    return comment.empty() ? comment
                           : with_drawings(with_words({}, words_in(comment)), drawings_in(comment));
}

void add_moves(Repertoire& repertoire, const GameTree& tree, NodeId node, const Position& position,
               std::size_t plies) {
    for (auto next = plies > 0 ? tree.continuation(node) : std::nullopt; next;
         next = tree.alternative(*next)) {
        // An author shows some moves only to warn against them.
        const bool is_warning = position.turn() == repertoire.side() &&
                                next != tree.continuation(node) && is_called_bad(tree.notes(*next));
        if (const Move move = tree.move(*next); move != Move::pass() && !is_warning) {
            repertoire.add(position, move, note_in(tree.notes(*next)));
            add_moves(repertoire, tree, *next, position.after(move), plies - 1);
        }
    }
}

void add_game(Repertoire& repertoire, const Game& game, std::size_t plies) {
    repertoire.add_start(game.tree.start());
    add_moves(repertoire, game.tree, NodeId::root, game.tree.start(), plies);
}

void add_faults(std::vector<Message>& faults, pgn::Reading reading, std::string_view file) {
    if (reading.fault) {
        reading.cuts.push_back(*reading.fault);
    }
    for (const pgn::Fault& fault : reading.cuts) {
        reading.fault = fault;
        faults.push_back(pgn::describe_fault(reading, file));
    }
}

std::optional<Color> side_named_in(const Tags& tags) {
    const std::string name = lower_case(tags.get("TrainingSide"));
    if (name != "white" && name != "black") {
        return std::nullopt;
    }
    return name == "white" ? Color::white : Color::black;
}

Game game_from(const Position& start, Color side) {
    const std::string colour = side == Color::white ? "White" : "Black";
    Game game{.tree = GameTree(start), .variant = variant_needed_by(start)};
    game.tags.set("Event", "Repertoire for " + colour);
    game.tags.set("TrainingSide", colour);
    game.tags.set("Orientation", lower_case(colour));
    return game;
}

} // namespace

Expected<Import> read_repertoire(pgn::Reader& reader, Color side, std::string_view file,
                                 const Limits& limits) {
    constexpr std::size_t opening_of_a_game = 24;
    Import import{Repertoire(side)};
    Import of_games{Repertoire(side)};
    std::size_t moves = 0;
    reader.go_on_after_faults();
    while (auto reading = reader.next()) {
        const Game& game = reading->game;
        if (moves += game.tree.size(); moves > limits.file) {
            return failure(phrase("Repertoire",
                                  "%1 has more than %2 moves, which is too many for a repertoire.")
                               .with(file, limits.file));
        }
        import.meant_for = import.meant_for ? import.meant_for : side_named_in(game.tags);
        const Content content = content_of(game);
        if (game.tree.size() > 1 && content == Content::lines) {
            add_game(import.repertoire, game, limits.line);
            ++import.chapters;
        } else if (game.tree.size() > 1) {
            ++import.games_left_out;
        }
        if (game.tree.size() > 1 && content == Content::played_game) {
            add_game(of_games.repertoire, game, opening_of_a_game);
            ++of_games.chapters;
        }
        add_faults(import.faults, std::move(*reading), file);
    }
    if (import.chapters == 0) { // Then its games are not models, and are all that was meant.
        import.repertoire = std::move(of_games.repertoire);
        import.chapters = of_games.chapters;
        import.games_left_out -= of_games.chapters;
    }
    return import;
}

std::string write_repertoire(const Repertoire& repertoire) {
    std::vector<Game> games;
    repertoire.for_each_position([&](const Line& line) {
        if (line.moves().empty()) {
            games.push_back(game_from(line.start(), repertoire.side()));
        }
        GameTree& tree = games.back().tree;
        NodeId node = NodeId::root;
        for (const Move move : line.moves()) {
            node = tree.find(node, move).value();
        }
        for (const Entry& entry : repertoire.moves_in(line.position())) {
            tree.edit_notes(tree.add(node, entry.move)).comment = entry.note;
        }
    });
    std::string text;
    for (const Game& game : games) {
        pgn::append_game(text, game);
    }
    return text;
}

} // namespace champion::repertoire
