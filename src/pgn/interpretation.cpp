#include "pgn/interpretation.h"

#include "base/text.h"
#include "notation/fen.h"
#include "notation/typography.h"
#include "pgn/replay.h"
#include "pgn/word.h"

#include <map>

namespace champion::pgn {
namespace {

/// Empty where the tag leaves it to the position.
Expected<std::optional<Variant>> variant_named(std::string_view tag) {
    std::string name = lower_case(tag);
    std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c); });
    if (name.starts_with("chess960") || name.starts_with("fischer") || name == "960" ||
        name == "frc" || name == "dfrc" || name.starts_with("freestyle")) {
        return Variant::chess960;
    }
    if (name == "standard" || name == "chess" || name == "normal" || name == "classical" ||
        name == "orthodox") {
        return Variant::standard;
    }
    if (name.empty() || name == "fromposition" || name == "setup" || name.ends_with("odds") ||
        name == "oddschess") {
        return std::nullopt;
    }
    return failure(phrase("Pgn", "This is a game of “%1”, and only standard chess and Chess960 can "
                                 "be read.")
                       .with(excerpt(tag)));
}

Expected<Position, Fault> starting_position(const RawGame& raw, Game& game) {
    const auto variant = variant_named(game.tags.get("Variant"));
    if (!variant) {
        return failure(Fault{raw.variant_place, variant.error()});
    }
    Position start;
    if (const std::string fen = plain_spelling(game.tags.known("FEN")); !trimmed(fen).empty()) {
        const auto position = position_from_loose_fen(fen, *variant);
        if (!position) {
            return failure(
                Fault{raw.fen_place, phrase("Pgn", "The position “%1” cannot be played. %2")
                                         .with(excerpt(fen), position.error())});
        }
        start = *position;
    }
    game.variant = *variant == Variant::chess960 ? Variant::chess960 : variant_needed_by(start);
    return start;
}

/// Whether the writer paid no heed to capitals, so that "b" and "B" are the same letter.
bool is_in_one_case(const RawGame& raw) {
    bool small_pieces = false;
    for (const Token& token : raw.tokens) {
        const std::string_view move = token.kind == Token::Kind::move ? raw[token.plain] : "";
        if (move.size() < 3 || to_lower(move[0]) == 'o' || !is_letter(move[0])) {
            continue;
        }
        if (is_upper(move[0])) {
            return move.find_first_of("abcdefgh") == std::string_view::npos;
        }
        small_pieces |= move[0] > 'h' && move[0] != 'x';
    }
    return small_pieces;
}

/// A scoresheet typed across its columns has its moves in the order 1, 21, 2, 22.
std::optional<std::vector<Token>> in_order_of_numbers(const RawGame& raw) {
    std::map<std::uint32_t, std::vector<Token>> by_number;
    std::uint32_t number = 0;
    bool disordered = false;
    for (const Token& token : raw.tokens) {
        if (token.kind == Token::Kind::number) {
            disordered |= token.value < number;
            number = token.value;
        }
        by_number[number].push_back(token);
    }
    std::vector<Token> tokens;
    for (const auto& [each, group] : by_number) {
        tokens.insert(tokens.end(), group.begin(), group.end());
    }
    return disordered ? std::optional(std::move(tokens)) : std::nullopt;
}

/// Weighs the attempts at one game against each other.
class Contest {
public:
    Contest(const RawGame& raw, const Position& start) : raw_(raw), start_(start) {}

    bool has_winner() const { return best_ && !best_->fault; }

    void try_language(std::span<const Token> tokens, Language language, bool one_case) {
        if (!one_case) {
            enter(replay(raw_, tokens, start_, {language}));
            return;
        }
        // Counts through the forks as a binary number whose length each attempt finds out.
        std::vector<FirstLetter> forks;
        for (std::size_t spent = 0; spent < token_budget && !rival_; spent += tokens.size()) {
            Attempt attempt = replay(raw_, tokens, start_, {language, forks});
            forks.resize(attempt.forks_met, FirstLetter::by_case);
            enter(std::move(attempt));
            while (!forks.empty() && forks.back() == FirstLetter::against_case) {
                forks.pop_back();
            }
            if (forks.empty()) {
                return;
            }
            forks.back() = FirstLetter::against_case;
        }
    }

    Attempt result() && {
        if (rival_) {
            cut_at_first_difference();
        }
        return std::move(*best_);
    }

private:
    static constexpr std::size_t token_budget = 200'000;

    void enter(Attempt attempt) {
        if (has_winner()) {
            if (!attempt.fault && !rival_ && !(attempt.tree == best_->tree)) {
                rival_ = std::move(attempt);
            }
        } else if (!best_ || !attempt.fault || attempt.tokens_read > best_->tokens_read) {
            best_ = std::move(attempt);
        }
    }

    /// Nodes are numbered in the order of their tokens, so the first that differs names its token.
    void cut_at_first_difference() {
        std::uint32_t id = 0;
        for (std::size_t i = 0; i < raw_.tokens.size(); ++i) {
            const Token& token = raw_.tokens[i];
            const auto node = static_cast<NodeId>(token.kind == Token::Kind::move ? ++id : 0);
            const GameTree& tree = best_->tree;
            if (tree.move(node) != rival_->tree.move(node)) {
                const Fault fault{token.place, ambiguity(tree.position_at(tree.parent(node)),
                                                         raw_[token.written], tree.move(node),
                                                         rival_->tree.move(node))};
                best_ = Attempt{tree.first_nodes(id), fault};
                return;
            }
        }
    }

    const RawGame& raw_;
    const Position& start_;
    std::optional<Attempt> best_;
    std::optional<Attempt> rival_;
};

Attempt best_attempt(const RawGame& raw, const Position& start) {
    const bool one_case = is_in_one_case(raw);
    const auto hold_contest = [&](std::span<const Token> tokens) {
        Contest contest(raw, start);
        contest.try_language(tokens, Language::english, one_case);
        if (!contest.has_winner()) {
            for (const Language language : std::span(all_languages).subspan(1)) {
                contest.try_language(tokens, language, one_case);
            }
        }
        return std::move(contest).result();
    };
    Attempt attempt = hold_contest(raw.tokens);
    if (const auto sorted = attempt.fault ? in_order_of_numbers(raw) : std::nullopt) {
        if (Attempt in_columns = hold_contest(*sorted); !in_columns.fault) {
            return in_columns;
        }
    }
    return attempt;
}

Result result_of(const RawGame& raw, const Tags& tags) {
    if (raw.result && raw.result != Result::unfinished) {
        return *raw.result;
    }
    std::string tag = plain_spelling(tags.get("Result"));
    std::erase(tag, ' ');
    return parse_result(tag).value_or(Result::unfinished);
}

} // namespace

Reading interpret(RawGame& raw) {
    Reading reading{.game = {.tags = std::move(raw.tags)}, .start = raw.start};
    Game& game = reading.game;
    const auto start = starting_position(raw, game);
    if (!start) {
        reading.fault = start.error();
        return reading;
    }
    Attempt attempt = best_attempt(raw, *start);
    game.tree = std::move(attempt.tree);
    reading.fault = attempt.fault ? std::move(attempt.fault) : std::move(raw.fault);
    game.result = reading.fault ? Result::unfinished : result_of(raw, game.tags);
    return reading;
}

} // namespace champion::pgn
