#include "chess/pgn/dialect_choice.h"

#include "core/base/text.h"

namespace champion::pgn {
namespace {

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

/// The language that wins unopposed if it is legal. "Pf3" is a pawn's move in English and a
/// knight's in Dutch, and only other pawn moves without the letter can settle which.
std::optional<Language> favourite_language(const RawGame& raw) {
    const auto has_move_starting = [&](char lowest, char highest) {
        return std::ranges::any_of(raw.tokens, [&](const Token& token) {
            const char initial = to_lower(raw.text[token.plain.start]);
            return initial >= lowest && initial <= highest && token.kind == Token::Kind::move;
        });
    };
    if (!raw.has_odd_spelling || !has_move_starting('p', 'p')) {
        return Language::english;
    }
    return has_move_starting('a', 'h') ? std::optional(Language::dutch) : std::nullopt;
}

/// Weighs the attempts at one game against each other.
class Contest {
public:
    Contest(const RawGame& raw, std::span<const Token> tokens, const Position& start)
        : raw_(raw), tokens_(tokens), start_(start), one_case_(is_in_one_case(raw)) {}

    bool has_winner() const { return best_ && !best_->fault; }

    void try_language(Language language) {
        if (!one_case_) {
            enter(replay(raw_, tokens_, start_, {language}));
            return;
        }
        // Counts through the forks as a binary number whose length each attempt finds out.
        std::vector<FirstLetter> forks;
        for (std::size_t spent = 0; spent < token_budget && !rival_; spent += tokens_.size()) {
            ReplayAttempt attempt = replay(raw_, tokens_, start_, {language, forks});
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

    ReplayAttempt result() && {
        if (rival_) {
            cut_at_first_difference();
        }
        return std::move(*best_);
    }

private:
    static constexpr std::size_t token_budget = 200'000;

    void enter(ReplayAttempt attempt) {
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
        for (const Token& token : tokens_) {
            const auto node = static_cast<NodeId>(token.kind == Token::Kind::move ? ++id : 0);
            const GameTree& tree = best_->tree;
            if (tree.move(node) != rival_->tree.move(node)) {
                const Fault fault{token.place, ambiguity(tree.position_at(tree.parent(node)),
                                                         raw_[token.written], tree.move(node),
                                                         rival_->tree.move(node))};
                best_ = ReplayAttempt{tree.first_nodes(id), fault};
                return;
            }
        }
    }

    const RawGame& raw_;
    std::span<const Token> tokens_;
    const Position& start_;
    bool one_case_;
    std::optional<ReplayAttempt> best_;
    std::optional<ReplayAttempt> rival_;
};

} // namespace

ReplayAttempt best_attempt(const RawGame& raw, std::span<const Token> tokens,
                           const Position& start) {
    Contest contest(raw, tokens, start);
    const auto favourite = favourite_language(raw);
    if (favourite) {
        contest.try_language(*favourite);
    }
    if (!contest.has_winner()) {
        for (const Language language : all_languages) {
            if (language != favourite) {
                contest.try_language(language);
            }
        }
    }
    return std::move(contest).result();
}

} // namespace champion::pgn
