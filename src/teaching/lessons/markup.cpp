#include "teaching/lessons/markup.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_reader.h"
#include "chess/notation/move_writer.h"
#include "core/base/text.h"

namespace champion::lessons {
namespace {

/// Takes back moves until the one that would have that label, such as "12...", is next.
bool go_back_to_label(Line& line, std::string_view label) {
    Line shorter(line.start());
    for (const Move move : line.moves()) {
        if (move_number_label(shorter.position()) == label) {
            break;
        }
        shorter.play(move);
    }
    line = std::move(shorter);
    return move_number_label(line.position()) == label;
}

Expected<void> add_moves(std::string_view moves, Passage& current, std::vector<Passage>& passages,
                         Text& text) {
    const bool is_aside = moves.starts_with('(') && moves.ends_with(')');
    Passage passage{current.line, {}, current.overlay, current.seen_by};
    moves = is_aside ? moves.substr(1, moves.size() - 2) : moves;
    if (const std::size_t bar = moves.find('|'); bar != std::string_view::npos) {
        passage.claim = read_claim(moves.substr(bar + 1));
        if (!passage.claim) {
            return failure(
                phrase("Guide", "“%1” is no claim.").with(excerpt(trimmed(moves.substr(bar + 1)))));
        }
        moves = moves.substr(0, bar);
    }
    auto spans = play_written_moves(passage.line, moves);
    if (!spans) {
        return failure(spans.error());
    }
    for (Span& span : *spans) {
        span.passage = passages.size();
        passage.written_plies += span.kind == Span::Kind::move ? 1 : 0;
        text.push_back(std::move(span));
    }
    passages.push_back(passage);
    if (!is_aside) {
        current = std::move(passage);
    }
    return {};
}

} // namespace

Expected<Text> play_written_moves(Line& line, std::string_view moves) {
    Text spans;
    for (const std::string_view word : words_of(moves)) {
        if (word.ends_with('.')) {
            if (spans.empty() ? !go_back_to_label(line, word)
                              : move_number_label(line.position()) != word) {
                return failure(phrase("Guide", "“%1” should be “%2”.")
                                   .with(excerpt(word), move_number_label(line.position())));
            }
            continue;
        }
        const Position before = line.position();
        const std::string_view bare = word.substr(0, word.find_last_not_of("!?") + 1);
        const auto move = read_move(before, bare);
        if (!move || write_move(before, *move) != bare) {
            return failure(move ? phrase("Guide", "“%1” should be “%2”.")
                                      .with(excerpt(bare), write_move(before, *move))
                                : move.error().message);
        }
        const bool needs_number = spans.empty() || before.turn() == Color::white;
        if (!spans.empty()) {
            spans.push_back({.text = " "});
        }
        line.play(*move);
        spans.push_back(
            {.kind = Span::Kind::move,
             .text = (needs_number ? move_number_label(before) + "\u00a0" : "") + std::string(word),
             .ply = line.moves().size()});
    }
    return spans;
}

Expected<Line> read_setup(std::string_view text) {
    const std::size_t after = std::min(text.find(" after "), text.size());
    const std::string_view fen = trimmed(text.substr(0, after));
    const auto start = fen == "start" ? Position() : position_from_fen(fen);
    if (!start) {
        return failure(start.error());
    }
    if (const auto flaws = harmless_flaws(start->setup()); !flaws.empty()) {
        return failure(flaws.front().message);
    }
    Line line(*start);
    return play_written_moves(line, text.substr(std::min(after + 7, text.size())))
        .map([&](const Text&) { return line; });
}

Expected<Text> read_text(std::string_view text, Passage& current, std::vector<Passage>& passages) {
    Text spans;
    while (!text.empty()) {
        const std::size_t mark = std::min(text.find_first_of("*[{"), text.size());
        if (mark > 0) {
            spans.push_back({.text = std::string(text.substr(0, mark))});
            text.remove_prefix(mark);
            continue;
        }
        const std::string_view opening = text.substr(0, text.starts_with("**") ? 2 : 1);
        const std::string_view closing = opening == "{" ? "}" : opening;
        const std::size_t end = text.find(opening == "[" ? ")" : closing, opening.size());
        const std::string_view inside = text.substr(opening.size(), end - opening.size());
        const std::size_t seam = inside.find("](");
        if (end == std::string_view::npos || (opening == "[" && seam == std::string_view::npos)) {
            return failure(phrase("Guide", "“%1” is not closed.").with(excerpt(text)));
        }
        if (opening == "[") {
            spans.push_back({Span::Kind::link, std::string(inside.substr(0, seam)),
                             std::string(inside.substr(seam + 2))});
        } else if (opening != "{") {
            spans.push_back(
                {opening == "*" ? Span::Kind::emphasis : Span::Kind::strong, std::string(inside)});
        } else if (const auto added = add_moves(inside, current, passages, spans); !added) {
            return failure(added.error());
        }
        text.remove_prefix(end + opening.size());
    }
    return spans;
}

} // namespace champion::lessons
