#include "teaching/lessons/directive.h"

#include "chess/notation/move_reader.h"
#include "chess/rules/legal_moves.h"
#include "core/base/text.h"
#include "teaching/lessons/markup.h"

namespace champion::lessons {
namespace {

Expected<void> add_mark(Passage& passage, std::string_view kind, std::string_view word) {
    Marks& marks = passage.marks;
    const Position& position = passage.line.position();
    const auto from = Square::named(word.substr(0, 2));
    const auto to = Square::named(word.substr(word.size() - std::min<std::size_t>(word.size(), 2)));
    if (!from || !to) {
        return failure(unknown_word(word));
    }
    if (kind == "note" || kind == "bar") {
        (kind == "note" ? marks.noted : marks.covered) |= *from;
    } else if (kind == "dots") {
        marks.targets |= *from;
    } else if (kind == "arrows" || kind == "attacks") {
        marks.arrows.push_back(
            {*from, *to, kind == "arrows" ? Arrow::Meaning::advice : Arrow::Meaning::danger});
    } else if (kind == "reach") {
        for (const Move move : legal_moves(position, *from)) {
            (position.captured_by(move) ? marks.noted : marks.targets) |= move.landing();
        }
    } else {
        return failure(unknown_word(kind));
    }
    return {};
}

} // namespace

std::pair<std::string_view, std::string_view> headed(std::string_view text) {
    text = trimmed(text);
    const std::size_t space = std::min(text.find_first_of(" \n"), text.size());
    return {text.substr(0, space), trimmed(text.substr(space))};
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const std::string_view word : words_of(text)) {
        line.append(line.empty() ? "" : " ").append(word);
    }
    return line;
}

std::string take_labelled(std::string_view& text, std::string_view label) {
    const std::size_t at = text.find(label);
    const std::string_view part =
        at == std::string_view::npos ? "" : text.substr(at + label.size());
    text = text.substr(0, at);
    return on_one_line(part);
}

Message unknown_word(std::string_view word) {
    return phrase("Guide", "“%1” means nothing here.").with(excerpt(word));
}

Expected<Exercise> read_problem(Exercise::Goal goal, std::string_view text) {
    const std::string moves = take_labelled(text, " = ");
    const auto before = read_setup(text);
    if (!before) {
        return failure(before.error());
    }
    Line line(before->position());
    if (const auto played = play_written_moves(line, moves);
        !played || line.moves().size() % 2 == 0) {
        return failure(played ? phrase("Guide", "A solution ends with the pupil's move.")
                              : played.error());
    }
    return Exercise{goal, line.start(), before->moves().empty() ? Move{} : before->moves().back(),
                    line.moves()};
}

Expected<void> apply_option(Passage& passage, std::string_view option) {
    constexpr Table<Overlay, std::string_view, 4> overlays{"", "space", "pawns", "mobility"};
    const auto [kind, rest] = headed(option);
    if (const auto* overlay = std::ranges::find(overlays, kind); overlay != overlays.end()) {
        passage.overlay = static_cast<Overlay>(overlay - overlays.begin());
    } else if (kind == "flip") {
        passage.seen_by = Color::black;
    } else if (rest.empty()) {
        return failure(unknown_word(kind));
    }
    for (const std::string_view word : words_of(rest)) {
        if (auto added = add_mark(passage, kind, word); !added) {
            return added;
        }
    }
    return {};
}

Expected<void> apply_option(Exercise& exercise, std::string_view option) {
    const auto [kind, rest] = headed(option);
    exercise.is_drill = true;
    exercise.is_written |= kind == "write";
    for (const std::string_view word : words_of(rest)) {
        const auto move = read_move(exercise.start, word);
        if (!move) {
            return failure(move.error().message);
        }
        exercise.alternatives.push_back(*move);
    }
    return kind == "drill" || kind == "write" || kind == "also" ? Expected<void>()
                                                                : failure(unknown_word(kind));
}

} // namespace champion::lessons
